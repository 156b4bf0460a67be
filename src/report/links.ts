import type { Markdown } from './markdown.js'
import type { Outcome } from './outcome.js'

export interface Link {
  title: string
  /** With every character escaped that Markdown would act on. */
  url: string
  /** Where its host name must lead, which no DNS may know. */
  dns?: { name: string; address: string }
}

const MOST_LINKS = 20
const LONGEST_URL = 500

const noteOf = ({ dns }: Link): string =>
  dns ? `With no DNS for it, add to /etc/hosts: ${dns.address} ${dns.name}` : ''

function shownOf({ links = [] }: Outcome): { shown: Link[]; rest: string[] } {
  const shown = links.filter(({ url }) => url.length <= LONGEST_URL).slice(0, MOST_LINKS)
  return { shown, rest: links.length > shown.length ? [`And ${links.length - shown.length} more.`] : [] }
}

/** For the summary and the comment. */
export function renderLinks(outcome: Outcome, markdown: Markdown): string[] {
  const { shown, rest } = shownOf(outcome)
  const items = shown.map((link) => {
    const label = markdown.text(link.url)
    // One that holds a secret is only named.
    const target = markdown.clean(link.url) === link.url ? `[${label}](${link.url})` : label
    return `- ${target} (${markdown.text(link.title)}). ${markdown.text(noteOf(link))}`.trimEnd()
  })
  return items.length > 0 ? ['### Application', items.join('\n'), ...rest] : []
}

/** For the end of the log. */
export function linkLines(outcome: Outcome): string[] {
  const { shown, rest } = shownOf(outcome)
  return [...shown.map((link) => `${link.title}: ${link.url}  ${noteOf(link)}`.trimEnd()), ...rest]
}

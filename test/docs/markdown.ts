import { readdirSync, readFileSync } from 'node:fs'

const FENCED = /^([ >]*)(`{3,}|~{3,})(.*)\n([^]*?)^\1\2[ \t]*$/gm

const docs = readdirSync('docs').filter((name) => name.endsWith('.md'))
export const PAGES = ['README.md', ...docs.map((name) => `docs/${name}`)]

export const read = (path) => readFileSync(path, 'utf8')

export function blocksOf(page) {
  if (/^[ >]*(```|~~~)/m.test(proseOf(page))) throw new Error('A fence is not closed.')
  return [...page.matchAll(FENCED)].map(({ 1: indent, 3: language, 4: body, index }) => ({
    line: page.slice(0, index).split('\n').length,
    language: language.trim(),
    text: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }))
}

export const proseOf = (page) => page.replace(FENCED, '')

export const codeSpansOf = (page) =>
  [...proseOf(page).matchAll(/`([^`]+)`/g)].map(([, span]) => span.replace(/\s+/g, ' '))

export function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`]+`/g, '')
  const links = prose.matchAll(/\]\(([^)\s]+)|^\[[^\]]+\]: +(\S+)|\b(?:href|src)="([^"]+)"/gm)
  return [...links].map(([, inline, defined, html]) => inline ?? defined ?? html)
}

/** As GitHub makes them: a repeated heading gets -1, -2 and so on. */
export function anchorsOf(page) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  )
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length
    return earlier ? `${slug}-${earlier}` : slug
  })
}

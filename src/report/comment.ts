import { incidentsOf } from './incidents.js'
import { renderLinks } from './links.js'
import { Markdown } from './markdown.js'
import { changesOf, type Outcome } from './outcome.js'
import { tablesOf } from './tables.js'
import { verdictOf } from './verdict.js'

/** GitHub refuses a comment of over 65,536 characters. */
const MAX_CHARACTERS = 60_000
const MAX_NODES = 50
const MAX_INCIDENTS = 3

export interface Comment {
  /** Starts the body, unseen, so that later runs find the comment. */
  marker: string
  body: string
  /** Undefined for the job's own. */
  pullRequest?: number
  /** Updates an existing comment and never creates one, as for a cluster that was removed. */
  onlyUpdates: boolean
}

/** What the pull requests should say after a run: at most one comment for each cluster. */
export function commentsFor(outcome: Outcome, clean: (text: string) => string, runUrl?: string): Comment[] {
  const { command, clusterName, result, removed = [] } = outcome
  const markdown = new Markdown(clean)
  const compose = (name: string, parts: readonly string[]): Pick<Comment, 'marker' | 'body'> => {
    const marker = `<!-- k8s-bootstrap format=1 cluster=${encodeURIComponent(name)} -->`
    const text = parts.join('\n\n').slice(0, MAX_CHARACTERS)
    return { marker, body: [marker, text, ...(runUrl ? [`[Log and summary](${runUrl})`] : [])].join('\n\n') }
  }
  const removal = (name: string, reason?: string): Omit<Comment, 'pullRequest'> => {
    const why = reason ? `: ${markdown.text(reason)}` : ''
    return { ...compose(name, [`### 🗑️ Cluster ${markdown.text(name)} was removed${why}.`]), onlyUpdates: true }
  }

  if (command === 'reap') {
    return removed.flatMap(({ name, reason, pullRequest }) =>
      pullRequest ? { ...removal(name, reason), pullRequest } : [],
    )
  }
  // Who has access is not for a page that may be public.
  if (!clusterName || command === 'plan' || command === 'validate' || outcome.grants || outcome.issued) return []
  const isOver = command === 'down' && result === 'ok'
  if (isOver && changesOf(outcome).length > 0) return [removal(clusterName)]

  const { cluster, details } = outcome
  const incidents = incidentsOf(outcome).slice(0, MAX_INCIDENTS)
  const facts = Object.entries(cluster ? { Kubernetes: cluster.kubernetesVersion, ...details } : {})
  const tables = [...tablesOf(outcome), { title: 'Details', head: ['Item', 'Value'], rows: facts }]
  const parts = [
    `### ${result === 'ok' ? '✅' : '❌'} ${markdown.text(verdictOf(outcome))}`,
    ...incidents.map(({ title, failure }) => `${markdown.text(title)}: ${markdown.text(failure.message)}`),
    ...renderLinks(outcome, markdown),
    ...tables
      .filter(({ rows }) => rows.length > 0)
      .map(({ rows, title, head }) => {
        const shown = rows.length > MAX_NODES ? `${title}, the first ${MAX_NODES}` : title
        return markdown.table({ title: shown, head, rows: rows.slice(0, MAX_NODES) })
      }),
  ]
  return [{ ...compose(clusterName, parts), onlyUpdates: isOver }]
}

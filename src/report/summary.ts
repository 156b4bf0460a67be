import { incidentsOf, type Incident } from './incidents.js'
import { renderLinks } from './links.js'
import { codeBlock, Markdown, noteOfRest, takeWithin } from './markdown.js'
import { isPlan, type Outcome } from './outcome.js'
import { countByHost, COUNTERS, hasFailed } from './recap.js'
import { tablesOf, type Table } from './tables.js'
import { renderTimeline } from './timeline.js'
import { verdictOf } from './verdict.js'
import { lastLines } from './wording.js'

// GitHub drops a summary of over 1 MiB whole, so every part has a bound.
const MAX_INCIDENTS = 10
const MAX_INCIDENT_BYTES = 200_000
const MAX_EVIDENCE = 4
const MAX_MESSAGE_CHARACTERS = 2000

const MARKS = { ok: '✅', failed: '❌', 'rolled-back': '❌', 'rollback-incomplete': '🚨' }

/** The job summary, in Markdown. `clean` hides secrets. */
export function renderSummary(outcome: Outcome, clean: (text: string) => string): string {
  const markdown = new Markdown(clean)
  const incidents = incidentsOf(outcome)
  const told = takeWithin(
    MAX_INCIDENT_BYTES,
    incidents.slice(0, MAX_INCIDENTS).map((incident) => renderIncident(incident, markdown)),
  )
  // A plan's bars would show work that was not done.
  const timeline = isPlan(outcome) ? undefined : renderTimeline(outcome.rows, clean)
  const parts = [
    `## ${MARKS[outcome.result]} ${markdown.text(verdictOf(outcome))}`,
    ...renderProblems(outcome, markdown),
    ...told,
    ...noteOfRest(incidents.length - told.length),
    ...renderLinks(outcome, markdown),
    ...[...tablesOf(outcome), detailsTable(outcome), recapTable(outcome)]
      .filter(({ rows }) => rows.length > 0)
      .map((table) => markdown.table(table)),
    ...(timeline ? ['### Timeline', codeBlock('mermaid', timeline)] : []),
  ]
  return `${parts.join('\n\n')}\n`
}

/** What a cluster was like when another step failed the job, or when the job ended. */
export function renderDiagnostics(outcome: Outcome, jobStatus: string, clean: (text: string) => string): string {
  const markdown = new Markdown(clean)
  const name = markdown.text(outcome.clusterName ?? '')
  const tables = [...tablesOf(outcome), detailsTable(outcome)].filter(({ rows }) => rows.length > 0)
  const ending = { success: 'passed', cancelled: 'was cancelled' }[jobStatus]
  const title = ending
    ? `Cluster ${name} after the job ${ending}`
    : `${MARKS.failed} Cluster ${name} after the job failed`
  return `${[`## ${title}`, ...tables.map((table) => markdown.table(table))].join('\n\n')}\n`
}

function renderIncident({ title, failure, evidence }: Incident, markdown: Markdown): string {
  const { fix } = failure.detail
  const folds = evidence.slice(0, MAX_EVIDENCE).map(([name, text], index) => {
    const block = codeBlock('text', lastLines(markdown.clean(text)))
    return `<details${index === 0 ? ' open' : ''}><summary>${markdown.text(name)}</summary>\n\n${block}\n\n</details>`
  })
  return [
    `### ${markdown.text(title)}`,
    `**Cause:** ${markdown.text(failure.message, MAX_MESSAGE_CHARACTERS)}`,
    ...(fix ? [`**Fix:** ${markdown.text(fix, MAX_MESSAGE_CHARACTERS)}`] : []),
    ...folds,
  ].join('\n\n')
}

function renderProblems({ problems }: Outcome, markdown: Markdown): string[] {
  const rows = problems.map(({ file, line, key, message, fix }) => [
    [file, line].filter(Boolean).join(':'),
    key ?? '',
    message,
    fix ?? '',
  ])
  return rows.length > 0 ? [markdown.table({ title: 'Mistakes', head: ['Where', 'Key', 'Mistake', 'Fix'], rows })] : []
}

function detailsTable({ cluster, details }: Outcome): Table {
  const known = cluster && { Kubernetes: cluster.kubernetesVersion, Endpoint: cluster.endpoint }
  return { title: 'Details', head: ['Item', 'Value'], rows: Object.entries({ ...known, ...details }) }
}

/** Hosts that failed come first, so that a table that is truncated still has them. */
function recapTable(outcome: Outcome): Table {
  const rows = [...(outcome.rows.length > 0 ? countByHost(outcome) : [])]
    .sort(([, a], [, b]) => Number(hasFailed(b)) - Number(hasFailed(a)))
    .map(([host, counts]) => [hasFailed(counts) ? `❌ ${host}` : host, ...COUNTERS.map((name) => String(counts[name]))])
  const changed = isPlan(outcome) ? 'would change' : 'changed'
  return { title: 'Recap', head: ['Host', 'ok', changed, 'unreachable', 'failed', 'skipped', 'rolled back'], rows }
}

import type { Row } from '../engine/row.js'
import { spanOf } from './verdict.js'
import { clip, formatDuration } from './wording.js'

const MAX_BARS = 80
const MAX_TICKS = 8
const TICK_SECONDS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800]
const UNCHANGED = 'done, '
const HOUR_MS = 3_600_000

/**
 * A Mermaid Gantt chart with a bar per step, from its first host's start to its last host's end.
 * A step that changed nothing and took next to no time is left out.
 */
export function renderTimeline(rows: readonly Row[], clean: (text: string) => string): string | undefined {
  const steps = new Map<string, Row[]>()
  for (const row of rows.filter(({ status }) => status !== 'skipped')) {
    const isUndo = row.status === 'rolled-back' || row.status === 'rollback-failed'
    const name = isUndo && !/^undo/i.test(row.step) ? `Undo ${row.step}` : row.step
    if (!steps.has(name)) steps.set(name, [])
    steps.get(name)!.push(row)
  }
  const run = spanOf(rows)
  const length = run.end - run.start
  const bars = [...steps]
    .map(([name, own]) => ({ name, tag: tagOf(own), ...spanOf(own) }))
    .filter(({ tag, start, end }) => tag !== UNCHANGED || end - start >= length / 100)
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .slice(0, MAX_BARS)
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .map(({ name, tag, start, end }, index) => {
      const visibleEnd = Math.max(end, start + length / 400, start + 1)
      // The number keeps a name from being read as one of Mermaid's keywords.
      const label = `${index + 1}. ${plainWords(clean(name))} (${formatDuration(end - start)})`
      return `${label} :${tag}s${index}, ${clock(start - run.start)}, ${clock(visibleEnd - run.start)}`
    })
  if (bars.length === 0) return undefined
  return ['gantt', 'dateFormat YYYY-MM-DDTHH:mm:ss.SSS', ...axisFor(length), 'todayMarker off', ...bars].join('\n')
}

/** Left to itself Mermaid draws up to twenty grid lines, through the labels. */
function axisFor(lengthMs: number): string[] {
  const seconds = TICK_SECONDS.find((tick) => lengthMs <= tick * 1000 * MAX_TICKS) ?? 3600
  return [
    `axisFormat ${lengthMs < HOUR_MS ? '%M:%S' : '%H:%M:%S'}`,
    `tickInterval ${seconds < 60 ? `${seconds}second` : `${seconds / 60}minute`}`,
  ]
}

/** Red for a failure, grey for a step that changed nothing. */
function tagOf(rows: readonly Row[]): string {
  if (rows.some(({ failure }) => failure)) return 'crit, '
  return rows.every(({ status }) => status === 'ok') ? UNCHANGED : 'active, '
}

/** A Gantt label has no quoting, so only characters that mean nothing to Mermaid are kept. */
function plainWords(name: string): string {
  return clip(name.replace(/[^\p{L}\p{N}.,'()/*+_-]+/gu, ' ').trim(), 60)
}

/** A time with no zone, so that the axis starts at zero wherever the reader is. */
function clock(ms: number): string {
  return new Date(Date.UTC(2001, 0, 1) + ms).toISOString().slice(0, -1)
}

import type { Period } from '../core/activity.js'
import { lengthOf, periodsOf, type Row } from '../engine/row.js'
import { spanOf } from './verdict.js'
import { clip, formatDuration } from './wording.js'

const MAX_STEPS = 80
/** Mermaid refuses a text of over 50,000 characters. */
const MAX_BARS = 500
const MAX_TICKS = 8
const TICK_SECONDS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800]
const HOUR_MS = 3_600_000
const LONGEST_NAME = 44
/** In pixels, at Mermaid's size for a section's title, and on the wide side. */
const CHARACTER_WIDTH = 6.2
/** A bar must have a text. This is a no-break space. */
const NO_TEXT = '#160;'

interface Track {
  name: string
  rows: Row[]
  /** When it ran on any host. */
  periods: Period[]
}

/**
 * A Mermaid Gantt chart with a line per step, and bars where it ran on at least one host. Each step is a section, as
 * only a section's title stands beside the grid. A step that changed nothing and took next to no time is left out.
 */
export function renderTimeline(rows: readonly Row[], clean: (text: string) => string): string | undefined {
  const run = spanOf(rows)
  const length = run.end - run.start
  const tracks = tracksOf(rows)
    .filter((track) => !changedNothing(track.rows) || lengthOf(track.periods) >= length / 100)
    .sort(
      (a, b) => Number(hasFailure(b.rows)) - Number(hasFailure(a.rows)) || lengthOf(b.periods) - lengthOf(a.periods),
    )
    .slice(0, MAX_STEPS)
    .sort(({ periods: [a] }, { periods: [b] }) => a![0] - b![0] || a![1] - b![1])
  if (tracks.length === 0) return undefined

  const thinnest = Math.max(length / 300, 1)
  let gap = thinnest
  while (tracks.flatMap(({ periods }) => merge(periods, gap)).length > MAX_BARS) gap *= 2
  // The number keeps apart two names that read alike once they are cut.
  const labels = tracks.map(
    ({ name, periods }, index) => `${index + 1}. ${plainWords(clean(name))} (${formatDuration(lengthOf(periods))})`,
  )
  const sections = tracks.flatMap((track, index) => [
    `section ${labels[index]}`,
    ...merge(track.periods, gap).map(([start, end], at) => {
      const times = [start, Math.max(end, start + thinnest)].map((time) => clock(time - run.start))
      return `${NO_TEXT} :${tagOf(track.rows, [start, end])}, s${index}-${at}, ${times.join(', ')}`
    }),
  ])
  const head = ['gantt', 'dateFormat YYYY-MM-DDTHH:mm:ss.SSS', ...axisFor(length), 'todayMarker off']
  return [layoutFor(labels), ...head, ...sections].join('\n')
}

function tracksOf(rows: readonly Row[]): Track[] {
  const steps = new Map<string, Row[]>()
  for (const row of rows.filter(({ status }) => status !== 'skipped')) {
    const isUndo = row.status === 'rolled-back' || row.status === 'rollback-failed'
    const ownName = isUndo && !/^undo/i.test(row.step) ? `Undo ${row.step}` : row.step
    // A line for each step that was undone would double the chart.
    const name = row.status === 'rolled-back' && steps.has(row.step) && ownName !== row.step ? 'Roll back' : ownName
    if (!steps.has(name)) steps.set(name, [])
    steps.get(name)!.push(row)
  }
  return [...steps].map(([name, own]) => ({ name, rows: own, periods: merge(own.flatMap(periodsOf), 0) }))
}

/** Joins the periods that overlap, or are at most `gap` apart. */
function merge(periods: readonly Period[], gap: number): Period[] {
  const merged: [number, number][] = []
  for (const [start, end] of periods.toSorted(([a], [b]) => a - b)) {
    const last = merged.at(-1)
    if (last && start <= last[1] + gap) last[1] = Math.max(last[1], end)
    else merged.push([start, end])
  }
  return merged
}

/** `compact` keeps a section's bars on one line. With a width of its own, the chart shrinks whole on a small screen. */
function layoutFor(labels: readonly string[]): string {
  const leftPadding = 20 + Math.ceil(Math.max(...labels.map(({ length }) => length)) * CHARACTER_WIDTH)
  const gantt = { displayMode: 'compact', useWidth: 900, leftPadding, rightPadding: 30, numberSectionStyles: 2 }
  return `%%{init: ${JSON.stringify({ gantt })}}%%`
}

/** Left to itself Mermaid draws up to twenty grid lines, whose times overlap. */
function axisFor(lengthMs: number): string[] {
  const seconds = TICK_SECONDS.find((tick) => lengthMs <= tick * 1000 * MAX_TICKS) ?? 3600
  return [
    `axisFormat ${lengthMs < HOUR_MS ? '%M:%S' : '%H:%M:%S'}`,
    `tickInterval ${seconds < 60 ? `${seconds}second` : `${seconds / 60}minute`}`,
  ]
}

const hasFailure = (rows: readonly Row[]): boolean => rows.some(({ failure }) => failure)
const changedNothing = (rows: readonly Row[]): boolean => rows.every(({ status }) => status === 'ok')

/** Red for a failure, grey where nothing changed. */
function tagOf(rows: readonly Row[], [start, end]: Period): string {
  const within = rows.filter(({ startedAt, endedAt }) => startedAt <= end && endedAt >= start)
  if (hasFailure(within)) return 'crit'
  return changedNothing(within) ? 'done' : 'active'
}

/** A Gantt label has no quoting, so only characters that mean nothing to Mermaid are kept. */
function plainWords(name: string): string {
  return clip(name.replace(/[^\p{L}\p{N}.,'()/*+_-]+/gu, ' ').trim(), LONGEST_NAME)
}

/** A time with no zone, so that the axis starts at zero wherever the reader is. */
function clock(ms: number): string {
  return new Date(Date.UTC(2001, 0, 1) + ms).toISOString().slice(0, -1)
}

import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import type { Lab } from '../lab/lab.js'
import { say } from '../lab/process.js'
import { usedBy } from './hosts.js'

const ROUNDS = Number(process.env.ROUNDS ?? 3)
export const MOST_MEGABYTES = 250

/** Seconds by the clock. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** Prints a figure beside its target, and makes the benchmark fail if it is missed. */
export function hold(what: string, value: number, most: number): void {
  console.log(`${what}: ${value.toPrecision(3)}, target ${most}${value <= most ? '' : ', MISSED'}`)
  if (!(value <= most)) process.exitCode = 1
}

/** Does one piece of work or more, and gives the seconds that each took, by name. */
export type Contender = () => Promise<Record<string, number>>

/** Medians over rounds that run the contenders forwards and backwards in turn, so that drift favours none. */
export async function race(contenders: Contender[]): Promise<Record<string, number>> {
  const times: Record<string, number[]> = {}
  for (let round = 0; round < ROUNDS; round++) {
    for (const contender of round % 2 ? contenders.toReversed() : contenders) {
      for (const [name, seconds] of Object.entries(await contender())) {
        say(`round ${round + 1}, ${name}: ${seconds.toFixed(1)} s`)
        ;(times[name] ??= []).push(seconds)
      }
    }
  }
  for (const [name, all] of Object.entries(times)) {
    console.log(`${name}: ${median(all).toFixed(1)} s (${all.map((one) => one.toFixed(1)).join(', ')})`)
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]))
}

const idleSeconds = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0) / 1000

/** As `timed`, and prints each host's processor time, which bounds how much faster it could be. */
export async function profiled(lab: Lab, work: () => Promise<unknown>): Promise<number> {
  const read = () => [...lab.hosts.map((host) => usedBy(lab, host)), idleSeconds()]
  const before = read()
  const seconds = await timed(work)
  const spent = read().map((now, n) => `${lab.hosts[n]?.name ?? 'idle'} ${(now - before[n]).toFixed(1)}`)
  console.log(`processor-seconds: ${spent.join(', ')}`)
  return seconds
}

/** `env` makes a Node process note its peak of resident memory as it ends, and `megabytes` reads that. */
export function memoryProbe(lab: Lab) {
  const folder = mkdtempSync(join(lab.workspace, 'memory-'))
  const [probe, peak] = [join(folder, 'probe.cjs'), join(folder, 'peak')]
  const note = `require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`
  writeFileSync(probe, `process.on('exit', () => ${note})`)
  return {
    env: { NODE_OPTIONS: `--require ${probe}` },
    megabytes: () => (Number(readFileSync(peak, 'utf8')) * 1024) / 1e6,
  }
}

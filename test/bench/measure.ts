import { cpus } from 'node:os'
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

function processorSeconds(kind: 'user' | 'sys' | 'idle'): number {
  return cpus().reduce((sum, { times }) => sum + times[kind], 0) / 1000
}

/** As `timed`, and prints what the whole machine's processors did meanwhile, which shows how much faster it could be. */
export async function profiled(work: () => Promise<unknown>): Promise<number> {
  const kinds = ['user', 'sys', 'idle'] as const
  const before = kinds.map(processorSeconds)
  const seconds = await timed(work)
  const spent = kinds.map((kind, n) => `${(processorSeconds(kind) - before[n]).toFixed(1)} ${kind}`)
  console.log(`processor-seconds: ${spent.join(', ')}`)
  return seconds
}

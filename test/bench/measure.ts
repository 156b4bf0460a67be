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

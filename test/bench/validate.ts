import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
const REPORT_USAGE = `data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>writeSync(3,JSON.stringify(process.resourceUsage())))`
const RUNS = 3

/** Ten times the hosts cost 10 times as much if growth is linear, and 100 if it is quadratic. The rest is room for noise. */
export const LINEAR_LIMIT = 15

const address = (n: number) => `172.16.${n >> 8}.${n & 255}`
const each = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n + 1)).join('\n')

const INVENTORIES: Record<string, (count: number) => string> = {
  spec: (count) =>
    `kubernetes: {pod-cidr: 11.0.0.0/8}\nhosts:\n  control-plane: [n1]\n  workers:\n` +
    each(count, (n) => `    - {name: n${n}, address: ${address(n)}, groups: [rack${n >> 4}], labels: {slot: s${n}}}`),
  INI: (count) =>
    `[masters]\nn1\n[all:vars]\nwho=ubuntu\nansible_user={{ who }}\n[nodes]\n` +
    each(count, (n) => `n${n} ansible_host=${address(n)} slot="s ${n}"`),
  YAML: (count) =>
    `all: {vars: {who: ubuntu, ansible_user: "{{ who }}"}}\nmasters: {hosts: {n1: }}\nnodes:\n  hosts:\n` +
    each(count, (n) => `    n${n}:\n      ansible_host: ${address(n)}\n      slot: s ${n}`),
}

/** The least of a few runs. Processor time, unlike the clock, does not count what else the machine is doing. */
function measure(folder: string, format: string, count: number) {
  writeFileSync(join(folder, 'hosts'), INVENTORIES[format](count))
  const runs = Array.from({ length: RUNS }, () => {
    const args = ['--import', REPORT_USAGE, CLI, 'validate', '--inventory', 'hosts', '--json']
    const run = spawnSync(process.execPath, args, {
      cwd: folder,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    })
    if (run.status !== 0 || JSON.parse(run.stdout).hosts.length !== count) {
      throw new Error(`validate did not print ${count} hosts for ${format}: ${run.stderr.slice(-1000)}`)
    }
    return JSON.parse(run.output[3]) as NodeJS.ResourceUsage
  })
  return {
    ms: Math.min(...runs.map((usage) => usage.userCPUTime + usage.systemCPUTime)) / 1000,
    mib: Math.min(...runs.map((usage) => usage.maxRSS)) / 1024,
  }
}

/** How `validate` grows from 1,000 hosts to 10,000. Processor time and peak memory are net of a run with one host. */
export function benchValidate() {
  const folder = mkdtempSync(join(tmpdir(), 'bench-validate-'))
  try {
    return Object.keys(INVENTORIES).map((format) => {
      const [one, small, large] = [1, 1000, 10_000].map((count) => measure(folder, format, count))
      const timeRatio = (large.ms - one.ms) / Math.max(small.ms - one.ms, 1)
      const memoryRatio = (large.mib - one.mib) / Math.max(small.mib - one.mib, 1)
      return {
        format,
        one,
        small,
        large,
        timeRatio,
        memoryRatio,
        isLinear: Math.max(timeRatio, memoryRatio) <= LINEAR_LIMIT,
      }
    })
  } finally {
    rmSync(folder, { recursive: true })
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const cost = ({ ms, mib }) => `${ms.toFixed(0)} ms, ${mib.toFixed(0)} MiB`
  for (const { format, one, small, large, timeRatio, memoryRatio, isLinear } of benchValidate()) {
    console.log(
      `${format}: 1 host ${cost(one)}; 1,000 ${cost(small)}; 10,000 ${cost(large)}; time x${timeRatio.toFixed(1)}, memory x${memoryRatio.toFixed(1)}`,
    )
    if (!isLinear) process.exitCode = 1
  }
}

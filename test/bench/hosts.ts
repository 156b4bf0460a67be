// Hosts that share nothing, as far as one machine allows: a cgroup quota holds each to its own part of a processor.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Lab, LabHost } from '../lab/lab.js'
import { check } from '../lab/process.js'

const PERIOD_US = 100_000

/** Each host's share, in cores. The first is the control plane. */
export type Shares = readonly number[]

// Both leave a tenth of two cores to the runner and the downloads.
export const THREE_NODES: Shares = [0.6, 0.6, 0.6]
export const withSmallWorkers = (workers: number): Shares => [0.6, ...Array<number>(workers).fill(1.2 / 9)]

/** The first of these files that one of the host's control groups has: cgroup v1 and v2 name them differently. */
function cgroupFile(lab: Lab, host: LabHost, ...names: string[]): string {
  const groups = readFileSync(join(lab.gateway.dir, 'cgroups'), 'utf8').trim().split('\n')
  const files = names.flatMap((name) => groups.map((group) => join(group, `host-${host.name}`, name)))
  const file = files.find((path) => existsSync(path))
  if (!file) throw new Error(`${host.name} has no ${names.join(' or ')}. The benchmark needs the cpu controller.`)
  return file
}

/** Processor-seconds that a host has used since it booted. */
export function usedBy(lab: Lab, host: LabHost): number {
  const text = readFileSync(cgroupFile(lab, host, 'cpuacct.usage', 'cpu.stat'), 'utf8')
  const microseconds = /^usage_usec (\d+)/.exec(text)?.[1]
  return microseconds ? Number(microseconds) / 1e6 : Number(text) / 1e9
}

export interface HostSetup {
  layers?: string[]
  /** Runs before the quotas hold. */
  prepare?: (host: LabHost) => Promise<unknown>
}

/** Boots hosts for one piece of work, and removes them after it. */
export async function onFreshHosts<Result>(
  lab: Lab,
  shares: Shares,
  work: (hosts: LabHost[]) => Promise<Result>,
  { layers, prepare }: HostSetup = {},
): Promise<Result> {
  const hosts = await Promise.all(shares.map((_, n) => lab.addHost({ name: `n${n + 1}`, layers })))
  try {
    await Promise.all(hosts.map((host) => prepare?.(host)))
    // No run should pay for writing out what the one before it left in memory.
    await check(['sync'])
    const quotas = hosts.map((host, n) => ({
      file: cgroupFile(lab, host, 'cpu.cfs_quota_us', 'cpu.max'),
      quota: Math.round(shares[n] * PERIOD_US),
    }))
    for (const { file, quota } of quotas) writeFileSync(file, String(quota))
    const result = await work(hosts)
    // A host's own systemd can write to that file.
    const lifted = quotas.find(({ file, quota }) => parseInt(readFileSync(file, 'utf8')) !== quota)
    if (lifted) throw new Error(`The quota in ${lifted.file} did not hold.`)
    return result
  } finally {
    await Promise.all(hosts.map((host) => host.remove()))
  }
}

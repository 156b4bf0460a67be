import { asFailure } from '../core/failure.js'
import { pause } from '../core/poll.js'
import { ResultKey, type Step } from '../engine/step.js'
import { INSPECTED, stage, type Cluster, type Stage } from './cluster.js'
import { Kube } from './kube/kube.js'

/** How long the runner gives an address that has just been pointed here, as for a load balancer's DNS. */
const SETTLING_MS = 30_000

/** The hosts that have another address since the API's was moved, each with its old one. */
export const READDRESSED = new ResultKey<ReadonlyMap<string, string>>("the hosts' new addresses")

/** The step, if the cluster has a stable address, that points it at the healthy control planes that stay. */
export function pointAddress({ fleet, run, controlPlanes }: Cluster, leaving: readonly string[] = []): Step<unknown>[] {
  const machines = run.results.byHost(INSPECTED)
  async function findHealthy(signal: AbortSignal): Promise<string[]> {
    const ask = async (name: string): Promise<string[]> => {
      const { host } = machines.get(name) ?? {}
      const isReady = host && (await new Kube(host).raw('/readyz', signal).catch(() => signal.throwIfAborted()))
      return isReady ? [name] : []
    }
    return (await Promise.all(controlPlanes.filter((name) => !leaving.includes(name)).map(ask))).flat()
  }
  const step = fleet.lifecycle?.stableAddress?.point({ machines, findHealthy, leaving })
  return step ? [{ ...step, gives: READDRESSED }] : []
}

/** A stage for clusters with a stable address alone. */
export function withStableAddress(work: (cluster: Cluster) => unknown): Stage {
  return { ...stage(work), isNeeded: ({ fleet }) => fleet.lifecycle?.stableAddress !== undefined }
}

/** It comes last, so that the address leads only to a cluster that is ready. */
export const switchAddress = withStableAddress((cluster) => cluster.perform(pointAddress(cluster)))

/** The stable address, if this cluster answers the runner there. Otherwise it says why not. */
export async function findStableServer(
  { fleet, run, signal, log, report }: Cluster,
  answers: (host: string, port: number) => Promise<boolean>,
): Promise<{ address: string; port: number } | undefined> {
  const instead = 'The kubeconfig names a control plane instead.'
  const server = await fleet.lifecycle?.stableAddress
    ?.locate(signal)
    .catch((thrown: unknown) => void log.warn(`${asFailure(thrown).message} ${instead}`))
  if (!server) return undefined
  const { host, port, leadsHere, isNew, fault } = server
  const url = `https://${host}:${port}`
  report({ details: { 'API address': url } })
  if (fault) log.warn(`${fault} \`up\` points it at healthy control planes.${leadsHere ? '' : ` ${instead}`}`)
  if (!leadsHere) return undefined
  for (const deadline = Date.now() + (isNew && run.result === 'ok' ? SETTLING_MS : 0); ; await pause(500, signal)) {
    if (await answers(host, port)) return { address: host, port }
    if (Date.now() >= deadline) break
  }
  log.warn(
    `The API does not answer this runner at ${url}. ${instead} If one of them is down, \`up\` points the address at the others. Otherwise a firewall or a route keeps the runner out: see docs/stable-address.md.`,
  )
  return undefined
}

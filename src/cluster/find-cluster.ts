import { randomUUID } from 'node:crypto'
import { Failure } from '../core/failure.js'
import { done, RUNNER, type Step, type StepContext } from '../engine/step.js'
import type { ClusterSpec } from './spec.js'
import { CertificateExpired, ifApiDown, listNodes, type RegisteredNode } from './kube/kubectl.js'
import type { InspectedHost } from '../host/node.js'
import { identityOf, type ClusterIdentity } from './ownership.js'

export interface RunningCluster extends ClusterIdentity {
  version: string
  caCert: string
  /** Of the control planes, where they are not logged in to. */
  addresses?: readonly string[]
  /** Undefined while no API server answers. */
  nodes?: readonly RegisteredNode[]
}

export interface ClusterState {
  /** The control plane that the run works through: one that answers, or the one to initialise. */
  leader: string
  running?: RunningCluster
  /** The id of the cluster that is to be made, if none runs. */
  newId?: string
  /** `running` is the cluster in a backup, whose etcd is about to be made anew. */
  restoring?: boolean
  /** Every host that was looked at. Empty when all machines are new. */
  hosts: ReadonlyMap<string, InspectedHost>
}

/** Finds out whether the cluster exists, and through which control plane to reach it. */
export function findCluster(blueprint: ClusterSpec, inspect: Step<InspectedHost>): Step<ClusterState> {
  return {
    name: 'Find the cluster',
    readOnly: true,
    hosts: [RUNNER],
    after: [],
    afterAll: blueprint.allNew ? [] : [inspect],
    async check(context) {
      const inspected = blueprint.allNew ? [] : inspect.hosts.filter((name) => context.hasResult(inspect, name))
      const hosts = new Map(inspected.map((name) => [name, context.resultOf(inspect, name)]))
      const found = await findRunning(blueprint, hosts, context)
      if (found) return done({ ...found, hosts }, `Kubernetes ${found.running.version}, through ${found.leader}`)
      const away = blueprint.controlPlanes.filter((name) => !hosts.has(name) && !blueprint.fleet.isMissing(name))
      if (away.length > 0) {
        throw new Failure(`The run needs these control planes, and could not log in to them: ${away.join(', ')}`, {
          fix: "Mend what each one's own error names. The cluster may well be running.",
        })
      }
      const leader = blueprint.controlPlanes[0] ?? ''
      // A run that was cut short has chosen one already.
      return done({ leader, hosts, newId: hosts.get(leader)?.facts.mark?.id ?? randomUUID() }, 'none yet')
    },
  }
}

export function clusterIdOf({ running, newId }: ClusterState): string | undefined {
  return running ? running.id : newId
}

async function findRunning(
  blueprint: ClusterSpec,
  hosts: ClusterState['hosts'],
  { signal }: StepContext,
): Promise<{ leader: string; running: RunningCluster } | undefined> {
  let silent: { leader: string; running: RunningCluster } | undefined
  let expired: CertificateExpired | undefined
  for (const leader of blueprint.controlPlanes) {
    const inspected = hosts.get(leader)
    const { joined, mark, caCert, apiServerVersion } = inspected?.facts ?? {}
    if (!inspected || !joined || mark?.cluster !== blueprint.name || !mark.controlPlane) continue
    if (!caCert || !apiServerVersion) {
      throw new Failure(`${leader} was a control plane, but its files under /etc/kubernetes are gone.`, {
        fix: 'Run `down`, then `up`, to build the cluster anew.',
      })
    }
    const nodes = await listNodes(inspected.host, signal).catch((thrown: unknown) => {
      if (!(thrown instanceof CertificateExpired)) return ifApiDown(thrown)
      expired ??= thrown
      return undefined
    })
    const found = { leader, running: { ...identityOf(inspected.facts), version: apiServerVersion, caCert, nodes } }
    if (nodes) return found
    silent ??= found
  }
  if (expired) throw expired
  return silent
}

import { Failure } from '../core/failure.js'
import { done, RUNNER, type Step, type StepContext } from '../engine/step.js'
import type { Blueprint } from './blueprint.js'
import { ifSilent, listNodes, type RegisteredNode } from './kubernetes/kubectl.js'
import type { InspectedHost } from './node.js'

export interface RunningCluster {
  version: string
  caCert: string
  /** Undefined while no API server answers. */
  nodes?: readonly RegisteredNode[]
}

export interface Survey {
  /** The control plane that the run works through: one that answers, or the one to initialise. */
  leader: string
  running?: RunningCluster
  /** `running` is the cluster in a backup, whose etcd is about to be made anew. */
  restoring?: boolean
  /** Every host that was looked at. Empty when all machines are new. */
  hosts: ReadonlyMap<string, InspectedHost>
}

/** Finds out whether the cluster exists, and through which control plane to reach it. */
export function surveyCluster(blueprint: Blueprint, inspect: Step<InspectedHost>): Step<Survey> {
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
      const detail = found ? `Kubernetes ${found.running.version}, through ${found.leader}` : 'none yet'
      return done({ leader: blueprint.controlPlanes[0] ?? '', ...found, hosts }, detail)
    },
  }
}

async function findRunning(
  blueprint: Blueprint,
  hosts: Survey['hosts'],
  { signal }: StepContext,
): Promise<{ leader: string; running: RunningCluster } | undefined> {
  let silent: { leader: string; running: RunningCluster } | undefined
  for (const leader of blueprint.controlPlanes) {
    const inspected = hosts.get(leader)
    const { joined, mark, caCert, apiServerVersion } = inspected?.facts ?? {}
    if (!inspected || !joined || mark?.cluster !== blueprint.name || !mark.controlPlane) continue
    if (!caCert || !apiServerVersion) {
      throw new Failure(`${leader} was a control plane, but its files under /etc/kubernetes are gone.`, {
        fix: 'Run `down`, then `up`, to build the cluster anew.',
      })
    }
    const nodes = await listNodes(inspected.host, signal).catch(ifSilent)
    const found = { leader, running: { version: apiServerVersion, caCert, nodes } }
    if (nodes) return found
    silent ??= found
  }
  return silent
}

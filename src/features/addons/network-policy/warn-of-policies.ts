import { CLUSTER_STATE, stage, type Cluster, type Stage } from '../../../cluster/cluster.js'
import { leaderOf } from '../../../cluster/find-cluster.js'
import { Kube } from '../../../cluster/kube/kube.js'
import { asFailure } from '../../../core/failure.js'
import { RUNNER } from '../../../engine/step.js'
import { hasEnforcer, listEverywhere, type ClusterObject } from './find-enforcer.js'

const MOST_NAMED = 10

/** Warns of the NetworkPolicies that nothing enforces: the API accepts them all the same. It never fails the command. */
export const warnOfPolicies: Stage = {
  isNeeded: ({ planOnly }) => !planOnly,
  ...stage(async (cluster) => {
    const warning = await findWarning(cluster).catch((thrown: unknown) => {
      cluster.signal.throwIfAborted()
      return `Could not tell whether NetworkPolicies are enforced: ${asFailure(thrown).message}`
    })
    if (warning) cluster.log.warn(warning)
  }),
}

async function findWarning(cluster: Cluster): Promise<string | undefined> {
  const { signal, run, inventory } = cluster
  const state = run.results.get(CLUSTER_STATE, RUNNER)
  const leader = leaderOf(cluster, state)
  const kube = new Kube(await cluster.hostOf(leader, signal))
  const listed = await kube.raw('/apis/networking.k8s.io/v1/networkpolicies', signal)
  const { items: policies } = JSON.parse(listed) as { items: ClusterObject[] }
  if (policies.length === 0) return undefined

  if (hasEnforcer(await listEverywhere(kube, 'daemonsets,clusterroles,clusterrolebindings', signal))) return undefined
  const isUsersNetwork = (state.hosts.get(leader)?.facts.mark ?? inventory.kubernetes).network === 'none'
  // Their network is yet to be installed, and no pod runs until it is.
  if (isUsersNetwork && !(await kube.nodes(signal)).some(({ ready }) => ready)) return undefined

  const names = policies.map(({ metadata }) => `${metadata.namespace}/${metadata.name}`)
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ''
  const [noun, effect] = names.length === 1 ? ['NetworkPolicy', 'it blocks'] : ['NetworkPolicies', 'they block']
  const fix = isUsersNetwork
    ? 'Install a network or an enforcer that does, such as Cilium.'
    : 'Add `network-policy` to `addons`, and run `up`.'
  return `Nothing enforces the ${noun} ${names.slice(0, MOST_NAMED).join(', ')}${more}, so ${effect} no traffic. ${fix}`
}

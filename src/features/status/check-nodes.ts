import { warnOfOldRuntimes } from '../../cluster/binaries.js'
import { CLUSTER_STATE, INSPECTED, stage, type Cluster } from '../../cluster/cluster.js'
import { requireRunning, type RunningCluster } from '../../cluster/find-cluster.js'
import { NETWORK_UNIT } from '../../cluster/network/builtin-network.js'
import { probePodNetwork } from '../../cluster/network/pod-probe.js'
import { identify } from '../../cluster/node-identity.js'
import { reportCluster } from '../../cluster/report-cluster.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { Lack } from '../../engine/wait-until.js'
import { explainFailure } from '../../host/explain-failure.js'
import type { KubernetesSettings } from '../../inventory/model.js'

/** A Service picks an endpoint at random, and one of them may be on a node that has just died. */
const PROBE_TRIES = 4

export function clusterNotFound({ name }: ClusterSpec): Failure {
  return new Failure(`No control plane of the cluster "${name}" was found.`, {
    fix: 'Check `cluster-name` and the inventory, or run `up` to make the cluster.',
  })
}

function runningOf(cluster: Cluster): RunningCluster {
  const state = cluster.run.results.get(CLUSTER_STATE, RUNNER)
  if (!state.existing) throw clusterNotFound(cluster)
  return requireRunning(cluster, state, 'Run `up`, which starts stopped services and shows their logs.')
}

export const requireApi = stage(runningOf)

/** Nodes that are not Ready are warnings. It fails only if all looks well, and a Ready node's pods have no network. */
export const checkNodes = stage(async (cluster) => {
  const { run, log, inventory } = cluster
  const state = run.results.get(CLUSTER_STATE, RUNNER)
  const { version, nodes } = runningOf(cluster)
  const listedAs = new Map([...state.hosts].map((entry) => [identify(...entry, cluster, state).name, entry[0]]))
  for (const node of nodes) if (!node.ready) log.warn(`${node.name} is not Ready: ${node.reason}`)
  for (const [name, host] of listedAs) {
    if (cluster.nodeTargets.includes(host) && !nodes.some((node) => node.name === name))
      log.warn(`${host} has not joined. \`up\` adds it.`)
  }
  warnOfOldRuntimes(cluster, state.hosts)
  const readyHosts = nodes.flatMap(({ name, ready }) => (ready && listedAs.get(name)) || [])
  const probed = readyHosts.filter(
    (name) => inventory.kubernetes.network !== 'none' && state.hosts.get(name)?.facts.joined,
  )
  const looksWell = nodes.every(({ ready }) => ready) && run.rows.every(({ failure }) => !failure)
  const probe = probePods(probed, inventory.kubernetes)
  await cluster.perform([probe], () => (looksWell ? 'stop-host' : 'tolerate'))
  const cutOff: (string | undefined)[] = probed.filter((host) => !run.results.has(probe, host))
  const found = nodes.map((node) => (cutOff.includes(listedAs.get(node.name)) ? { ...node, ready: false } : node))
  await reportCluster(cluster, version, found)
})

function probePods(hosts: readonly string[], kubernetes: KubernetesSettings): Step {
  return {
    name: 'Test the pod network',
    alwaysShown: true,
    hosts,
    async check(context) {
      const { signal } = context
      const { host } = context.resultOf(INSPECTED)
      const probe = (): Promise<Lack | undefined> => probePodNetwork(host, kubernetes, signal)
      let lack = await probe()
      for (let tries = 1; lack && tries < PROBE_TRIES; tries++) lack = await probe()
      if (!lack) return done(undefined, 'a pod reaches DNS and the API')
      const message = `The Node says Ready, but its pods' network fails: waited in vain for ${lack.lacking}.`
      const fix = 'Run `up`, which repairs the built-in network. Check that CoreDNS and kube-proxy run.'
      const failure = new Failure(message, { output: lack.output, fix })
      return explainFailure(host, [NETWORK_UNIT], signal)(failure)
    },
  }
}

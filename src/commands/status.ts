import { Failure } from '../core/failure.js'
import { RUNNER } from '../engine/step.js'
import { API_PORT } from '../inventory/model.js'
import { requireControlPlane } from '../inventory/require-control-plane.js'
import { clusterSpecOf } from '../cluster/spec.js'
import { checkPodNetwork } from '../cluster/network/check-pod-network.js'
import { fetchKubeconfig } from '../cluster/fetch-kubeconfig.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { identify, nodeAddressOf } from '../cluster/node-identity.js'
import type { InspectedHost } from '../host/node.js'
import { readCertificateExpiry, readEtcdHealth } from '../features/status/read-health.js'
import { findCluster } from '../cluster/find-cluster.js'
import { limitedTo, type Job } from './job.js'
import { checkKubeconfigPath } from '../cluster/kubeconfig/file.js'
import { openFleet } from './open-fleet.js'
import { reportCluster } from './report-cluster.js'

/**
 * Succeeds when an API server answers, unless all looks well and is not: a Ready node's pods have no network. Hosts that
 * do not answer, and nodes that are not Ready, are warnings.
 */
export async function status(job: Job): Promise<void> {
  const { request, inventory, run } = job
  const { log } = job.front
  requireControlPlane(inventory)
  checkKubeconfigPath(request.kubeconfigPath)
  const fleet = await openFleet(job)
  const blueprint = clusterSpecOf(inventory, fleet, limitedTo(job, fleet.members))
  const notFound = new Failure(`No control plane of the cluster "${blueprint.name}" was found.`, {
    fix: 'Check `cluster-name` and the inventory, or run `up` to make the cluster.',
  })
  if (blueprint.allNew) throw notFound
  job.report({ hosts: blueprint.involved, details: fleet.describe() })

  const access = fleet.access(blueprint.involved, { launch: false, onFailure: () => 'tolerate' })
  const inspect = inspectHost(access.connect, [], log)
  const survey = findCluster(blueprint, inspect)
  if (!(await run.perform([...access.steps, inspect, survey]))) return
  const found = run.results.get(survey, RUNNER)
  if (!found.running) throw notFound
  const { version, nodes: registered } = found.running
  if (!registered) {
    throw new Failure('No API server answers.', {
      fix: 'Run `up`, which starts stopped services and shows their logs.',
    })
  }

  const leader = found.hosts.get(found.leader) as InspectedHost
  const kubeconfig = fetchKubeconfig(blueprint.name, () => leader, [], log)
  const etcd = readEtcdHealth(leader, log)
  const expiry = readCertificateExpiry(
    blueprint.controlPlanes.filter((name) => found.hosts.get(name)?.facts.joined),
    inspect,
    log,
  )
  if (!(await run.perform([kubeconfig, etcd, expiry]))) return
  const [health = 'does not answer'] = run.results.allOf(etcd)
  const [firstExpiry = 'unknown'] = run.results.allOf(expiry).toSorted()
  job.report({ details: { ...fleet.describe(), etcd: health, 'Certificates expire': firstExpiry } })
  const hosts = new Map([...found.hosts].map((entry) => [identify(...entry, blueprint, found).name, entry]))
  for (const node of registered) if (!node.ready) log.warn(`${node.name} is not Ready: ${node.reason}`)
  for (const [name, [listedAs]] of hosts) {
    if (blueprint.nodeTargets.includes(listedAs) && !registered.some((node) => node.name === name))
      log.warn(`${listedAs} has not joined. \`up\` adds it.`)
  }
  const readyHosts = registered.flatMap(({ name, ready }) => (ready && hosts.get(name)?.[0]) || [])
  const looksWell = registered.every(({ ready }) => ready) && run.rows.every(({ failure }) => !failure)
  const probed =
    inventory.kubernetes.network === 'none' ? [] : readyHosts.filter((name) => found.hosts.get(name)?.facts.joined)
  const pods = checkPodNetwork(probed, inspect, inventory.kubernetes, () => (looksWell ? 'stop-host' : 'tolerate'))
  await run.perform([pods])
  const isCutOff = (name: string): boolean =>
    probed.some((host) => host === hosts.get(name)?.[0] && !run.results.has(pods, host))
  const endpoint = inventory.kubernetes.endpoint ?? `${nodeAddressOf(leader)}:${API_PORT}`
  await reportCluster(job, blueprint, {
    version,
    endpoint,
    kubeconfig: run.results.get(kubeconfig, RUNNER),
    registered: registered.map((node) => (isCutOff(node.name) ? { ...node, ready: false } : node)),
    hosts,
  })
}

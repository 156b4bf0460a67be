import { INSPECTED, type Cluster } from '../../cluster/cluster.js'
import { expiryFailure, warnOfExpiry } from '../../cluster/expiry.js'
import { ifApiDown } from '../../cluster/kube/kube.js'
import type { RegisteredNode } from '../../cluster/kube/registered-node.js'
import { Maintenance } from '../../cluster/maintenance.js'
import { refuseOpenTransaction } from '../../cluster/transaction/record.js'
import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { PatchSettings } from '../../inventory/model.js'
import { refuseTypos } from './absent-paths.js'
import { patchSettingsOf, type HostPlan, type PatchPlan } from './plan.js'
import { cutsOffRollback, preflightHost, type CheckedHost } from './preflight-host.js'

/** Finds out which hosts are nodes, and fixes the order. Only reads. */
export function planPatch(cluster: Cluster): Step<PatchPlan> {
  const settings = patchSettingsOf(cluster.inventory)
  return {
    name: 'Plan the patch',
    alwaysShown: true,
    hosts: [RUNNER],
    afterAll: [INSPECTED, preflightHost],
    readOnly: true,
    async check(context) {
      const { signal } = context
      const hosts = cluster.selected.map((name) => context.resultOf(preflightHost, name))
      for (const [name, host] of context.resultsOf(INSPECTED)) {
        if (!cluster.selected.includes(name)) await refuseOpenTransaction(host, signal)
      }
      refuseBastion(hosts)
      refuseTypos(
        settings,
        hosts.map(({ absentPaths }) => absentPaths),
      )
      const controlPlanes = [
        ...hosts.filter(({ isControlPlane }) => isControlPlane).map(({ name }) => name),
        ...cluster.controlPlanes.filter((name) => !cluster.selected.includes(name)),
      ]
      const hasNodes = hosts.some(({ runsKubelet }) => runsKubelet)
      const inspected = context.resultsOf(INSPECTED)
      // No node could be drained, or be seen to come back.
      const expired = hasNodes && settings.drain && expiryFailure(inspected)
      if (expired) throw expired
      warnOfExpiry(inspected, cluster.log)
      const api = hasNodes ? await new Maintenance(cluster, controlPlanes).findApi(signal).catch(ifApiDown) : undefined
      const plans = hosts.map((host) => planHost(host, api?.nodes, settings))
      refuseWeakQuorum(plans, api?.nodes)

      const { reboot, drainTimeoutMs, rebootTimeoutMs, snapshot } = settings
      const { count, percent = 0 } = settings.serial
      const serial = count ?? Math.max(1, Math.floor((hosts.length * percent) / 100))
      const ordered = [...plans.filter(({ alone }) => alone), ...plans.filter(({ alone }) => !alone)]
      const scripts = typeof snapshot === 'object' ? snapshot : undefined
      const plan = { hosts: ordered, serial, controlPlanes, reboot, drainTimeoutMs, rebootTimeoutMs, scripts }
      return done(plan, `${hosts.length} to patch, ${serial} at a time`)
    },
  }
}

function planHost(host: CheckedHost, nodes: readonly RegisteredNode[] | undefined, settings: PatchSettings): HostPlan {
  const { name, identity, bootId, snapshot, etcd, alone } = host
  // The boot id tells a host's Node in any cluster, whatever it is called. Containers share theirs.
  const sameBoot = nodes?.filter((node) => host.runsKubelet && node.bootId === bootId) ?? []
  const node =
    sameBoot.length > 1 ? sameBoot.find(({ address }) => host.addresses.includes(address ?? '')) : sameBoot[0]
  if (!node && host.runsKubelet && settings.drain) {
    const cause = nodes ? 'the cluster has no Node for it' : 'no control plane in the inventory answers'
    throw new Failure(`${name} runs a kubelet, and cannot be drained: ${cause}.`, {
      fix: 'List a working control plane of its cluster in the inventory, or set `patch.drain: false`.',
    })
  }
  // The pods of a cluster's only node have nowhere to go.
  const drain = settings.drain && (nodes?.length ?? 0) > 1
  return {
    name,
    identity: { ...identity, name: node?.name ?? identity.name },
    bootId,
    snapshot,
    etcd,
    alone,
    node: node && { name: node.name, wasReady: node.ready, wasCordoned: node.cordoned, drain },
  }
}

/** A bastion may be listed under another address than the one that it is dialled at. */
function refuseBastion(hosts: readonly CheckedHost[]): void {
  const seen = new Set(hosts.map(({ bastionAddress }) => bastionAddress))
  const bastion = hosts.find(({ addresses }) => addresses.some((address) => seen.has(address)))
  if (bastion) throw cutsOffRollback(bastion.name, 'a bastion')
}

/** Taking one control plane down is safe only while the others are up. */
function refuseWeakQuorum(hosts: readonly HostPlan[], nodes: readonly RegisteredNode[] | undefined): void {
  const down = nodes?.filter((node) => node.controlPlane && !node.ready).map(({ name }) => name) ?? []
  if (down.length === 0 || !hosts.some(({ etcd, node }) => etcd && node?.wasReady)) return
  throw new Failure(`Patching a control plane could cost etcd its quorum, as these are not Ready: ${down.join(', ')}`, {
    fix: 'Repair or remove them first, or leave the other control planes out of `patch.hosts`.',
  })
}

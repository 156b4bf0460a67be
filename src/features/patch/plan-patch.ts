import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { PatchSettings } from '../../inventory/patch.js'
import type { InspectedHost } from '../../host/node.js'
import type { Reach } from '../../cluster/transaction/record-steps.js'
import { refuseOpenTransaction } from '../../cluster/transaction/refuse-open.js'
import { refuseTypos } from './absent-paths.js'
import { ClusterAccess, type NodeListing } from './cluster-access.js'
import type { HostPlan, PatchPlan } from './plan.js'
import { cutsOffRollback, type CheckedHost } from './preflight-host.js'

export interface PlanOptions {
  settings: PatchSettings
  inspect: Step<InspectedHost>
  survey: Step<CheckedHost>
  /** Those that the inventory lists. */
  controlPlanes: readonly string[]
  reach: Reach
}

/** Finds out which hosts are nodes, and fixes the order. Only reads. */
export function planPatch({ settings, inspect, survey, controlPlanes: listed, reach }: PlanOptions): Step<PatchPlan> {
  return {
    name: 'Plan the patch',
    hosts: [RUNNER],
    afterAll: [inspect, survey],
    readOnly: true,
    async check(context) {
      const { signal } = context
      const hosts = survey.hosts.map((name) => context.resultOf(survey, name))
      for (const name of inspect.hosts.filter(
        (one) => !survey.hosts.includes(one) && context.hasResult(inspect, one),
      )) {
        await refuseOpenTransaction(context.resultOf(inspect, name), signal)
      }
      refuseBastion(hosts)
      refuseTypos(
        settings,
        hosts.map(({ absentPaths }) => absentPaths),
      )
      const controlPlanes = [
        ...hosts.filter(({ isControlPlane }) => isControlPlane).map(({ name }) => name),
        ...listed.filter((name) => !survey.hosts.includes(name)),
      ]
      const hasNodes = hosts.some(({ runsKubelet }) => runsKubelet)
      const view = hasNodes ? await new ClusterAccess(controlPlanes, reach).look(signal) : undefined
      const plans = hosts.map((host) => planHost(host, view, settings))
      refuseWeakQuorum(plans, view)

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

function planHost(host: CheckedHost, view: NodeListing | undefined, settings: PatchSettings): HostPlan {
  const { name, identity, bootId, snapshot, etcd, alone } = host
  // The boot id tells a host's Node in any cluster, whatever it is called. Containers share theirs.
  const sameBoot = view?.nodes.filter((node) => host.runsKubelet && node.bootId === bootId) ?? []
  const node =
    sameBoot.length > 1 ? sameBoot.find(({ address }) => host.addresses.includes(address ?? '')) : sameBoot[0]
  if (!node && host.runsKubelet && settings.drain) {
    const cause = view ? 'the cluster has no Node for it' : 'no control plane in the inventory answers'
    throw new Failure(`${name} runs a kubelet, and cannot be drained: ${cause}.`, {
      fix: 'List a working control plane of its cluster in the inventory, or set `patch.drain: false`.',
    })
  }
  // The pods of a cluster's only node have nowhere to go.
  const drain = settings.drain && (view?.nodes.length ?? 0) > 1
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
function refuseWeakQuorum(hosts: readonly HostPlan[], view: NodeListing | undefined): void {
  const down = view?.nodes.filter((node) => node.controlPlane && !node.ready).map(({ name }) => name) ?? []
  if (down.length === 0 || !hosts.some(({ etcd, node }) => etcd && node?.wasReady)) return
  throw new Failure(`Patching a control plane could cost etcd its quorum, as these are not Ready: ${down.join(', ')}`, {
    fix: 'Repair or remove them first, or leave the other control planes out of `patch.hosts`.',
  })
}

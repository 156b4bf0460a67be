import { Failure } from '../core/failure.js'
import type { Log } from '../core/log.js'
import { done, RUNNER, type Step } from '../engine/step.js'
import { fitsVersion } from '../inventory/kubernetes-version.js'
import type { ClusterSpec } from './spec.js'
import { refuseChangedConfig } from './kubeadm/config-digests.js'
import { identify } from './node-identity.js'
import type { RunningCluster, ClusterState } from './find-cluster.js'

/** Refuses what `up` cannot do to the cluster as a whole, since it only adds. */
export function compareWithInventory(blueprint: ClusterSpec, survey: Step<ClusterState>, log: Log): Step {
  return {
    name: 'Compare with the inventory',
    readOnly: true,
    hosts: [RUNNER],
    after: [survey],
    check(context) {
      const found = context.resultOf(survey)
      const { running, leader } = found
      const isAway = (name: string): boolean => !found.hosts.has(name) && !blueprint.fleet.isMissing(name)
      const away = blueprint.controlPlanes.filter(isAway)
      const allAway = [...new Set([...away, ...blueprint.etcdHosts.filter(isAway)])]
      const strangers = unlistedNodes(blueprint, found)
      // The run can do without a control plane only if that one is in the cluster already.
      if (allAway.length > 0 && (!running || away.length > strangers.filter((node) => node.controlPlane).length)) {
        throw new Failure(`The run needs these hosts, and could not reach them: ${allAway.join(', ')}`)
      }
      if (allAway.length > 0) log.warn(`Going on without these hosts: ${allAway.join(', ')}`)
      if (running) refuseChangedSettings(blueprint, found, running)
      if (running)
        refuseChangedConfig(blueprint.inventory.kubernetes.config, found.hosts.get(leader)?.facts.mark?.config, log)
      const leftOut = running
        ? []
        : [leader, ...blueprint.etcdHosts].filter((name) => !blueprint.targets.includes(name))
      if (leftOut.length > 0) {
        throw new Failure(`There is no cluster yet, and \`limit\` leaves out ${leftOut.join(', ')}, where it starts.`, {
          fix: 'Add that to `limit`, or run without one.',
        })
      }
      const voters = blueprint.etcdHosts.length || blueprint.controlPlanes.length
      if (voters % 2 === 0) {
        log.warn(
          `etcd has an even number of members, ${voters}, and so outlives no more failures than ${voters - 1} would.`,
        )
      }
      const surplus = strangers.filter((node) => away.length === 0 || !node.controlPlane).map((node) => node.name)
      if (surplus.length > 0 && blueprint.targets.length === blueprint.members.size) {
        log.warn(`These nodes are not in the inventory, and are left as they are: ${surplus.join(', ')}`)
      }
      return done()
    },
  }
}

function unlistedNodes(blueprint: ClusterSpec, survey: ClusterState): NonNullable<RunningCluster['nodes']> {
  const listed = new Set([...survey.hosts].map(([name, host]) => identify(name, host, blueprint, survey).name))
  return (survey.running?.nodes ?? []).filter((node) => !listed.has(node.name))
}

function refuseChangedSettings(
  { inventory, etcdHosts }: ClusterSpec,
  { hosts, leader }: ClusterState,
  running: RunningCluster,
): void {
  const { version, network, podCidr, serviceCidr, endpoint } = inventory.kubernetes
  if (version && !fitsVersion(running.version, version)) {
    throw new Failure(`The cluster runs Kubernetes ${running.version}, and the inventory asks for ${version}.`, {
      fix: 'Use `upgrade` to move it, or `rebuild` to replace it.',
    })
  }
  const mark = hosts.get(leader)?.facts.mark
  const settings = [
    ['network', mark?.network, network],
    ['pod-cidr', mark?.podCidr, podCidr],
    ['service-cidr', mark?.serviceCidr, serviceCidr],
    ['endpoint', mark?.endpoint ?? 'unset', endpoint ?? 'unset'],
    ['etcd', mark?.externalEtcd ? 'external' : 'stacked', etcdHosts.length > 0 ? 'external' : 'stacked'],
  ]
  const changes = settings.flatMap(([key, has, wants]) => (has === wants ? [] : `${key} is ${has}, not ${wants}`))
  if (changes.length > 0) {
    throw new Failure(`The cluster differs from the inventory: its ${changes.join('; its ')}.`, {
      fix: 'Put the inventory back, or use `rebuild` to replace the cluster.',
    })
  }
}

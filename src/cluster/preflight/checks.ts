import ipaddr from 'ipaddr.js'
import type { InspectedHost, Node } from '../../host/node.js'
import { bindsNodeAddress } from '../../inventory/kubeadm-documents.js'
import { movedComponents } from '../binaries.js'
import type { ClusterState } from '../cluster.js'
import { expiryFailure } from '../expiry.js'
import { nodeAddressOf } from '../node-identity.js'
import { isControlPlane, type ClusterSpec } from '../spec.js'

export interface PreflightError {
  found: string
  fix: string
}

export type PreflightCheck = (
  node: Node,
  cluster: ClusterSpec,
  state: ClusterState,
) => PreflightError | PreflightError[] | false | undefined

const REMAKE = 'Put the inventory back, or take the node out with `remove` and run `up` again.'
/** kubeadm dates certificates five minutes back, so two hosts may differ by that much between them. */
const MOST_SKEW_MS = 120_000

export const wrongClock = ({ facts }: InspectedHost): PreflightError | false =>
  Math.abs(facts.clockSkewMs) > MOST_SKEW_MS && {
    found: `The host's clock is ${Math.round(Math.abs(facts.clockSkewMs) / 1000)} s ${facts.clockSkewMs > 0 ? 'ahead of' : 'behind'} the runner's, so certificates would be refused.`,
    fix: 'Set it, for example with `timedatectl set-ntp true`.',
  }

export const forEveryNode: readonly PreflightCheck[] = [
  (node, _, { source }) => {
    // Until a restore has brought a control plane back, nothing could sign for a worker.
    if (source === 'backup' && !node.facts.mark?.controlPlane && !node.facts.etcd) return undefined
    const expired = expiryFailure([[node.member.name, node]])
    return expired && { found: expired.message, fix: expired.detail.fix ?? '' }
  },
  ({ facts, member }, { etcdHosts }, { existing, source }) =>
    existing &&
    source !== 'backup' &&
    etcdHosts.includes(member.name) &&
    !facts.etcd && {
      found: 'The host is listed for etcd but is no member, and `up` adds none to a running external etcd.',
      fix: 'Take it out of the etcd group. To add or replace a member, use `backup` and `restore`.',
    },
  ({ facts }) => !facts.hasSystemd && { found: 'The host does not run systemd.', fix: 'Use a system that does.' },
  ({ facts, address }) =>
    !facts.addresses.includes(address) && {
      found: `The node address ${address} is on none of the host's interfaces, which have ${facts.addresses.join(', ')}.`,
      fix: 'Set `node-address` to one of those.',
    },
  ({ address }, { inventory: { kubernetes } }) => {
    const cidr = [kubernetes.podCidr, kubernetes.serviceCidr].find(
      (range) => ipaddr.IPv4.isValid(address) && ipaddr.IPv4.parse(address).match(ipaddr.IPv4.parseCIDR(range)),
    )
    if (!cidr) return undefined
    return {
      found: `The node address ${address} lies in ${cidr}.`,
      fix: 'Choose another `pod-cidr` or `service-cidr`.',
    }
  },
  ({ address, member, facts }, _, { hosts }) => {
    const twin = [...hosts].find(([name, other]) => name !== member.name && nodeAddressOf(other) === address)
    if (!twin) return undefined
    return {
      found: `${twin[0]} has the same node address, ${address}.`,
      fix: `Set \`node-address\` to an address that is this host's alone. It has ${facts.addresses.join(', ')}.`,
    }
  },
]

export const forJoinedNodes: readonly PreflightCheck[] = [
  ({ facts }) =>
    !facts.caCert && {
      found: 'The host was a node, but its files under /etc/kubernetes are gone.',
      fix: 'Take the node out with `remove`, and run `up` again.',
    },
  ({ facts: { mark }, name, address }) =>
    (mark?.nodeName !== name || mark.nodeAddress !== address) && {
      found: `The host joined as ${mark?.nodeName} at ${mark?.nodeAddress}, and is now listed as ${name} at ${address}.`,
      fix: REMAKE,
    },
  ({ facts: { mark }, member }) =>
    mark?.controlPlane !== isControlPlane(member) && {
      found: `The host joined as a ${mark?.controlPlane ? 'control plane' : 'worker'}, and cannot change its role.`,
      fix: REMAKE,
    },
]

export const hasPinnedVersions: PreflightCheck = (node, cluster) => {
  const [changed] = movedComponents(cluster, node)
  if (!changed) return undefined
  return {
    found: `The node has ${changed} ${node.facts.binaries[changed]?.version ?? 'of another version'}, not ${cluster.inventory.versions[changed]}.`,
    fix: 'Use `upgrade` to move it, or `rebuild` to replace the cluster.',
  }
}

export const forNewNodes: readonly PreflightCheck[] = [
  ({ facts, member }) =>
    isControlPlane(member) &&
    facts.cpus < 2 && { found: 'A control plane needs 2 CPUs, and the host has 1.', fix: 'Use a larger machine.' },
  ({ facts, member }) => {
    const needed = isControlPlane(member) ? 1700 : 400
    if (!(facts.memoryMib < needed)) return undefined
    return {
      found: `The host has ${facts.memoryMib} MiB of memory, and needs ${needed}.`,
      fix: 'Use a larger machine.',
    }
  },
  ({ facts }) =>
    facts.freeDiskMib < 2048 && {
      found: `The disk under /var/lib has ${facts.freeDiskMib} MiB free, and needs 2048.`,
      fix: 'Free some space, or enlarge the disk.',
    },
  wrongClock,
  ({ facts, member, address }, { inventory: { kubernetes } }) => {
    const { apiPort, config } = kubernetes
    const isInTheWay = (other = address): boolean => other === address || !bindsNodeAddress(config)
    const isTaken = facts.listeners.some((one) => one.port === apiPort && isInTheWay(one.address))
    if (!isControlPlane(member) || facts.hasNode || !isTaken) return undefined
    return {
      found: `Port ${apiPort} is in use.`,
      fix: 'Stop the program that `ss -ltnp` shows there. If it is your load balancer, move the API server with `kubernetes.api-port`, and have the balancer forward to that port.',
    }
  },
  ({ facts, member }, { etcdHosts }) => {
    const runsEtcd = etcdHosts.length > 0 ? etcdHosts.includes(member.name) && !facts.etcd : isControlPlane(member)
    const needed = [10250, ...(isControlPlane(member) ? [10257, 10259] : []), ...(runsEtcd ? [2379, 2380] : [])]
    // What a run that was interrupted left listening is ours, and is reset first.
    const taken = facts.hasNode ? [] : needed.filter((port) => facts.listeningPorts.includes(port))
    if (taken.length === 0) return undefined
    return { found: `Port ${taken.join(', ')} is in use.`, fix: 'Stop the program that `ss -ltnp` shows there.' }
  },
  ({ facts }) =>
    facts.missingCommands.length > 0 &&
    !facts.packageManager && {
      found: `The host lacks ${facts.missingCommands.join(', ')}, and has no package manager that we know.`,
      fix: 'Install them, or add them to the image.',
    },
  ({ name, address, launched }, _, { existing }) => {
    const holder = existing?.nodes?.find((node) => node.name === name && node.address !== address && node.ready)
    if (!holder || launched) return undefined
    return {
      found: `The cluster has a node named ${name} already, at ${holder.address}.`,
      fix: 'Give this host another `name`.',
    }
  },
]

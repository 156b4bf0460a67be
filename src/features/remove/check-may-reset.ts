import { INSPECTED, type Cluster } from '../../cluster/cluster.js'
import { ApiServerDown, Kube } from '../../cluster/kube/kube.js'
import {
  holdsOtherCluster,
  identityOf,
  isMember,
  refuseForeignHost,
  type ClusterIdentity,
} from '../../cluster/ownership.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { refuseOpenTransaction } from '../../cluster/transaction/record.js'
import { Failure } from '../../core/failure.js'
import { done, type Step } from '../../engine/step.js'
import type { Facts } from '../../host/facts.js'
import type { InspectedHost } from '../../host/node.js'
import { sh } from '../../remote/sh.js'

type Hosts = ReadonlyMap<string, InspectedHost>

const ALONE = 'If that cluster is gone for good, run `down` with an inventory of this host alone.'

/** Refuses the hosts that `up` would take for another cluster's, but for what is left of the inventory's own. */
export function checkMayReset(cluster: Cluster): Step {
  return {
    name: 'Check which cluster owns the host',
    hosts: cluster.targets,
    afterAll: [INSPECTED],
    async check(context) {
      const host = context.resultOf(INSPECTED)
      refuseForeignHost(host.facts, cluster.name)
      if (!host.facts.mark) return done()
      const hosts = context.resultsOf(INSPECTED)
      await refuseOtherCluster(host.facts, cluster, hosts, () => isClusterAlive(host, context.signal))
      // A reset would take the record, and strand the patch's snapshots. What an upgrade saved goes with the node.
      await refuseOpenTransaction(host, context.signal, 'patch')
      return done()
    },
  }
}

export async function refuseOtherCluster(
  facts: Facts,
  cluster: ClusterSpec,
  hosts: Hosts,
  isAlive: () => Promise<boolean>,
): Promise<void> {
  const listed = listedCluster(cluster, hosts)
  if (listed ? !holdsOtherCluster(facts, listed) : !isMember(facts)) return

  const known = [...facts.apiAddresses, ...(facts.mark?.controlPlanes ?? [])].filter(
    (address) => !facts.addresses.includes(address),
  )
  const itsOwn = cluster.controlPlanes.filter((name) =>
    addressesOf(name, cluster, hosts).some((address) => known.includes(address)),
  )
  if (!listed && itsOwn.some((name) => !hosts.has(name))) return
  const whose = `The host belongs to another cluster named "${cluster.name}"`
  const where = known.length > 0 ? `, whose control plane is at ${[...new Set(known)].join(', ')}` : ''
  if (await isAlive()) {
    throw new Failure(`${whose}${where}. That cluster is running, and no control plane in the inventory is its own.`, {
      fix: "Take the host out of the inventory, or run `remove` or `down` with that cluster's control planes listed.",
    })
  }
  // Its control plane has been wiped, or made a new cluster's. Then only a worker is sure to hold nothing of value.
  const holdsData = facts.mark?.controlPlane || facts.etcd
  if (listed ? itsOwn.length > 0 && !holdsData : itsOwn.length > 0 || cluster.controlPlanes.length === 0) return
  throw new Failure(`${whose}${where}, and no control plane in the inventory is that cluster's.`, {
    fix: `Take the host out of the inventory. ${ALONE}`,
  })
}

/** That of the first control plane that is in one. Roles may have been swapped since, for a `rebuild`. */
function listedCluster({ name, controlPlanes }: ClusterSpec, hosts: Hosts): ClusterIdentity | undefined {
  const joined = (names: Iterable<string>): Facts[] =>
    [...names]
      .flatMap((one) => hosts.get(one)?.facts ?? [])
      .filter((facts) => facts.joined && facts.mark?.cluster === name)
  const planes = joined(hosts.keys()).filter((facts) => facts.mark?.controlPlane)
  const candidates = joined(controlPlanes).toSorted((a, b) => Number(planes.includes(b)) - Number(planes.includes(a)))
  const [plane] = candidates.flatMap((facts) => planes.filter((one) => !holdsOtherCluster(facts, identityOf(one))))
  return plane && identityOf(plane)
}

function addressesOf(name: string, { inventory }: ClusterSpec, hosts: Hosts): string[] {
  const { login, nodeAddress } = inventory.hosts.find((host) => host.name === name) ?? {}
  return [login?.address ?? [], nodeAddress ?? [], hosts.get(name)?.facts.addresses ?? []].flat()
}

/** Whether an API server with the node's own CA answers it, or another machine is a client of its etcd. */
async function isClusterAlive({ host, facts }: InspectedHost, signal: AbortSignal): Promise<boolean> {
  // Port 2379, established, from an address that is not the socket's own.
  const findClients = sh`
cat /proc/net/tcp /proc/net/tcp6 2>/dev/null |
  awk '{ split($2, here, ":"); split($3, there, ":") } $4 == "01" && here[2] == "094B" && here[1] "" != there[1] "" { print "alive" }'`
  if (facts.etcd && (await host.run(findClients, { signal })).stdout.includes('alive')) return true
  if (!facts.joined) return false
  const answer = await new Kube(host, 'kubelet').raw('/version', signal).catch((thrown: unknown) => {
    if (thrown instanceof ApiServerDown) return thrown.detail.output ?? ''
    throw thrown
  })
  return /gitVersion|Error from server|must be logged in/.test(answer)
}

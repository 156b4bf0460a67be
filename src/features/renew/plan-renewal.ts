import { INSPECTED, type Cluster } from '../../cluster/cluster.js'
import { certificatesOf, expiryFailure, isFatal } from '../../cluster/expiry.js'
import { identityOf, isMember, refuseOtherMember } from '../../cluster/ownership.js'
import { wrongClock } from '../../cluster/preflight/checks.js'
import { refuseOpenTransaction } from '../../cluster/transaction/record.js'
import { asFailure, Failure } from '../../core/failure.js'
import { done, skipped, type Step } from '../../engine/step.js'
import { controlPlaneRenewal, externalEtcdRenewal, kubeletRenewal, type Renewal } from './renewals.js'

export type HostRenewal = Partial<Record<'etcd' | 'controlPlane' | 'kubelet', Renewal>>

/** Finds what there is to renew on each host, and refuses what cannot be. It needs no API server. */
export function planRenewal(cluster: Cluster): Step<HostRenewal> {
  return {
    name: 'Check the certificates',
    readOnly: true,
    hosts: cluster.loginHosts,
    afterAll: [INSPECTED],
    async check(context) {
      const { host: name, signal } = context
      const [own, all] = [context.resultOf(INSPECTED), context.resultsOf(INSPECTED)]
      const first = cluster.controlPlanes.map((one) => all.get(one)?.facts).find((facts) => facts?.joined)
      if (!first) return skipped('no control plane was found')
      refuseOtherMember(own.facts, cluster.name, identityOf(first))
      if (!isMember(own.facts)) return skipped('it has not joined')
      const clock = wrongClock(own)
      if (clock) throw new Failure(clock.found, { fix: clock.fix })
      const expiredCa = expiryFailure([[name, own]], { caOnly: true })
      if (expiredCa) throw expiredCa
      if (!cluster.targets.includes(name)) return done({}, 'left out by `limit`')
      const planning = { cluster, own, hosts: [...all.values()], signal }
      const [etcd, controlPlane] = [await externalEtcdRenewal(planning), await controlPlaneRenewal(planning)]
      return done({ etcd, controlPlane, kubelet: kubeletRenewal(planning) })
    },
  }
}

/** The control planes and etcd hosts that could not be logged in to. */
export function unreachedOf({ controlPlanes, etcdHosts, fleet, run }: Cluster): string[] {
  return [...new Set([...controlPlanes, ...etcdHosts])].filter(
    (name) => !run.results.has(INSPECTED, name) && !fleet.isMissing(name),
  )
}

/** Why no host could be seen to come back. What has expired is renewed even so, as `rollback` and `restore` need that. */
export async function findObstacle(cluster: Cluster): Promise<Failure | undefined> {
  const { run, etcdHosts, controlPlanes, targets, signal } = cluster
  const hosts = run.results.byHost(INSPECTED)
  for (const host of hosts.values()) {
    const open = await refuseOpenTransaction(host, signal).catch(asFailure)
    if (open) return open
  }
  if (run.results.allOf(planRenewal).some(({ controlPlane }) => controlPlane && !controlPlane.isDown)) return undefined
  const members = etcdHosts.length > 0 ? etcdHosts : controlPlanes
  const lost = members.filter((name) => {
    const facts = hosts.get(name)?.facts
    if (!facts) return unreachedOf(cluster).includes(name)
    return !targets.includes(name) && certificatesOf(facts, 'stackedEtcd', 'externalEtcd').some(isFatal)
  })
  const left = members.filter((name) => run.results.has(planRenewal, name) && !lost.includes(name))
  if (left.length > lost.length || lost.length === 0) return undefined
  return new Failure(`etcd has no quorum without ${lost.join(', ')}, which this run cannot renew.`, {
    fix: 'Run `renew` again when most members can be logged in to, and without `limit`. If they are gone, run `restore` with a backup.',
  })
}

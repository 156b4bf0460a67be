import { CLUSTER_STATE, INSPECTED, stage, type Cluster } from '../../cluster/cluster.js'
import { healthyMembers, listMembers } from '../../cluster/etcd/members.js'
import { dayOf, firstToExpire, hasExpired } from '../../cluster/expiry.js'
import { leaderOf } from '../../cluster/find-cluster.js'
import { isMember } from '../../cluster/ownership.js'
import { Failure } from '../../core/failure.js'
import { done, RUNNER, skipped, type Step } from '../../engine/step.js'

/** Gives a line for the summary. */
export function readEtcdHealth(cluster: Cluster): Step<string> {
  return {
    name: "Check etcd's health",
    hosts: [RUNNER],
    onFailure: () => 'tolerate',
    async check(context) {
      const { signal } = context
      const host = await cluster.hostOf(leaderOf(cluster, context.resultOf(CLUSTER_STATE)), signal)
      const members = await listMembers(host, signal)
      const healthy = await healthyMembers(host, members, signal)
      for (const member of members) {
        if (!healthy.includes(member))
          cluster.log.warn(`The etcd member ${member.name} at ${member.address} is not healthy.`)
      }
      const line = `${healthy.length} of ${members.length} members healthy`
      return done(line, line)
    },
  }
}

/** Gives the day on which the first certificate of a control plane or an etcd host expires. */
export function readCertificateExpiry({ controlPlanes, etcdHosts }: Cluster): Step<string> {
  return {
    name: "Check the certificates' expiry",
    alwaysShown: true,
    hosts: [...new Set([...controlPlanes, ...etcdHosts])],
    onFailure: () => 'tolerate',
    check(context) {
      const { facts } = context.resultOf(INSPECTED)
      if (!isMember(facts)) return skipped('it has not joined')
      const first = firstToExpire(facts)
      if (!first) throw new Failure("The host's certificates are gone.")
      return done(dayOf(first), `the first ${hasExpired(first) ? 'expired' : 'expires'} on ${dayOf(first)}`)
    },
  }
}

export const reportHealth = stage(({ run: { results }, report }) => {
  const [etcd = 'does not answer'] = results.allOf(readEtcdHealth)
  const [firstExpiry = 'unknown'] = results.allOf(readCertificateExpiry).toSorted()
  report({ details: { etcd, 'Certificates expire': firstExpiry } })
})

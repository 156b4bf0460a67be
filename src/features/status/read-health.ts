import { CLUSTER_STATE, INSPECTED, stage, type Cluster } from '../../cluster/cluster.js'
import { healthyMembers, listMembers } from '../../cluster/etcd/members.js'
import { leaderOf } from '../../cluster/find-cluster.js'
import { Failure } from '../../core/failure.js'
import { done, RUNNER, skipped, type Step } from '../../engine/step.js'
import { readFirstExpiry } from '../../host/certificates.js'

const WARNING_DAYS = 30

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

/** Gives the day on which a control plane's first certificate expires. */
export function readCertificateExpiry({ controlPlanes, log }: Cluster): Step<string> {
  return {
    name: "Check the certificates' expiry",
    hosts: controlPlanes,
    onFailure: () => 'tolerate',
    async check(context) {
      const { host, facts } = context.resultOf(INSPECTED)
      if (!facts.joined) return skipped('it has not joined')
      const first = await readFirstExpiry(host, context.signal)
      if (!first) throw new Failure("The control plane's certificates are gone.")
      const ends = `${first.at < Date.now() ? 'expired' : 'expires'} on ${first.day}`
      if (first.at < Date.now() + WARNING_DAYS * 86_400_000) {
        log.warn(`${first.path} on ${context.host} ${ends}. ${first.fix}`)
      }
      return done(first.day, `the first ${ends}`)
    },
  }
}

export const reportHealth = stage(({ run: { results }, report }) => {
  const [etcd = 'does not answer'] = results.allOf(readEtcdHealth)
  const [firstExpiry = 'unknown'] = results.allOf(readCertificateExpiry).toSorted()
  report({ details: { etcd, 'Certificates expire': firstExpiry } })
})

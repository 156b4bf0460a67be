import { Failure } from '../../core/failure.js'
import type { Log } from '../../core/log.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { healthyMembers, listMembers } from '../../cluster/etcd/members.js'
import { readFirstExpiry } from '../../host/certificates.js'
import type { InspectedHost } from '../../host/node.js'

const WARNING_DAYS = 30

/** Gives a line for the summary. */
export function readEtcdHealth({ host }: InspectedHost, log: Log): Step<string> {
  return {
    name: 'Ask etcd',
    hosts: [RUNNER],
    onFailure: () => 'tolerate',
    async check({ signal }) {
      const members = await listMembers(host, signal)
      const healthy = await healthyMembers(host, members, signal)
      for (const member of members) {
        if (!healthy.includes(member)) log.warn(`The etcd member ${member.name} at ${member.address} is not healthy.`)
      }
      const line = `${healthy.length} of ${members.length} members healthy`
      return done(line, line)
    },
  }
}

/** Gives the day on which a control plane's first certificate expires. */
export function readCertificateExpiry(
  controlPlanes: readonly string[],
  inspect: Step<InspectedHost>,
  log: Log,
): Step<string> {
  return {
    name: 'Read the certificates',
    hosts: controlPlanes,
    onFailure: () => 'tolerate',
    async check(context) {
      const first = await readFirstExpiry(context.resultOf(inspect).host, context.signal)
      if (!first) throw new Failure("The control plane's certificates are gone.")
      const ends = `${first.at < Date.now() ? 'expired' : 'expires'} on ${first.day}`
      if (first.at < Date.now() + WARNING_DAYS * 86_400_000) {
        log.warn(`${first.path} on ${context.host} ${ends}. ${first.fix}`)
      }
      return done(first.day, `the first ${ends}`)
    },
  }
}

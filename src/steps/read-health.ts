import { X509Certificate } from 'node:crypto'
import type { Log } from '../core/log.js'
import { done, RUNNER, type Step } from '../engine/step.js'
import { sh } from '../remote/sh.js'
import { healthyMembers, listMembers } from './etcd/members.js'
import { PKI_DIR } from './host/paths.js'
import type { InspectedHost } from './node.js'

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
  const script = sh`find ${PKI_DIR} -name '*.crt' -exec cat {} +`
  return {
    name: 'Read the certificates',
    hosts: controlPlanes,
    onFailure: () => 'tolerate',
    async check(context) {
      const { stdout } = await context.resultOf(inspect).host.run(script, { signal: context.signal })
      const certificates = stdout.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []
      const first = Math.min(...certificates.map((pem) => Date.parse(new X509Certificate(pem).validTo)))
      const day = new Date(first).toISOString().slice(0, 10)
      if (first < Date.now() + WARNING_DAYS * 86_400_000) {
        log.warn(
          `A certificate on ${context.host} expires on ${day}. \`upgrade\` renews it, as does \`kubeadm certs renew all\`.`,
        )
      }
      return done(day, `the first expires on ${day}`)
    },
  }
}

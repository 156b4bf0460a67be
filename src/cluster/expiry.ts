import type { Log } from '../core/log.js'
import { HOW_TO_RENEW, KUBELET_PKI, type Certificate, type CertificateUser } from '../host/certificates.js'
import type { Facts } from '../host/facts.js'
import { CertificateExpired } from './kube/kube.js'

type Hosts = Iterable<readonly [string, { facts: Facts }]>

const HOW_TO_REPLACE =
  '`renew` cannot replace a CA, and nothing that it has signed outlasts it. `rebuild` makes a cluster with a new one. ' +
  'To keep this cluster, see https://kubernetes.io/docs/tasks/tls/manual-rotation-of-ca-certificates/'

export const hasExpired = ({ expiresAt }: Certificate): boolean => expiresAt < Date.now()
export const isDue = ({ dueAt }: Certificate): boolean => dueAt < Date.now()
export const isFatal = (certificate: Certificate): boolean => certificate.isVital && hasExpired(certificate)
export const dayOf = ({ expiresAt }: Certificate): string => new Date(expiresAt).toISOString().slice(0, 10)

/** Those that the host uses as a member, or that these parts of it do. Other files at their paths are not ours. */
export function certificatesOf(
  { certificates, joined, mark, etcd }: Facts,
  ...users: CertificateUser[]
): Certificate[] {
  const controlPlane = joined && mark?.controlPlane
  const runs = { controlPlane, stackedEtcd: controlPlane && !mark.externalEtcd, externalEtcd: etcd === 'in-use' }
  return certificates
    .filter(({ user }) => (user === 'kubelet' ? joined : runs[user]) && (users.length === 0 || users.includes(user)))
    .toSorted((a, b) => a.expiresAt - b.expiresAt)
}

/** The next of a control plane's or an etcd host's to expire. Kubelets see to their own. */
export const firstToExpire = (facts: Facts): Certificate | undefined =>
  certificatesOf(facts, 'controlPlane', 'stackedEtcd', 'externalEtcd')[0]

function describe(hosts: Hosts, matters: (one: Certificate) => boolean): { message: string; fix: string } | undefined {
  const found = [...hosts].flatMap(([host, { facts }]) =>
    certificatesOf(facts).flatMap((one) => (matters(one) ? { ...one, host } : [])),
  )
  const [first] = found.toSorted((a, b) => a.expiresAt - b.expiresAt)
  if (!first) return undefined
  const isOver = hasExpired(first)
  const names = [...new Set(found.filter((one) => hasExpired(one) === isOver).map(({ host }) => host))].join(', ')
  const what = `${first.isCa ? 'CA certificates' : 'Certificates'} on ${names} ${isOver ? 'have expired' : 'expire soon'}`
  const when = `${isOver ? 'expired' : 'expires'} on ${dayOf(first)}`
  return {
    message: `${what}. The first, ${first.path} on ${first.host}, ${when}.`,
    fix: first.isCa ? HOW_TO_REPLACE : HOW_TO_RENEW,
  }
}

/** If any of these hosts cannot work for a certificate that has expired. */
export function expiryFailure(hosts: Hosts, { caOnly = false } = {}): CertificateExpired | undefined {
  const found = describe(hosts, (one) => one.isCa && isFatal(one)) ?? (caOnly ? undefined : describe(hosts, isFatal))
  return found && new CertificateExpired(found.message, { fix: found.fix })
}

/** Nothing verifies a kubelet's self-signed certificate, so its end is no news. */
export function warnOfExpiry(hosts: Hosts, log: Log): void {
  for (const isCa of [true, false]) {
    const found = describe(hosts, (one) => one.isCa === isCa && isDue(one) && one.path !== KUBELET_PKI.selfSigned)
    if (found) log.warn(`${found.message} ${found.fix}`)
  }
}

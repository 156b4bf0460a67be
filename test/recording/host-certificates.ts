import { certificate } from './certificate.js'
import { ETCD_PKI, PKI, type Machine } from './machine.js'

export const KUBELET_CLIENT = '/var/lib/kubelet/pki/kubelet-client-current.pem'

const changed = new WeakMap<Machine, Map<string, string>>()
const encoded = new Map<string, string>()

/** By path, the day as YYMMDD on which each expires. A test may change them, and add others. */
export function expiriesOf(machine: Machine): Map<string, string> {
  const { joined, mark, files } = machine
  const days = (mark && changed.get(machine)) ?? new Map<string, string>()
  changed.set(machine, days)
  const etcd = ['etcd/ca', 'etcd/server', 'etcd/peer', 'apiserver-etcd-client']
  const own = ['ca', 'front-proxy-ca', 'apiserver', ...(mark?.externalEtcd ? ['apiserver-etcd-client'] : etcd)]
  const paths = [
    ...(joined ? [KUBELET_CLIENT] : []),
    ...(joined && mark?.controlPlane ? [...own.map((name) => `${PKI}/${name}.crt`), '/etc/kubernetes/admin.conf'] : []),
    ...(files.has(`${PKI}/kept-ca.crt`) ? [`${PKI}/kept-ca.crt`] : []),
    ...(files.has(`${ETCD_PKI}/in-use`) ? etcd.map((name) => `${ETCD_PKI}/${name}.crt`) : []),
  ]
  for (const path of paths) if (!days.has(path)) days.set(path, /ca\.crt|kubelet/.test(path) ? '390101' : '310101')
  return days
}

/** By default all but the CAs. The clock of the tests stands at 300101. */
export function expire(machine: Machine, day: string, paths = /(?<!ca\.crt)$/): void {
  const days = expiriesOf(machine)
  for (const path of days.keys()) if (paths.test(path)) days.set(path, day)
}

/** The facts about them. */
export function describeCertificates(machine: Machine): string {
  const lines = [...expiriesOf(machine)].map(([path, day]) => {
    if (!encoded.has(day)) encoded.set(day, btoa(certificate('any', day)))
    const hasKey = !path.endsWith('ca.crt') || machine.files.has(path.replace(/crt$/, 'key'))
    return `certificate ${path} ${hasKey ? 'yes' : 'no'} ${encoded.get(day)}\n`
  })
  return lines.join('')
}

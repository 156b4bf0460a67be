import { X509Certificate } from 'node:crypto'
import { commonName, der, fieldsOf, signCertificate } from '../../src/core/x509.js'
import { DAY_MS } from '../e2e/day-two/renew.js'
import type { LabHost } from '../lab/lab.js'

const PEM = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----\n/
const EMBEDDED = /(?<=client-certificate-data: ).+/
const FOLDERS = '/etc/kubernetes /etc/etcd-external /var/lib/kubelet/pki'

export const dayIn = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10)
const timeIn = (days: number) =>
  der(0x17, new Date(Date.now() + days * DAY_MS).toISOString().replace(/^..|[-T:]|\.\d+/g, ''))

/** By path, all files that have a certificate or a key. */
export async function pkiOf(host: LabHost): Promise<Map<string, string>> {
  const names = "-name '*.crt' ! -name 'kept-*' -o -name '*.key' -o -name '*.conf' -o -name '*-current.pem'"
  const print = `for path in $(find ${FOLDERS} ${names} 2>/dev/null | sort); do echo "$path $(base64 -w 0 $path)"; done`
  const lines = (await host.check(print)).split('\n').map((line) => line.split(' '))
  return new Map(lines.map(([path, data]) => [path!, atob(data!)]))
}

/** Signs the hosts' certificates again, less the CAs', as if they were good for a year that ends in so many days. */
export async function age(hosts: readonly LabHost[], days: number, only = /./): Promise<void> {
  const files = await Promise.all(hosts.map(pkiOf))
  const cas = files.flatMap((pki) =>
    [...pki].flatMap(([path, key]) =>
      path.endsWith('ca.key') ? { key, ...fieldsOf(pki.get(path.replace(/key$/, 'crt'))!) } : [],
    ),
  )
  function redate(pem: string): string {
    const { issuer } = new X509Certificate(pem)
    // The key of a kubelet's own CA is thrown away, and nothing checks that signature.
    const ca = cas.find(({ subject }) => subject.includes(issuer.slice(3))) ?? {
      ...cas[0]!,
      subject: commonName(issuer.slice(3)),
    }
    return signCertificate({ ...fieldsOf(pem), validity: der(0x30, timeIn(days - 365), timeIn(days)) }, ca, ca.key)
  }
  for (const [index, host] of hosts.entries()) {
    const writes = [...files[index]!].flatMap(([path, text]) => {
      if (path.endsWith('ca.crt') || !only.test(path)) return []
      const aged = text.replace(PEM, redate).replace(EMBEDDED, (data) => btoa(redate(atob(data))))
      return aged === text ? [] : `echo ${btoa(aged)} | base64 -d >${path}\n`
    })
    await host.check('sh -e', { input: writes.join('') })
  }
}

import { X509Certificate } from 'node:crypto'
import { sh } from '../remote/sh.js'
import { ETCD_PKI_DIR, KUBELET_KUBECONFIG, PKI_DIR } from './paths.js'

const API_CERTIFICATES = ['apiserver', 'apiserver-kubelet-client', 'apiserver-etcd-client', 'front-proxy-client']
const ETCD_CERTIFICATES = ['etcd/server', 'etcd/peer', 'etcd/healthcheck-client']
/** kubeadm makes these for each control plane, and renews them. */
export const HOST_CERTIFICATES = [...API_CERTIFICATES, ...ETCD_CERTIFICATES]
/** The kubeconfigs under /etc/kubernetes that hold a certificate which kubeadm renews. */
export const KUBECONFIGS = ['admin', 'super-admin', 'controller-manager', 'scheduler'].map((name) => `${name}.conf`)

export const KUBELET_PKI = {
  client: '/var/lib/kubelet/pki/kubelet-client-current.pem',
  server: '/var/lib/kubelet/pki/kubelet-server-current.pem',
  selfSigned: '/var/lib/kubelet/pki/kubelet.crt',
}

const inFolder = (dir: string, names: readonly string[]): string[] => names.map((name) => `${dir}/${name}.crt`)

/** Where each part of a cluster has its certificates. */
const PATHS = {
  controlPlane: [
    ...inFolder(PKI_DIR, ['ca', 'front-proxy-ca', 'etcd/ca', 'kept-ca', ...API_CERTIFICATES]),
    ...KUBECONFIGS.map((name) => `/etc/kubernetes/${name}`),
  ],
  stackedEtcd: inFolder(PKI_DIR, ETCD_CERTIFICATES),
  externalEtcd: inFolder(ETCD_PKI_DIR, ['etcd/ca', 'etcd/server', 'etcd/peer', 'apiserver-etcd-client']),
  kubelet: [...Object.values(KUBELET_PKI), KUBELET_KUBECONFIG],
}
export type CertificateUser = keyof typeof PATHS

/** The cluster runs without these. */
const DISPENSABLE = /kept-ca|super-admin|healthcheck|kubelet-server|kubelet\.crt/
const WARNING_MS = 60 * 86_400_000

export const HOW_TO_RENEW = 'Run `renew`, which also works once they have expired, and gives a new kubeconfig.'

export interface Certificate {
  path: string
  user: CertificateUser
  pem: string
  expiresAt: number
  /** From then on it should be replaced. */
  dueAt: number
  isVital: boolean
  isCa: boolean
  /** There is a file NAME.key beside NAME.crt. */
  hasKey: boolean
}

/** Prints the facts `certificate PATH HAS_KEY BASE64`, of the first certificate in each file, and no key. */
export const printCertificates = sh`
for path in ${Object.values(PATHS).flat()}; do
  [ -s "$path" ] || continue
  if [ -s "\${path%.crt}.key" ]; then key=yes; else key=no; fi
  echo "certificate $path $key $(awk '/-END CERT/ { exit } inside { printf "%s", $1 } /-BEGIN CERT/ { inside = 1 }
    $1 == "client-certificate-data:" { print $2; exit }' "$path")"
done`

/** Leaves out what cannot be read, which must not keep `down` from a host. */
export function parseCertificates(output: string): Certificate[] {
  return [...output.matchAll(/(?<=^|\n)certificate (\S+) (\S+) (\S+)/g)].flatMap(([, path = '', key, data = '']) => {
    const user = (Object.keys(PATHS) as CertificateUser[]).find((one) => PATHS[one].includes(path))
    const certificate = readCertificate(data)
    // One that the kubelet did not sign for itself is the user's.
    if (!user || !certificate || (path === KUBELET_PKI.selfSigned && !/-ca@\d+$/.test(certificate.issuer))) return []
    const expiresAt = Date.parse(certificate.validTo)
    // A kubelet replaces these by itself, before nine tenths of their time are over.
    const lead = path.endsWith('-current.pem') ? (expiresAt - Date.parse(certificate.validFrom)) / 10 : WARNING_MS
    const kind = { isVital: !DISPENSABLE.test(path), isCa: path.endsWith('ca.crt'), hasKey: key === 'yes' }
    return { path, user, pem: String(certificate), expiresAt, dueAt: expiresAt - lead, ...kind }
  })
}

function readCertificate(base64: string): X509Certificate | undefined {
  try {
    return new X509Certificate(Buffer.from(base64, 'base64'))
  } catch {
    return undefined
  }
}

/** Whether Go refused a certificate that has expired by the runner's clock too. If not, the host's clock is wrong. */
export function reportsExpiry(output: string): boolean {
  const end = /x509: certificate has expired.* is after (\d[\dT:+-]*Z?)/.exec(output)?.[1]
  return end !== undefined && Date.parse(end) < Date.now()
}

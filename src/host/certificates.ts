import { X509Certificate } from 'node:crypto'
import type { Host } from '../remote/host.js'
import { sh } from '../remote/sh.js'
import { PKI_DIR } from './paths.js'

const CA_CERTIFICATES = ['ca', 'front-proxy-ca', 'etcd/ca']
/** kubeadm makes these for each control plane, and renews them. */
export const HOST_CERTIFICATES = [
  ...['apiserver', 'apiserver-kubelet-client', 'apiserver-etcd-client', 'front-proxy-client'],
  ...['etcd/server', 'etcd/peer', 'etcd/healthcheck-client'],
]
/** The kubeconfigs under /etc/kubernetes that hold a certificate which kubeadm renews. */
export const KUBECONFIGS = ['admin', 'super-admin', 'controller-manager', 'scheduler'].map((name) => `${name}.conf`)

export const HOW_TO_RENEW =
  'Run `kubeadm certs renew all` on each control plane, and reboot them one at a time. `status` then gives a new kubeconfig.'
const HOW_TO_REPLACE = 'Nothing renews a CA certificate. Rotate it by hand, or replace the cluster with `rebuild`.'

export interface Expiry {
  path: string
  at: number
  day: string
  fix: string
}

/** Of the certificates that a control plane needs, the one that expires first. */
export async function readFirstExpiry(host: Host, signal: AbortSignal): Promise<Expiry | undefined> {
  const script = sh`
for path in ${[...CA_CERTIFICATES, ...HOST_CERTIFICATES].map((name) => `${PKI_DIR}/${name}.crt`)}; do
  [ ! -s "$path" ] || echo "$path $(sed -n '/BEGIN CERTIFICATE/,/END CERTIFICATE/p' "$path" | base64 -w 0)"
done
for path in ${KUBECONFIGS.map((name) => `/etc/kubernetes/${name}`)}; do
  [ ! -s "$path" ] || sed -n "s,^ *client-certificate-data: *,$path ,p" "$path"
done`
  const { stdout } = await host.run(script, { signal })
  return [...stdout.matchAll(/^(\S+) (\S+)$/gm)]
    .map(([, path = '', pem = '']): Expiry => {
      const certificate = new X509Certificate(Buffer.from(pem, 'base64'))
      const at = Date.parse(certificate.validTo)
      const day = new Date(at).toISOString().slice(0, 10)
      return { path, at, day, fix: certificate.ca ? HOW_TO_REPLACE : HOW_TO_RENEW }
    })
    .toSorted((a, b) => a.at - b.at)[0]
}

/** Whether Go refused a certificate that has expired by the runner's clock too. If not, the host's clock is wrong. */
export function reportsExpiry(output: string): boolean {
  const end = /x509: certificate has expired.* is after (\d[\dT:+-]*Z?)/.exec(output)?.[1]
  return end !== undefined && Date.parse(end) < Date.now()
}

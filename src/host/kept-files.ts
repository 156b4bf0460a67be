import { sh } from '../remote/sh.js'
import type { Certificate } from './certificates.js'
import type { HostFile } from './files.js'
import { ADMIN_KUBECONFIG, PATCHES_DIR, PKI_DIR } from './paths.js'

/** What `rebuild.keep-ca` has in a control plane's PKI folder. All control planes share these, and kubeadm ignores them. */
export const KEPT_FILES = {
  /** The CA that kubeconfigs trust. The API server does not, as it once signed nodes' certificates. */
  caCert: 'kept-ca.crt',
  caKey: 'kept-ca.key',
  /** Signs the certificates in admin kubeconfigs, and nothing else. */
  adminCaKey: 'kept-admin-ca.key',
  /** Admins' certificates from before there was such a key. */
  admins: 'kept-admins.crt',
  clients: 'kept-clients.crt',
  serverCert: 'kept-server.crt',
  serverKey: 'kept-server.key',
} as const

export const keptPath = (file: keyof typeof KEPT_FILES): string => `${PKI_DIR}/${KEPT_FILES[file]}`

/** The kubeadm patch for a control plane that is given these files. Of two values of a flag, the last counts. */
export function keptCaPatch(files: readonly HostFile[]): HostFile[] {
  if (!files.some(({ path }) => path === keptPath('serverCert'))) return []
  const patch = [
    `--tls-sni-cert-key=${keptPath('serverCert')},${keptPath('serverKey')}`,
    `--client-ca-file=${keptPath('clients')}`,
  ].map((value) => ({ op: 'add', path: '/spec/containers/0/command/-', value }))
  return [{ path: `${PATCHES_DIR}/kube-apiserver+json.json`, content: JSON.stringify(patch) }]
}

/** admin.conf's certificate, if kubeconfigs hold that very one, as they do until there is a kept CA. */
export function handedOutAdmin(certificates: readonly Certificate[]): string {
  const pemAt = (path: string): string | undefined => certificates.find((one) => one.path === path)?.pem
  return pemAt(keptPath('caCert')) ? '' : (pemAt(ADMIN_KUBECONFIG) ?? '')
}

/** Goes before kubeadm renews admin.conf, whose certificate lives on in the kubeconfigs that were handed out. */
export const rememberAdmin = sh`
if [ -s ${ADMIN_KUBECONFIG} ] && [ ! -e ${keptPath('caCert')} ]; then
  sed -n 's/^ *client-certificate-data: *//p' ${ADMIN_KUBECONFIG} | base64 -d >>${keptPath('admins')}
fi`

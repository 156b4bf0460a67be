import { createPublicKey, X509Certificate } from 'node:crypto'
import { commonName, fieldsOf, LAST_CA, newKeyPair, serverExtensions, signCertificate, spkiOf } from '../core/x509.js'
import type { HostFile } from '../host/files.js'
import { KEPT_FILES, keptPath } from '../host/kept-files.js'
import { SERVER_NAME } from './kubeconfig/merge.js'

/*
 * kubeadm's CA signs admins and nodes alike, so with `rebuild.keep-ca` each cluster still gets a new one. The kept CA
 * only vouches for that to kubeconfigs, and admins have a CA of their own. The two must stay apart: were the API server
 * to trust the first, an old node could show its own certificate with the one that vouched for its CA.
 */

/** What passes from a cluster to the one that replaces it, in PEM. */
export interface KeptCa {
  caCert: string
  caKey: string
  /** Unset for a cluster that was built without `keep-ca`. */
  adminCaKey?: string
  admins: readonly string[]
}

const ADMIN_CA = { subject: commonName('k8s-bootstrap-admins'), extensions: LAST_CA }

const endOf = (certificate: string): number => Date.parse(new X509Certificate(certificate).validTo)

/** admin.conf's certificate as later clusters will accept it: for the same key, user and time. */
export function asKeptAdmin(certificate: string, adminCaKey: string): string {
  return signCertificate(fieldsOf(certificate), ADMIN_CA, adminCaKey)
}

/** The files by which a new cluster, whose own CA is `own`, works with the kubeconfigs of those before it. */
export function keptFilesFor(own: Pick<KeptCa, 'caCert' | 'caKey'>, kept: KeptCa = { ...own, admins: [] }): HostFile[] {
  const [ownCa, keptCa] = [fieldsOf(own.caCert), fieldsOf(kept.caCert)]
  const { validity } = ownCa
  // RSA, so that a kubeconfig that is fetched twice is the same.
  const adminCaKey = kept.adminCaKey ?? newKeyPair('rsa').key
  const adminCa = { ...ADMIN_CA, validity, publicKey: spkiOf(createPublicKey(adminCaKey)) }
  const admins = kept.admins.filter((admin) => endOf(admin) > Date.now()).join('')
  const { key: serverKey, publicKey } = newKeyPair('ec')
  const server = {
    validity,
    subject: commonName('kube-apiserver'),
    publicKey,
    extensions: serverExtensions(SERVER_NAME),
  }
  // With its name and key unchanged, it serves the kubeconfigs that hold its earlier certificate too.
  const endsSoon = endOf(kept.caCert) - Date.now() < (endOf(own.caCert) - Date.now()) / 5
  const contents: Record<keyof typeof KEPT_FILES, string> = {
    caCert: endsSoon
      ? signCertificate({ ...keptCa, validity }, keptCa, kept.caKey)
      : String(new X509Certificate(kept.caCert)),
    caKey: kept.caKey,
    adminCaKey,
    admins,
    // Go accepts a certificate that is itself in the list, and none that it signs.
    clients: `${own.caCert.trim()}\n${signCertificate(adminCa, adminCa, adminCaKey)}${admins}`,
    // Pods ask for this name too, and need only the first.
    serverCert: signCertificate(server, ownCa, own.caKey) + signCertificate(ownCa, keptCa, kept.caKey),
    serverKey,
  }
  return (Object.keys(contents) as (keyof typeof KEPT_FILES)[])
    .filter((file) => contents[file])
    .map((file) => ({ path: keptPath(file), content: contents[file], mode: file.endsWith('Key') ? '600' : '644' }))
}

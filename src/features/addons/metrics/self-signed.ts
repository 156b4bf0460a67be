import { commonName, newKeyPair, NO_EXPIRY, serverExtensions, signCertificate } from '../../../core/x509.js'

/** In PEM, for a server whose client trusts this one certificate. Nobody would be there to renew it, so it never ends. */
export function selfSigned(host: string): { cert: string; key: string } {
  const { key, publicKey } = newKeyPair('ec')
  const fields = { validity: NO_EXPIRY, subject: commonName(host), publicKey, extensions: serverExtensions(host) }
  return { cert: signCertificate(fields, fields, key), key }
}

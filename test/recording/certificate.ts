import { createHash, createPrivateKey, createPublicKey, sign, X509Certificate } from 'node:crypto'
import { der } from '../../src/core/x509.js'

const hex = (text: string) => Buffer.from(text, 'hex')
const ED25519 = hex('300506032b6570')
const COMMON_NAME = hex('0603550403')
const PKCS8_BEFORE_SEED = hex('302e020100300506032b657004220420')

/** A self-signed certificate that follows from its arguments alone. `expires` is YYMMDD. */
export function certificate(subject: string, expires = '390101'): string {
  const seed = createHash('sha256').update(subject).digest()
  const key = createPrivateKey({ key: Buffer.concat([PKCS8_BEFORE_SEED, seed]), format: 'der', type: 'pkcs8' })
  const name = der(0x30, der(0x31, der(0x30, COMMON_NAME, der(0x0c, subject))))
  const validity = der(0x30, der(0x17, '200101000000Z'), der(0x17, `${expires}000000Z`))
  const publicKey = createPublicKey(key).export({ format: 'der', type: 'spki' })
  const body = der(0x30, hex('020101'), ED25519, name, validity, name, publicKey)
  return new X509Certificate(der(0x30, body, ED25519, der(0x03, hex('00'), sign(null, body, key)))).toString()
}

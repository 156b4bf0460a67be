import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto'

const hex = (text: string): Buffer => Buffer.from(text, 'hex')
const ECDSA_WITH_SHA256 = hex('300a06082a8648ce3d040302')
const [VERSION_3, SERIAL] = [hex('a003020102'), hex('020101')]
const [COMMON_NAME, ALTERNATIVE_NAME] = [hex('0603550403'), hex('0603551d11')]

/** One value of DER, of up to 64 KiB. */
export function der(tag: number, ...parts: (Buffer | string)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)))
  const { length } = body
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 0xff]
  return Buffer.concat([Buffer.from([tag, ...size]), body])
}

const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts)

/** In PEM, for a server whose client trusts this one certificate. Nobody would be there to renew it, so it never ends. */
export function selfSigned(host: string): { cert: string; key: string } {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const name = sequence(der(0x31, sequence(COMMON_NAME, der(0x0c, host))))
  const validity = sequence(der(0x17, '200101000000Z'), der(0x18, '99991231235959Z'))
  const extensions = der(0xa3, sequence(sequence(ALTERNATIVE_NAME, der(0x04, sequence(der(0x82, host))))))
  const spki = publicKey.export({ format: 'der', type: 'spki' })
  const body = sequence(VERSION_3, SERIAL, ECDSA_WITH_SHA256, name, validity, name, spki, extensions)
  const signed = sequence(body, ECDSA_WITH_SHA256, der(0x03, hex('00'), sign('sha256', body, privateKey)))
  const key = privateKey.export({ format: 'pem', type: 'pkcs8' }).toString()
  return { cert: new X509Certificate(signed).toString(), key }
}

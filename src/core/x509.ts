import { createHash, createPrivateKey, generateKeyPairSync, sign, X509Certificate, type KeyObject } from 'node:crypto'

/* Node reads certificates, but cannot make one. Keys and certificates go in and out in PEM. */

const hex = (text: string): Buffer => Buffer.from(text, 'hex')
const VERSION_3 = hex('a003020102')
const COMMON_NAME = hex('0603550403')
const [RSA_WITH_SHA256, ECDSA_WITH_SHA256] = [hex('300d06092a864886f70d01010b0500'), hex('300a06082a8648ce3d040302')]
/** The last number of each extension's identifier, after 2.5.29. */
const EXTENSIONS = { keyId: 14, usage: 15, names: 17, constraints: 19, issuerKeyId: 35, purpose: 37 }

/** One value of DER, of up to 64 KiB. */
export function der(tag: number, ...parts: (Buffer | string)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)))
  const { length } = body
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 0xff]
  return Buffer.concat([Buffer.from([tag, ...size]), body])
}

const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts)

/** What follows the tag and the length of the first value. */
function contentOf(bytes: Buffer): Buffer {
  const size = bytes.readUInt8(1)
  const more = Math.max(0, size - 128)
  return bytes.subarray(2 + more, 2 + more + (more ? bytes.readUIntBE(2, more) : size))
}

/** The values inside one. */
export function derParts(value: Buffer): Buffer[] {
  const parts = []
  for (let rest = contentOf(value); rest.length > 0;) {
    const content = contentOf(rest)
    const end = content.byteOffset - rest.byteOffset + content.length
    parts.push(rest.subarray(0, end))
    rest = rest.subarray(end)
  }
  return parts
}

const idOf = (name: keyof typeof EXTENSIONS): Buffer => der(0x06, Buffer.from([0x55, 0x1d, EXTENSIONS[name]]))
const extension = (name: keyof typeof EXTENSIONS, value: Buffer): Buffer => sequence(idOf(name), der(0x04, value))
const isExtension = (name: keyof typeof EXTENSIONS) => (one: Buffer) => derParts(one)[0]!.equals(idOf(name))

/** What a certificate says of its subject, each part in DER. */
export interface CertificateFields {
  validity: Buffer
  subject: Buffer
  publicKey: Buffer
  extensions: readonly Buffer[]
}

export const NO_EXPIRY = sequence(der(0x17, '200101000000Z'), der(0x18, '99991231235959Z'))
export const commonName = (name: string): Buffer => sequence(der(0x31, sequence(COMMON_NAME, der(0x0c, name))))
/** For a CA that signs no other CA. */
export const LAST_CA = [extension('constraints', hex('30060101ff020100')), extension('usage', hex('03020204'))]
export const serverExtensions = (host: string): Buffer[] => [
  extension('names', sequence(der(0x82, host))),
  extension('purpose', hex('300a06082b06010505070301')),
]

export function fieldsOf(certificate: string): CertificateFields {
  const parts = derParts(derParts(new X509Certificate(certificate).raw)[0]!)
  // Version 1 does not state its version.
  const [validity, subject, publicKey] = parts.slice(parts[0]![0] === 0xa0 ? 4 : 3) as [Buffer, Buffer, Buffer]
  const extensions = parts.filter(([tag]) => tag === 0xa3).flatMap((list) => derParts(contentOf(list)))
  return { validity, subject, publicKey, extensions }
}

/** With an RSA key, the same arguments give the same certificate. */
export function signCertificate(
  { validity, subject, publicKey, extensions }: CertificateFields,
  issuer: Pick<CertificateFields, 'subject' | 'extensions'>,
  issuerKey: string,
): string {
  const key = createPrivateKey(issuerKey)
  const algorithm = key.asymmetricKeyType === 'rsa' ? RSA_WITH_SHA256 : ECDSA_WITH_SHA256
  // Each of kubeadm's CAs has the same name, so OpenSSL needs this to tell them apart.
  const issuerKeyId = issuer.extensions
    .filter(isExtension('keyId'))
    .map((one) => extension('issuerKeyId', sequence(der(0x80, contentOf(contentOf(derParts(one).at(-1)!))))))
  const all = [...extensions.filter((one) => !isExtension('issuerKeyId')(one)), ...issuerKeyId]
  const rest = Buffer.concat([algorithm, issuer.subject, validity, subject, publicKey, der(0xa3, sequence(...all))])
  const serial = der(0x02, hex('01'), createHash('sha256').update(rest).digest().subarray(0, 16))
  const body = sequence(VERSION_3, serial, rest)
  return new X509Certificate(sequence(body, algorithm, der(0x03, hex('00'), sign('sha256', body, key)))).toString()
}

export const spkiOf = (key: KeyObject): Buffer => key.export({ format: 'der', type: 'spki' })

export function newKeyPair(type: 'ec' | 'rsa'): { key: string; publicKey: Buffer } {
  const { publicKey, privateKey } =
    type === 'ec'
      ? generateKeyPairSync('ec', { namedCurve: 'P-256' })
      : generateKeyPairSync('rsa', { modulusLength: 2048 })
  return { key: privateKey.export({ format: 'pem', type: 'pkcs8' }).toString(), publicKey: spkiOf(publicKey) }
}

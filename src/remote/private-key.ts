import { createPrivateKey, generateKeyPairSync, randomBytes, type KeyObject } from 'node:crypto'
import ssh2 from 'ssh2'
import { BadInput } from '../core/bad-input.js'

/** Sixteen times the largest RSA key that OpenSSH makes. */
const MAX_KEY_CHARACTERS = 256 * 1024
const ED25519 = 'ssh-ed25519'
const SSH_CURVES = ['prime256v1', 'secp384r1', 'secp521r1']
const PUBLIC_KEY = /BEGIN [A-Z0-9 ]{0,20}(PUBLIC KEY|CERTIFICATE)|\b(ssh|ecdsa|sk)-[\w@.-]{1,60}\s+AAAA/

const REFUSALS = {
  empty: [
    'The private key is empty.',
    'Check the name of the secret or file. In a workflow, pull requests from forks get no secrets.',
  ],
  tooLarge: ['This is far too large for a private key (the limit is 256 KiB).', 'Give the key alone.'],
  public: ['This is a public key.', 'Give the private key: the file of the same name without ".pub".'],
  notAKey: ['This is not a private key.', 'Give the whole text of the key, with its BEGIN and END lines.'],
  putty: ["This key is in PuTTY's format.", 'Convert it: puttygen KEY.ppk -O private-openssh -o KEY'],
  damaged: ['The private key is damaged or truncated.', 'Copy it again, from its BEGIN line to its END line.'],
  locked: ['The private key needs a passphrase.', 'Set `ssh-passphrase`.'],
  wrongPassphrase: ['The passphrase does not open the private key.', 'Check `ssh-passphrase`.'],
  cipher: [
    'The private key uses a cipher that is not supported.',
    'Encrypt it anew: ssh-keygen -p -Z aes256-ctr -f KEY',
  ],
  type: ['This type of key is not supported.', 'Use an ed25519, ECDSA or RSA key, such as from ssh-keygen -t ed25519.'],
} as const

type HttpError = keyof typeof REFUSALS

/** Gives an unencrypted key that ssh2 accepts. `source` names the input or file for errors. */
export function readPrivateKey(text: string, passphrase: string | undefined, source: string): string {
  const key = openKey(text, passphrase || undefined)
  if (typeof key !== 'string') return encodeForSsh2(key)
  const [message, fix] = REFUSALS[key]
  throw new BadInput({ key: source, message, fix })
}

/** The file of a security key only says where the key is. Undefined for any other text. */
export function readSecurityKey(pasted: string): string | undefined {
  if (pasted.length > MAX_KEY_CHARACTERS) return undefined
  const inside = /BEGIN OPENSSH PRIVATE KEY ?-+([^-]*)-+ ?END/.exec(pasted.replace(/\\+[nr]/g, ' '))?.[1] ?? ''
  const body = Buffer.from(inside, 'base64')
  const isOne = /sk-(ssh-ed25519|ecdsa-sha2-nistp256)@openssh\.com/.test(body.toString('latin1'))
  return isOne ? armour('OPENSSH PRIVATE KEY', body.toString('base64')) : undefined
}

/** As an identity file, it stands for that key of the agent's. */
export const isPublicKey = (text: string): boolean => /^(ssh|ecdsa|sk)-\S+ AAAA/.test(text)

export const isForOpenSshOnly = (key: string): boolean => isPublicKey(key) || readSecurityKey(key) !== undefined

/** As `TYPE BASE64`, for a key that ssh2 reads. */
export function publicHalfOf(key: string): string | undefined {
  const parsed = ssh2.utils.parseKey(key)
  return parsed instanceof Error ? undefined : `${parsed.type} ${parsed.getPublicSSH().toString('base64')}`
}

/** Makes an ed25519 pair. ssh2's own generator drops leading zero bytes, which spoils one key in 256. */
export function generateKeyPair(): { privateKey: string; publicKey: string } {
  // Asking for text sidesteps a deadlock in Node when a freshly generated KeyObject is exported.
  const { privateKey } = generateKeyPairSync('ed25519', {
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  })
  return encodeEd25519(createPrivateKey(privateKey))
}

function openKey(pasted: string, passphrase: string | undefined): KeyObject | HttpError {
  if (pasted.length > MAX_KEY_CHARACTERS) return 'tooLarge'
  const text = pasted.replace(/\\+[nr]|\u200b/g, ' ').replace(/\s+/g, ' ')
  if (!text.trim()) return 'empty'
  if (text.includes('PuTTY-User-Key-File')) return 'putty'
  const begin = /BEGIN ((?:[A-Z]+ )?PRIVATE KEY) ?-+/.exec(text)
  if (!begin) return PUBLIC_KEY.test(text) ? 'public' : 'notAKey'
  const label = begin[1]!
  const end = text.indexOf(`END ${label}`, begin.index)
  if (end < 0) return 'damaged'
  const inside = text.slice(begin.index + begin[0].length, end)
  const [headers = '', cipher] = /Proc-Type: ?4,ENCRYPTED DEK-Info: ?([\w-]+,[0-9A-Fa-f]+)/.exec(inside) ?? []
  const body = inside.replace(headers, '').replace(/[ -]/g, '')
  const pem = armour(label, body, cipher && `Proc-Type: 4,ENCRYPTED\nDEK-Info: ${cipher}\n\n`)
  const key = label.startsWith('OPENSSH')
    ? openOpenSsh(pem, passphrase)
    : openPem(pem, label.startsWith('ENCRYPTED') || cipher !== undefined, passphrase)
  return typeof key === 'string' || isSupported(key) ? key : 'type'
}

function openOpenSsh(pem: string, passphrase: string | undefined): KeyObject | HttpError {
  try {
    const parsed = ssh2.utils.parseKey(pem, passphrase)
    if (parsed instanceof Error) throw parsed
    return createPrivateKey(parsed.getPrivatePEM())
  } catch (error) {
    const reason = String(error)
    if (/no passphrase given/.test(reason)) return 'locked'
    if (/bad passphrase|unable to authenticate/.test(reason)) return 'wrongPassphrase'
    if (/key type/.test(reason)) return 'type'
    return /cipher|initialization vector|key length/i.test(reason) ? 'cipher' : 'damaged'
  }
}

function openPem(pem: string, encrypted: boolean, passphrase: string | undefined): KeyObject | HttpError {
  if (encrypted && passphrase === undefined) return 'locked'
  try {
    return createPrivateKey({ key: pem, passphrase })
  } catch {
    // These formats have no integrity check, so a wrong passphrase can surface as any decoding error.
    return encrypted ? 'wrongPassphrase' : 'damaged'
  }
}

function isSupported({ asymmetricKeyType: type, asymmetricKeyDetails: details }: KeyObject): boolean {
  return type === 'rsa' || type === 'ed25519' || (type === 'ec' && SSH_CURVES.includes(details?.namedCurve ?? ''))
}

/** ssh2 reads no PKCS#8, and for ed25519 nothing but OpenSSH's format. */
function encodeForSsh2(key: KeyObject): string {
  if (key.asymmetricKeyType === 'ed25519') return encodeEd25519(key).privateKey
  // The trip through JWK turns spelled-out curve parameters, as macOS writes them, into the curve's name.
  const plain = createPrivateKey({ key: key.export({ format: 'jwk' }), format: 'jwk' })
  return plain.export({ type: key.asymmetricKeyType === 'rsa' ? 'pkcs1' : 'sec1', format: 'pem' }).toString()
}

/** The layout is in OpenSSH's PROTOCOL.key. */
function encodeEd25519(key: KeyObject): { privateKey: string; publicKey: string } {
  const { d, x } = key.export({ format: 'jwk' })
  const point = Buffer.from(x!, 'base64url')
  const blob = wireStrings(ED25519, point)
  const check = randomBytes(4)
  const secret = Buffer.concat([
    check,
    check,
    blob,
    wireStrings(Buffer.concat([Buffer.from(d!, 'base64url'), point]), ''),
  ])
  const padding = Buffer.from([1, 2, 3, 4, 5, 6, 7]).subarray(0, (8 - (secret.length % 8)) % 8)
  const file = Buffer.concat([
    Buffer.from('openssh-key-v1\0'),
    wireStrings('none', 'none', ''),
    uint32(1),
    wireStrings(blob, Buffer.concat([secret, padding])),
  ])
  return {
    privateKey: armour('OPENSSH PRIVATE KEY', file.toString('base64')),
    publicKey: `${ED25519} ${blob.toString('base64')}`,
  }
}

function wireStrings(...values: (string | Buffer)[]): Buffer {
  return Buffer.concat(values.flatMap((value) => [uint32(value.length), Buffer.from(value)]))
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function armour(label: string, base64: string, headers = ''): string {
  return `-----BEGIN ${label}-----\n${headers}${base64.replace(/.{1,64}/g, '$&\n')}-----END ${label}-----\n`
}

import { createHash } from 'node:crypto'
import { BadInput } from '../core/bad-input.js'
import { publicKeyText } from './known-hosts.js'

export interface PublicKey {
  /** `TYPE BASE64` */
  key: string
  /** One printable line, perhaps empty. */
  comment: string
}

/** The types that sshd takes by default, and how many fields follow the type's name in a key of each. */
const FIELDS: Readonly<Record<string, number>> = {
  'ssh-ed25519': 1,
  'ssh-rsa': 2,
  'ecdsa-sha2-nistp256': 2,
  'ecdsa-sha2-nistp384': 2,
  'ecdsa-sha2-nistp521': 2,
  'sk-ssh-ed25519@openssh.com': 2,
  'sk-ecdsa-sha2-nistp256@openssh.com': 3,
}
const KEY_START = /(?:^|\s)(?:ssh|ecdsa|sk)-[\w@.-]{1,60}\s+AAAA/
const RFC_4716 = /^-+ ?BEGIN SSH2 PUBLIC KEY ?-+$([^]*?)^-+ ?END SSH2 PUBLIC KEY ?-+$/gm
const MAX_CHARACTERS = 64 * 1024
const MAX_COMMENT = 100

/** No message quotes the text, which may be part of a private key. */
function refuse(message: string, fix = 'Paste the text of the .pub file, such as "ssh-ed25519 AAAA... alice".'): never {
  throw new BadInput({ message, fix })
}

/** Reads keys as people paste them: lines of OpenSSH's, which a mail may have wrapped, or blocks of RFC 4716. */
export function readPublicKeys(pasted: string): PublicKey[] {
  if (pasted.length > MAX_CHARACTERS) refuse('It is over the limit of 64 KiB.')
  if (/PRIVATE KEY|PuTTY-User-Key-File/.test(pasted)) {
    refuse('This is a private key.', 'Give its .pub file. If others could read this spec, replace the key.')
  }
  const text = pasted
    .replaceAll('\u200b', '')
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .join('\n')
  const lines = text
    .replace(RFC_4716, (_, inside: string) => asOpenSshLine(inside))
    .split('\n')
    .filter((line) => /^[^#]/.test(line))
  const keys: PublicKey[] = []
  while (lines.length > 0) keys.push(takeKey(lines))
  return keys
}

function asOpenSshLine(block: string): string {
  const joined = block.replaceAll('\\\n', '')
  const blob = Buffer.from(joined.replace(/^.*:.*/gm, ''), 'base64')
  if (!isWhole(blob)) refuse('The key is damaged, or of a type that is not supported.')
  return `${publicKeyText(blob)} ${/^Comment: *"?(.*?)"?$/im.exec(joined)?.[1] ?? ''}`
}

function takeKey(lines: string[]): PublicKey {
  const line = lines.shift()!
  const [type = '', ...words] = line.split(/\s+/)
  if (!Object.hasOwn(FIELDS, type)) {
    const at = line.search(KEY_START)
    if (at < 0) refuse('This is not a public key.')
    if (at === 0) refuse('This type of key is not supported.', 'Use a plain ed25519, ECDSA or RSA key.')
    refuse(
      'Options before a key, such as from= or command=, are not supported.',
      'Start the line with the type of key.',
    )
  }
  let base64 = ''
  while (base64.length % 4 > 0 || !isWhole(Buffer.from(base64, 'base64'))) {
    if (words.length === 0) words.push(...(lines.shift() ?? '').split(/\s+/))
    const word = words.shift()!
    if (!/^[A-Za-z0-9+/=]+$/.test(word) || base64.length > 8192) refuse('The key is damaged or truncated.')
    base64 += word
  }
  const [key, comment] = [publicKeyText(Buffer.from(base64, 'base64')), words.join(' ')]
  if (!key.startsWith(`${type} `)) refuse('The key is not of the type that stands before it.')
  if (KEY_START.test(comment)) refuse('Several keys are on one line.', 'Give each its own item of the list.')
  return { key, comment: comment.replace(/\p{C}/gu, '').slice(0, MAX_COMMENT).trim() }
}

/** A key is a row of fields, each with its length before it, and the first is its type. */
function isWhole(blob: Buffer): boolean {
  let [at, fields] = [0, 0]
  for (; at + 4 <= blob.length; fields++) at += 4 + blob.readUInt32BE(at)
  return at === blob.length && fields - 1 === FIELDS[publicKeyText(blob).split(' ')[0]!]
}

/** Its comment, and the start of the fingerprint that ssh-keygen -l shows. */
export function describeKey({ key, comment }: PublicKey): string {
  const hash = createHash('sha256')
    .update(key.split(' ')[1] ?? '', 'base64')
    .digest('base64')
  return `${comment} SHA256:${hash.slice(0, 12)}`.trim()
}

import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes, type DecipherGCM } from 'node:crypto'
import { appendFileSync, createReadStream } from 'node:fs'
import { mkdir, open, rename, rm, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { BadInput } from '../../core/bad-input.js'
import { deriveKey, NONCE_BYTES, SALT_BYTES, TAG_BYTES } from '../../core/seal.js'

/*
 *   "k8s-bootstrap backup 1\n"   salt   nonce   key check   checksum of all before it
 *   AES-256-GCM of: the note's length (32 bits, big-endian), the note, the snapshot
 *   GCM's tag, which also covers the first line above
 *
 * The key check and the checksum add no safety. They tell a wrong key from a damaged file.
 */
const FORMAT = 1
const FIRST_LINE = Buffer.from(`k8s-bootstrap backup ${FORMAT}\n`)
const SALT_AT = FIRST_LINE.length
const NONCE_AT = SALT_AT + SALT_BYTES
const KEY_CHECK_AT = NONCE_AT + NONCE_BYTES
const CHECKSUM_AT = KEY_CHECK_AT + 16
const HEADER_BYTES = CHECKSUM_AT + 8
const LENGTH_BYTES = 4
const MOST_NOTE_BYTES = 16 * 1024 * 1024

const keyCheck = (key: Buffer): Buffer => createHmac('sha256', key).update('key check').digest().subarray(0, 16)
const checksum = (bytes: Buffer): Buffer => createHash('sha256').update(bytes).digest().subarray(0, 8)

/** Is read from the file each time, so whoever takes it must check it against `sha256`. */
export interface Snapshot {
  size: number
  sha256: string
  open: () => Readable
}

/** `produce` gives the snapshot, piece by piece. A file that was there stays until the new one is whole. */
export async function writeSealedFile(
  path: string,
  passphrase: string,
  note: string,
  produce: (write: (chunk: Buffer) => void) => Promise<unknown>,
): Promise<void> {
  const noteBytes = Buffer.from(note)
  if (noteBytes.length > MOST_NOTE_BYTES) throw new Error("The cluster's keys and certificates exceed 16 MiB.")
  const [salt, nonce] = [randomBytes(SALT_BYTES), randomBytes(NONCE_BYTES)]
  const key = deriveKey(passphrase, salt)
  const start = Buffer.concat([FIRST_LINE, salt, nonce, keyCheck(key)])
  const header = Buffer.concat([start, checksum(start)])
  const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(header)
  const length = Buffer.alloc(LENGTH_BYTES)
  length.writeUInt32BE(noteBytes.length)

  const part = `${path}.${randomBytes(4).toString('hex')}.part`
  await mkdir(dirname(path), { recursive: true })
  const file = await open(part, 'wx', 0o600)
  try {
    appendFileSync(file.fd, Buffer.concat([header, cipher.update(length), cipher.update(noteBytes)]))
    let writeError: Error | undefined
    // Writing blocks, so a slow disk holds the sender back and nothing piles up in memory.
    await produce((chunk) => {
      try {
        if (!writeError) appendFileSync(file.fd, cipher.update(chunk))
      } catch (thrown) {
        writeError = thrown as Error
      }
    })
    if (writeError) throw writeError
    appendFileSync(file.fd, Buffer.concat([cipher.final(), cipher.getAuthTag()]))
    await file.sync()
    await rename(part, path)
  } finally {
    await file.close()
    await rm(part, { force: true })
  }
}

function refuse(path: string, message: string, fix: string): never {
  throw new BadInput({ key: 'backup-file', message: `${path} ${message}`, fix })
}

const refuseDamaged = (path: string): never =>
  refuse(path, 'is damaged: it was truncated or altered.', 'Fetch it again, or use another backup.')

async function* readRange(path: string, start: number, end: number): AsyncGenerator<Buffer> {
  if (end > start) yield* createReadStream(path, { start, end: end - 1 }) as AsyncIterable<Buffer>
}

const bytesAt = (path: string, start: number, end: number): Promise<Buffer> => buffer(readRange(path, start, end))

function keyOf(path: string, header: Buffer, passphrase: string): Buffer {
  const format = /^k8s-bootstrap backup (\d+)\r?\n/.exec(header.toString('latin1'))?.[1]
  if (!format)
    refuse(path, 'is not a backup.', 'Name a file that `backup` wrote, and unpack it if it is in an archive.')
  if (format !== String(FORMAT)) {
    refuse(path, `has format ${format}, which this release does not know.`, 'Use the release that wrote it.')
  }
  if (!checksum(header.subarray(0, CHECKSUM_AT)).equals(header.subarray(CHECKSUM_AT))) refuseDamaged(path)
  const key = deriveKey(passphrase, header.subarray(SALT_AT, NONCE_AT))
  if (keyCheck(key).equals(header.subarray(KEY_CHECK_AT, CHECKSUM_AT))) return key
  throw new BadInput({
    key: 'encryption-key',
    message: `It is not the key that ${path} was encrypted with.`,
    fix: 'Give the one that `backup` had.',
  })
}

/** Reads the whole file once, and returns only if every byte of it is authentic. */
export async function openSealedFile(path: string, passphrase: string): Promise<{ note: string; snapshot: Snapshot }> {
  const found = await stat(path).catch(() => undefined)
  if (!found?.isFile()) refuse(path, found ? 'is not a file.' : 'does not exist.', 'Name a file that `backup` wrote.')
  const header = await bytesAt(path, 0, HEADER_BYTES).catch((thrown: Error) =>
    refuse(path, `cannot be read (${thrown.message}).`, 'Check its owner and mode.'),
  )
  const key = keyOf(path, header, passphrase)
  const end = found.size - TAG_BYTES
  if (end < HEADER_BYTES + LENGTH_BYTES) refuseDamaged(path)
  const newDecipher = (): DecipherGCM =>
    createDecipheriv('aes-256-gcm', key, header.subarray(NONCE_AT, KEY_CHECK_AT)).setAAD(header)

  const decipher = newDecipher().setAuthTag(await bytesAt(path, end, found.size))
  const noteAt = HEADER_BYTES + LENGTH_BYTES
  const noteLength = decipher.update(await bytesAt(path, HEADER_BYTES, noteAt)).readUInt32BE()
  const snapshotAt = noteAt + noteLength
  if (noteLength > MOST_NOTE_BYTES || snapshotAt > end) refuseDamaged(path)
  const note = decipher.update(await bytesAt(path, noteAt, snapshotAt)).toString()
  const hash = createHash('sha256')
  for await (const chunk of readRange(path, snapshotAt, end)) hash.update(decipher.update(chunk))
  try {
    decipher.final()
  } catch {
    refuseDamaged(path)
  }

  async function* decrypt(): AsyncGenerator<Buffer> {
    const again = newDecipher()
    again.update(await bytesAt(path, HEADER_BYTES, snapshotAt))
    for await (const chunk of readRange(path, snapshotAt, end)) yield again.update(chunk)
  }
  const openSnapshot = (): Readable => Readable.from(decrypt(), { objectMode: false })
  return { note, snapshot: { size: end - snapshotAt, sha256: hash.digest('hex'), open: openSnapshot } }
}

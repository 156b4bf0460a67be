import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { open, type FileHandle } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { NONCE_BYTES, TAG_BYTES } from '../../core/seal.js'
import type { RunOptions } from '../../remote/host.js'

const CHUNK_BYTES = 256 * 1024

type Source = (write: (chunk: Buffer) => void) => Promise<unknown>
export type StreamedBytes = NonNullable<RunOptions['stdin']>

/** Encrypted data in a nameless file on the runner, as it may not fit in memory. It is laid out as by `encrypt`. */
export class EncryptedFile {
  private constructor(
    private readonly file: FileHandle,
    private readonly size: number,
  ) {}

  /** Takes data that is encrypted already. */
  static async store(source: Source): Promise<EncryptedFile> {
    const folder = mkdtempSync(join(tmpdir(), 'k8s-bootstrap-'))
    const file = await open(join(folder, 'data'), 'w+', 0o600).finally(() => rmSync(folder, { recursive: true }))
    try {
      await source((chunk) => writeFileSync(file.fd, chunk))
      return new EncryptedFile(file, (await file.stat()).size)
    } catch (thrown) {
      await file.close()
      throw thrown
    }
  }

  static seal(source: Source, key: Buffer): Promise<EncryptedFile> {
    const nonce = randomBytes(NONCE_BYTES)
    const cipher = createCipheriv('aes-256-gcm', key, nonce)
    return EncryptedFile.store(async (write) => {
      write(nonce)
      await source((chunk) => write(cipher.update(chunk)))
      write(Buffer.concat([cipher.final(), cipher.getAuthTag()]))
    })
  }

  get sealed(): StreamedBytes {
    return { size: this.size, open: () => Readable.from(this.#chunks(0, this.size), { objectMode: false }) }
  }

  /** Undefined if the key is wrong or the bytes were altered. */
  async unseal(key: Buffer): Promise<StreamedBytes | undefined> {
    const size = this.size - NONCE_BYTES - TAG_BYTES
    if (size < 0) return undefined
    const plain = { size, open: () => Readable.from(this.#decrypted(key), { objectMode: false }) }
    return finished(plain.open().resume()).then(
      () => plain,
      () => undefined,
    )
  }

  close(): Promise<void> {
    return this.file.close()
  }

  async *#decrypted(key: Buffer): AsyncGenerator<Buffer> {
    const end = this.size - TAG_BYTES
    const decipher = createDecipheriv('aes-256-gcm', key, await this.#read(0, NONCE_BYTES))
    decipher.setAuthTag(await this.#read(end, TAG_BYTES))
    for await (const chunk of this.#chunks(NONCE_BYTES, end)) yield decipher.update(chunk)
    decipher.final()
  }

  async *#chunks(start: number, end: number): AsyncGenerator<Buffer> {
    for (let at = start; at < end; at += CHUNK_BYTES) yield await this.#read(at, Math.min(CHUNK_BYTES, end - at))
  }

  async #read(position: number, length: number): Promise<Buffer> {
    return (await this.file.read(Buffer.alloc(length), 0, length, position)).buffer
  }
}

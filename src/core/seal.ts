import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto'

export const SALT_BYTES = 16
const NONCE_BYTES = 12
const TAG_BYTES = 16

/** The key may be a phrase that someone chose, so guessing it is made slow. These costs are part of every format. */
export function deriveKey(phrase: string, salt: Buffer): Buffer {
  return scryptSync(phrase.normalize(), salt, 32, { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 * 1024 })
}

/** AES-256-GCM, laid out as salt, nonce, ciphertext, tag. */
export function seal(plain: Buffer, phrase: string): Buffer {
  const [salt, nonce] = [randomBytes(SALT_BYTES), randomBytes(NONCE_BYTES)]
  const cipher = createCipheriv('aes-256-gcm', deriveKey(phrase, salt), nonce)
  return Buffer.concat([salt, nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()])
}

/** Undefined when the phrase is wrong or the bytes were altered, which the cipher cannot tell apart. */
export function unseal(sealed: Buffer, phrase: string): Buffer | undefined {
  const start = SALT_BYTES + NONCE_BYTES
  if (sealed.length < start + TAG_BYTES) return undefined
  const key = deriveKey(phrase, sealed.subarray(0, SALT_BYTES))
  const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(SALT_BYTES, start))
  decipher.setAuthTag(sealed.subarray(-TAG_BYTES))
  try {
    return Buffer.concat([decipher.update(sealed.subarray(start, -TAG_BYTES)), decipher.final()])
  } catch {
    return undefined
  }
}

import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto'

export const SALT_BYTES = 16
export const NONCE_BYTES = 12
export const TAG_BYTES = 16

/** The key may be a phrase that someone chose, so guessing it is made slow. These costs are part of every format. */
export function deriveKey(phrase: string, salt: Buffer): Buffer {
  return scryptSync(phrase.normalize(), salt, 32, { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 * 1024 })
}

/** AES-256-GCM, laid out as nonce, ciphertext, tag. */
export function encrypt(plain: Buffer, key: Buffer): Buffer {
  const nonce = randomBytes(NONCE_BYTES)
  const cipher = createCipheriv('aes-256-gcm', key, nonce)
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()])
}

/** Undefined when the key is wrong or the bytes were altered, which the cipher cannot tell apart. */
export function decrypt(encrypted: Buffer, key: Buffer): Buffer | undefined {
  if (encrypted.length < NONCE_BYTES + TAG_BYTES) return undefined
  try {
    const decipher = createDecipheriv('aes-256-gcm', key, encrypted.subarray(0, NONCE_BYTES))
    decipher.setAuthTag(encrypted.subarray(-TAG_BYTES))
    return Buffer.concat([decipher.update(encrypted.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()])
  } catch {
    return undefined
  }
}

/** The same under a phrase, whose salt comes first. */
export function seal(plain: Buffer, phrase: string): Buffer {
  const salt = randomBytes(SALT_BYTES)
  return Buffer.concat([salt, encrypt(plain, deriveKey(phrase, salt))])
}

export function unseal(sealed: Buffer, phrase: string): Buffer | undefined {
  return decrypt(sealed.subarray(SALT_BYTES), deriveKey(phrase, sealed.subarray(0, SALT_BYTES)))
}

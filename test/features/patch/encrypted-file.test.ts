import { randomBytes } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import { decrypt, encrypt } from '../../../src/core/seal.js'
import { EncryptedFile } from '../../../src/features/patch/encrypted-file.js'

const key = randomBytes(32)
const from = (bytes) => async (write) => write(bytes)

it.each([0, 1, 600_000])('keeps the stored layout of an etcd snapshot of %i bytes', async (size) => {
  const plain = randomBytes(size)
  const [written, stored] = [
    await EncryptedFile.seal(from(plain), key),
    await EncryptedFile.store(from(encrypt(plain, key))),
  ]
  expect(decrypt(await buffer(written.sealed.open()), key).equals(plain)).toBe(true)
  expect((await buffer((await stored.unseal(key)).open())).equals(plain)).toBe(true)
  expect(await stored.unseal(randomBytes(32))).toBeUndefined()
  await Promise.all([written.close(), stored.close()])
})

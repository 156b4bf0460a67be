import { expect, test } from 'vitest'
import { retry } from '../../src/core/retry.js'

const { signal } = new AbortController()
const failBefore = (last) => async (tries) => {
  if (tries < last) throw new Error(`try ${tries}`)
  return tries
}

test('gives the first value', async () => {
  expect(await retry(failBefore(3), { signal, delayMs: () => 0 })).toBe(3)
})

test('throws the last error on giving up', async () => {
  const delayMs = (_, tries) => (tries < 2 ? 0 : undefined)
  await expect(retry(failBefore(3), { signal, delayMs })).rejects.toThrow('try 2')
})

test('an abort ends the wait with its own reason', async () => {
  const controller = new AbortController()
  setTimeout(() => controller.abort(new Error('cancelled')), 10)
  await expect(retry(failBefore(3), { signal: controller.signal, delayMs: () => 600_000 })).rejects.toThrow('cancelled')
})

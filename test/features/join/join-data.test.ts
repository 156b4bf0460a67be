import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeJoinData, encodeJoinData, isSealed } from '../../../src/features/join/join-data.js'

const data = {
  settings: { cluster: 'demo', network: 'builtin', podCidr: '10.244.0.0/16', serviceCidr: '10.96.0.0/12' },
  version: '1.34.3',
  versions: {},
  controlPlaneAddresses: ['192.0.2.1'],
  caCert: 'CA',
  token: 'abcdef.0123456789abcdef',
  expires: '2030-01-01T00:00:00.000Z',
}
const now = Date.parse('2029-01-01')
const [plain, sealed] = [encodeJoinData(data), encodeJoinData(data, 'the key')]

test('opens what format 1 stored', () => {
  const stored =
    'kbjoin1.sealed._XWHurdOTN2ayW2s4dnDnFCFE0CIKr1fuLak141fuBow3Sob1KXoAZhgPU-00DYPAT4AymSX5SX4gOaNGfGW3yCvKHQykSn-MPsDrFPOvXo4qF0MKHYMSrNE7IAUA6AMuGsDwyv1BZIfPzk4wSPehxhsZ-8aH-_MX_TUKNIgH3WE3PxNZA4Lr2fmO0xZYx5HsfNOYZFiBTyqLG_XP84d023fNAuP363_uosusdIzzTJ1-7iVkDm9YfZkBFfi2mk3CAd0quV7-BvtmC369ROE-2kfO0RdP_SWfghg7YiPOMSV3pcRxU8YJC5LAlzAY9MuwPh_crxYPraATil7IieYzcxw8NlAKhHAZOl1E-_WUVIWGqXuUaBV0Hv7levkS9GMo3ZdGHAhuUeWggwvC8Ff9PUg0gw.73d3638e'
  expect(decodeJoinData(stored, 'the key', now)).toEqual(data)
})

test('opens however it was pasted', () => {
  for (const text of [plain, `\uFEFF ${plain}\r\n`, `"${sealed}"`, sealed.replace(/.{76}/g, '$&\n')]) {
    expect(decodeJoinData(text, 'the key', now)).toEqual(data)
  }
})

test('the sealed form hides the token', () => {
  expect([isSealed(plain), isSealed(sealed)]).toEqual([false, true])
  expect(Buffer.from(sealed.split('.')[2], 'base64url').toString()).not.toContain(data.token)
})

test.each([
  [undefined, undefined, now, 'empty'],
  [' \n', undefined, now, 'empty'],
  ['***', undefined, now, 'altered'],
  [sealed, undefined, now, 'is sealed'],
  [sealed, 'another key', now, 'wrong key'],
  [plain, undefined, Date.parse('2030-01-02'), 'expired at 2030-01-01'],
])('says what is wrong (%#)', (text, key, time, why) => {
  expect(() => decodeJoinData(text, key, time)).toThrow(why)
})

test('any change or cut is called an alteration, not a wrong key', () => {
  fc.assert(
    fc.property(fc.constantFrom(plain, sealed), fc.nat(), fc.boolean(), (text, number, cut) => {
      const at = 1 + (number % (text.length - 1))
      const changed = text.slice(0, at) + (cut ? '' : (text[at] === 'a' ? 'b' : 'a') + text.slice(at + 1))
      expect(() => decodeJoinData(changed, 'the key', now)).toThrow('altered')
    }),
    { seed: 1, numRuns: 200 },
  )
})

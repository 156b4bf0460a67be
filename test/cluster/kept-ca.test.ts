import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { duplexPair } from 'node:stream'
import { connect, createServer } from 'node:tls'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { asKeptAdmin, keptFilesFor, type KeptCa } from '../../src/cluster/kept-ca.js'
import { der, derParts } from '../../src/core/x509.js'
import { certificate } from '../recording/certificate.js'
import { workingCa } from '../recording/scripts/keep-ca.js'

function lasting(years: number) {
  const end = new Date(Date.now() + years * 365 * 86_400_000).toISOString().replace(/\.\d+|\D/g, '')
  return der(0x30, der(0x17, '200101000000Z'), der(0x18, `${end}Z`))
}

function rebuilt(kept?: KeptCa, own = workingCa(lasting(10))) {
  const files = keptFilesFor(own, kept)
  return (name: string) => files.find(({ path }) => path.endsWith(`/kept-${name}`))!.content
}

/** Rejects unless OpenSSL, trusting only `ca`, accepts the serving certificate. */
async function shakeHands(file: (name: string) => string, ca: string) {
  const [near, far] = duplexPair()
  createServer({ cert: file('server.crt'), key: file('server.key') }).emit('connection', far)
  const socket = connect({ socket: near, servername: 'kubernetes', ca })
  await once(socket, 'secureConnect').finally(() => socket.destroy())
}

test.each([
  ['ec', 'rsa'],
  ['rsa', 'ec'],
] as const)("the serving certificate is good for a kept %s CA and the cluster's own %s one", async (one, other) => {
  const [kept, own] = [workingCa(lasting(9), one), workingCa(lasting(10), other)]
  const file = rebuilt({ ...kept, admins: [] }, own)
  expect(file('ca.crt')).toBe(kept.caCert)
  for (const { caCert } of [kept, own]) await shakeHands(file, caCert)
  await expect(shakeHands(file, workingCa().caCert)).rejects.toThrow('certificate')
})

test('a kept CA that nears its end is extended, and kubeconfigs from before and after work', async () => {
  const kept = workingCa(lasting(1))
  const file = rebuilt({ ...kept, admins: [] })
  expect(new Date(new X509Certificate(file('ca.crt')).validTo).getFullYear()).toBeGreaterThan(
    new Date().getFullYear() + 8,
  )
  for (const ca of [kept.caCert, file('ca.crt')]) await shakeHands(file, ca)
})

test("an admin's certificate keeps its user, key and end, and is the same each time", () => {
  const file = rebuilt()
  const [before, after, again] = [
    certificate('admin'),
    ...[1, 2].map(() => asKeptAdmin(certificate('admin'), file('admin-ca.key'))),
  ].map((pem) => new X509Certificate(pem))
  const adminCa = new X509Certificate(file('clients.crt').split(/(?=-----BEGIN)/)[1])
  expect([after.subject, after.validTo, after.publicKey.equals(before.publicKey)]).toEqual([
    before.subject,
    before.validTo,
    true,
  ])
  expect([after.issuer, after.verify(adminCa.publicKey), after.raw]).toEqual([adminCa.subject, true, again.raw])
})

test('DER is read as it was written', () => {
  const value = fc.tuple(fc.nat(30), fc.nat(300)).map(([tag, length]) => der(tag, Buffer.alloc(length, length)))
  fc.assert(
    fc.property(fc.array(value), (parts) => void expect(derParts(der(0x30, ...parts))).toEqual(parts)),
    { seed: 13 },
  )
})

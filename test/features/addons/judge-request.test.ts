import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createSecureContext } from 'node:tls'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { der } from '../../../src/core/x509.js'
import { selfSigned } from '../../../src/features/addons/metrics/self-signed.js'
import { lines, sh, shellFile } from '../../../src/remote/sh.js'

const folder = mkdtempSync(join(tmpdir(), 'judge-'))
afterAll(() => rmSync(folder, { recursive: true }))

const [KEY, API] = [join(folder, 'key'), join(folder, 'apiserver.crt')]
writeFileSync(KEY, selfSigned('any').key)
const request = (subject: string, names: string, ...more: string[]): string =>
  String(
    execFileSync('openssl', [
      'req',
      '-new',
      '-config',
      '/dev/null',
      '-key',
      KEY,
      '-subj',
      subject,
      '-addext',
      `subjectAltName=${names}`,
      ...more,
    ]),
  )
writeFileSync(API, request('/CN=api', 'DNS:kubernetes,DNS:*.api.test,IP:10.96.0.1,IP:10.0.0.1', '-x509'))

/** `liar` has written others' addresses into its Node. */
const NODES = `cp1 :PR 10.0.0.1 cp1
cp2 :P 10.0.0.2 cp2
w1 :R 10.0.0.11 w1 w1.example.test
dead : 10.0.0.11 dead
liar :R liar 10.0.0.2 10.0.0.12 10.96.0.1 kubernetes Kubernetes a.api.test web.shop.svc 0.0.0.0.0.0.0.0.0.0.255.255.10.96.0.1
w2 :R 10.0.0.12 w2`

function judge(user: string, pem: string): string {
  const script = lines(
    shellFile('features/addons/metrics/judge-request.sh'),
    sh`objection ${user} ${Buffer.from(pem).toString('base64')} ${NODES} ${API}`,
  )
  return execFileSync('sh', { input: script.text, encoding: 'utf8' }).trim()
}

const subjectOf = (node: string) => `/O=system:nodes/CN=system:node:${node}`
const good = request(subjectOf('w1'), 'DNS:w1,IP:10.0.0.11')

test.each([
  ['w1', 'DNS:w1,DNS:w1.example.test,IP:10.0.0.11', 'none'],
  ['cp1', 'DNS:cp1,IP:10.0.0.1', 'none'],
  ['w1', 'DNS:w1,IP:10.0.0.99', '10.0.0.99 is no address of the Node w1'],
  ['w1', 'DNS:w2,DNS:w1', 'w2 is no address'],
  ['gone', 'DNS:gone', 'gone is no address'],
  ['liar', 'IP:10.0.0.12', 'belongs to the Node w2'],
  ['liar', 'IP:10.0.0.2', 'belongs to the Node cp2'],
  ['liar', 'IP:10.96.0.1', 'belongs to the API server'],
  ['liar', 'DNS:kubernetes', 'belongs to the API server'],
  ['liar', 'DNS:a.api.test', 'belongs to the API server'],
  ['liar', 'DNS:web.shop.svc', 'name of a Service'],
  ['liar', 'DNS:Kubernetes', 'not what the kubelet'],
  ['liar', 'IP:::ffff:10.96.0.1', 'not what the kubelet'],
  ['w1', 'DNS:w1,email:w1', 'not what the kubelet'],
])('%s asking for %s: %s', (node, names, verdict) => {
  expect(judge(`system:node:${node}`, request(subjectOf(node), names))).toContain(verdict)
})

test.each([
  ['another node', 'system:node:w2', good],
  ['a user', 'w1', good],
  ['nobody', '', good],
  ['another group', 'system:node:w1', request('/O=system:masters/CN=system:node:w1', 'DNS:w1')],
  ['a second group', 'system:node:w1', request(`${subjectOf('w1')}/O=system:masters`, 'DNS:w1')],
  ['a second extension', 'system:node:w1', request(subjectOf('w1'), 'DNS:w1', '-addext', 'basicConstraints=CA:TRUE')],
  ['a second block', 'system:node:w1', good + request(subjectOf('w1'), 'DNS:kubernetes')],
  ['a part of one', 'system:node:w1', good.replace(/.*\n.*\n(?=-----END)/, '')],
])('a request is not approved with %s', (_, user, pem) => {
  expect(judge('system:node:w1', good)).toBe('none')
  expect(judge(user, pem)).toMatch(/^it is not/)
})

test('no text in a name passes for other names', () => {
  const hex = (text: string) => Buffer.from(text, 'hex')
  const sequence = (...parts: Buffer[]) => der(0x30, ...parts)
  const field = (oid: string, text: string) => der(0x31, sequence(hex(oid), der(0x13, text)))
  const subject = sequence(field('060355040a', 'system:nodes'), field('0603550403', 'system:node:w1'))
  const [algorithm, bits] = [sequence(hex('06032b6570')), der(0x03, 'any')]
  const pieces = fc.constantFrom('w1', 'w1', ' ', '\n', '\0', ';', '130=', '>', '.', '*', '\\', ',DNS:', 'é')
  const name = fc.oneof(fc.constant('w1'), fc.string({ unit: pieces, maxLength: 4 }))
  const property = fc.property(fc.array(name, { minLength: 1, maxLength: 3 }), (names) => {
    const extension = sequence(hex('0603551d11'), der(0x04, sequence(...names.map((one) => der(0x82, one)))))
    const attributes = der(0xa0, sequence(hex('06092a864886f70d01090e'), der(0x31, sequence(extension))))
    const whole = sequence(sequence(hex('020100'), subject, sequence(algorithm, bits), attributes), algorithm, bits)
    const pem = `-----BEGIN CERTIFICATE REQUEST-----\n${whole.toString('base64')}\n-----END CERTIFICATE REQUEST-----\n`
    expect(judge('system:node:w1', pem) === 'none').toBe(names.every((one) => one === 'w1'))
  })
  fc.assert(property, { seed: 12, numRuns: 40, examples: [[['w1', 'w1']], [['w1;130=w1']], [['w1 w1']]] })
})

test("metrics-server's certificate is for its name alone, and fits its key", () => {
  const pair = selfSigned('a.b.svc')
  const certificate = new X509Certificate(pair.cert)
  expect([certificate.subjectAltName, certificate.verify(certificate.publicKey)]).toEqual(['DNS:a.b.svc', true])
  expect(() => createSecureContext(pair)).not.toThrow()
})

import fc from 'fast-check'
import ssh2 from 'ssh2'
import { expect, test } from 'vitest'
import { BadInput } from '../../src/core/bad-input.js'
import { generateKeyPair } from '../../src/remote/private-key.js'
import { readPublicKeys } from '../../src/remote/public-keys.js'
import { load, refusalOf } from '../inventory/workspace.js'

const { publicKey: ED25519, privateKey } = generateKeyPair()
const RSA = ssh2.utils.generateKeyPairSync('rsa', { bits: 2048 }).public.trim()
const ECDSA = ssh2.utils.generateKeyPairSync('ecdsa', { bits: 256 }).public.trim()

function keyOf(type: string, ...fields: string[]) {
  const parts = [type, ...fields].flatMap((field) => [Buffer.from([0, 0, 0, field.length]), Buffer.from(field)])
  return `${type} ${Buffer.concat(parts).toString('base64')}`
}
const SECURITY_KEY = keyOf('sk-ssh-ed25519@openssh.com', 'x'.repeat(32), 'ssh:')
const wrap = (text: string, width: number, gap: string) => text.match(new RegExp(`.{1,${width}}`, 'g'))!.join(gap)

test('keys are read the same however they are wrapped, indented and commented', () => {
  const pasted = fc.record({
    key: fc.constantFrom(ED25519, RSA, ECDSA, SECURITY_KEY),
    comment: fc.constantFrom('', 'alice@laptop', `Zoë's "work" key: $(id) #2`),
    width: fc.integer({ min: 8, max: 400 }),
    gap: fc.constantFrom('\n', '\r\n  ', ' '),
    before: fc.constantFrom('', '\ufeff', '\t', '\r\n# bob\r\n', `# ${RSA}\n`),
  })
  fc.assert(
    fc.property(fc.array(pasted), (all) => {
      const lines = all.map(({ key, comment, width, gap, before }) => {
        const [type, base64] = key.split(' ')
        return `${before}${type}\t${wrap(base64, width, gap)} ${comment} \r\n`
      })
      expect(readPublicKeys(lines.join(''))).toEqual(all.map(({ key, comment }) => ({ key, comment })))
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('a block of RFC 4716 is read, beside lines', () => {
  const headers = 'Subject: me\r\nComment: "made by \\\r\nPuTTY"'
  const block = `---- BEGIN SSH2 PUBLIC KEY ----\r\n${headers}\r\n${wrap(RSA.split(' ')[1], 64, '\r\n')}\r\n---- END SSH2 PUBLIC KEY ----`
  expect(readPublicKeys(`${block}\r\n${ED25519}`)).toEqual([
    { key: RSA, comment: 'made by PuTTY' },
    { key: ED25519, comment: '' },
  ])
})

test('whatever follows a key, it is refused or gives one printable line', () => {
  const tail = fc.string({ unit: fc.constantFrom(...'a= #"\\\n\r\0\u001b\u0085\u2028') })
  fc.assert(
    fc.property(tail, (text) => {
      try {
        expect(readPublicKeys(`${ED25519} ${text}`)).toEqual([
          { key: ED25519, comment: expect.stringMatching(/^[ -~]*$/) },
        ])
      } catch (error) {
        if (!(error instanceof BadInput)) throw error
      }
    }),
    { seed: 1, numRuns: 300 },
  )
})

test.each([
  ['a private key', privateKey, 'This is a private key'],
  ['a private key after a public one', `${ED25519} ${privateKey}`, 'This is a private key'],
  ['the inside of a private key', privateKey.replace(/-.*-/g, ''), 'This is not a public key'],
  ['a path', 'keys/alice.pub', 'Paste the text of the .pub file'],
  ['options', `from="192.0.2.1",no-pty ${ED25519}`, 'Options before a key'],
  ['a truncated key', `${RSA.slice(0, -20)} alice\n${ED25519}`, 'damaged or truncated'],
  ['a wrong type', ED25519.replace('ssh-ed25519', 'ssh-rsa'), 'not of the type'],
  ['DSA', keyOf('ssh-dss', 'p', 'q', 'g', 'y'), 'type of key is not supported'],
  ['two keys on a line', `${ED25519} alice ${RSA}`, 'Several keys are on one line'],
  ['too much', `${ED25519}\n`.repeat(1000), 'over the limit'],
])('%s is refused at its place, and not quoted', async (_, text, phrase) => {
  const refusal = await refusalOf(JSON.stringify({ ec2: {}, ssh: { 'authorized-keys': [ED25519, text] } }))
  expect(refusal).toContain(phrase)
  expect(refusal).toContain('ssh.authorized-keys[1]')
  expect(refusal).not.toMatch(/[\w+/]{20}/)
})

test('the spec takes one text or a list, has each key once, and is for EC2 alone', async () => {
  const { authorizedKeys } = await load(
    `ec2: {}\nssh:\n  authorized-keys: |\n    ${ED25519}\n    ${RSA}\n    ${ED25519}\n`,
  )
  expect(authorizedKeys.map(({ key }) => key)).toEqual([ED25519, RSA])
  expect(await refusalOf(`hosts: {control-plane: [a]}\nssh: {authorized-keys: [${ED25519}]}\n`)).toContain(
    'It is for instances that we launch',
  )
})

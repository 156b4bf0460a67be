import { execFileSync } from 'node:child_process'
import { createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import ssh2 from 'ssh2'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { generateKeyPair, readPrivateKey } from '../../src/remote/private-key.js'

vi.setConfig({ testTimeout: 60_000 })
const folder = mkdtempSync(join(tmpdir(), 'keys-'))
afterAll(() => rmSync(folder, { recursive: true }))
const PASSPHRASE = 'sésame ouvre'
const run = (program, args, input) => execFileSync(program, args, { input, encoding: 'utf8', stdio: 'pipe' })

let made = 0
function keygen(options, passphrase = '') {
  const path = join(folder, `key${made++}`)
  run('ssh-keygen', ['-q', '-a', '1', '-C', '', '-N', passphrase, '-f', path, ...options.split(' ')])
  return { text: readFileSync(path, 'utf8'), publicKey: readFileSync(`${path}.pub`, 'utf8').trim() }
}

function publicKeyOf(privateKey) {
  const key = ssh2.utils.parseKey(privateKey)
  expect(key.verify('data', key.sign('data'))).toBe(true)
  return `${key.type} ${key.getPublicSSH().toString('base64')}`
}

const PASTINGS = {
  clean: (text) => text,
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  bom: (text) => `\ufeff${text}`,
  indented: (text) => text.replace(/^/gm, '\t  '),
  'no final newline': (text) => text.trimEnd(),
  spaces: (text) => text.replaceAll('\n', ' '),
  quoted: (text) => JSON.stringify(text),
}

describe.each(['', PASSPHRASE])('with passphrase %j', (passphrase) => {
  test.each([
    '-t ed25519',
    '-t ed25519 -Z aes256-gcm@openssh.com',
    '-t ecdsa -b 521',
    '-t ecdsa -m PEM',
    '-t ecdsa -b 384 -m PKCS8',
    '-t rsa -b 2048',
    '-t rsa -b 2048 -m PEM',
    '-t rsa -b 2048 -m PKCS8',
  ])('reads ssh-keygen %s however it is pasted', (options) => {
    const { text, publicKey } = keygen(options, passphrase)
    for (const [name, paste] of Object.entries(PASTINGS)) {
      expect(publicKeyOf(readPrivateKey(paste(text), passphrase, 'key')), name).toBe(publicKey)
    }
    if (!passphrase) return
    expect(() => readPrivateKey(text, undefined, 'key')).toThrow('needs a passphrase')
    expect(() => readPrivateKey(text, 'wrong', 'key')).toThrow('does not open')
  })
})

test.each([
  ['genpkey', '-algorithm', 'ed25519'],
  ['genpkey', '-algorithm', 'ed25519', '-aes256', '-pass', `pass:${PASSPHRASE}`],
  ['ecparam', '-genkey', '-name', 'prime256v1'],
  ['ecparam', '-genkey', '-name', 'prime256v1', '-param_enc', 'explicit'],
])('reads openssl %s %s %s %s', (...args) => {
  const text = run('openssl', args)
  const point = (key) => createPublicKey(key).export({ format: 'jwk' })
  expect(point(ssh2.utils.parseKey(readPrivateKey(text, PASSPHRASE, 'key')).getPublicPEM())).toEqual(
    point(createPrivateKey({ key: text, passphrase: PASSPHRASE })),
  )
})

test('names what is wrong, and where it came from', () => {
  const { text, publicKey } = keygen('-t ed25519')
  const lines = text.split('\n')
  const pem = {
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  }
  const ed448 = generateKeyPairSync('ed448', pem)
  for (const [given, said] of [
    [publicKey, 'my-input: This is a public key'],
    [ed448.publicKey, 'a public key'],
    [ed448.privateKey, 'type of key'],
    [' \n', 'empty'],
    ['~/.ssh/id_rsa', 'not a private key'],
    ['PuTTY-User-Key-File-3: ssh-ed25519', 'puttygen'],
    [lines.slice(0, 3).join('\n'), 'damaged'],
    [lines.toSpliced(3, 2).join('\n'), 'damaged'],
    ['x'.repeat(300_000), 'too large'],
  ]) {
    expect(() => readPrivateKey(given, undefined, 'my-input')).toThrow(said)
  }
  const chacha = keygen('-t ed25519 -Z chacha20-poly1305@openssh.com', PASSPHRASE)
  expect(() => readPrivateKey(chacha.text, PASSPHRASE, 'key')).toThrow('cipher')
})

test('makes pairs that OpenSSH and ssh2 read, also when the public key starts with a zero byte', () => {
  let pair
  do pair = generateKeyPair()
  while (Buffer.from(pair.publicKey.split(' ')[1], 'base64').at(-32) !== 0)
  const path = join(folder, 'generated')
  writeFileSync(path, pair.privateKey, { mode: 0o600 })
  expect(run('ssh-keygen', ['-y', '-f', path]).trim()).toBe(pair.publicKey)
  expect(publicKeyOf(pair.privateKey)).toBe(pair.publicKey)
  expect(publicKeyOf(readPrivateKey(pair.privateKey, undefined, 'key'))).toBe(pair.publicKey)
})

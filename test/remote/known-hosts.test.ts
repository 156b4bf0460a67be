import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { KnownHosts, knownHostsLine } from '../../src/remote/known-hosts.js'

const folder = mkdtempSync(join(tmpdir(), 'known-hosts-'))
afterAll(() => rmSync(folder, { recursive: true }))
const file = join(folder, 'known_hosts')

const [ed, other, ecdsa] = ['ed25519', 'ed25519', 'ecdsa'].map((type, n) => {
  execFileSync('ssh-keygen', ['-q', '-t', type, '-N', '', '-C', '', '-f', join(folder, `${n}`)])
  const text = readFileSync(join(folder, `${n}.pub`), 'utf8').trim()
  return { text, blob: Buffer.from(text.split(' ')[1], 'base64') }
})

test.each([
  [`a.test ${ed.text}`, 22, 'trusted'],
  [`\ufeff \tb.test,A.Test\t${ed.text}  a comment \r\n`, 22, 'trusted'],
  [`# a.test ${ed.text}\nnonsense\na.test ssh-ed25519 !`, 22, 'unknown'],
  [`a.test ${other.text}`, 22, 'changed'],
  [`a.test ${ecdsa.text}`, 22, 'changed'],
  [`a.test ${ecdsa.text}\ra.test ${ed.text}`, 22, 'trusted'],
  [`a.test ${ecdsa.text}\\na.test ${ed.text}`, 22, 'trusted'],
  [`[a.test]:22 ${ed.text}`, 22, 'trusted'],
  [`[a.test]:2222 ${ed.text}`, 2222, 'trusted'],
  [`[a.test]:2222 ${ed.text}`, 22, 'unknown'],
  [`a.test ${ed.text}`, 2222, 'trusted'],
  [`a.test ${other.text}`, 2222, 'unknown'],
  [`a.test ${ed.text}\n[a.test]:2222 ${other.text}`, 2222, 'changed'],
  [`*.test,!a.* ${ed.text}`, 22, 'unknown'],
  [`a.test ${ed.text}\n@revoked * ${ed.text}`, 22, 'revoked'],
  [`[a.test]:2222 ${ed.text}\n@revoked a.test ${ed.text}`, 2222, 'revoked'],
  [`@cert-authority * ${ed.text}`, 22, 'unknown'],
])('case %#: the verdict is as OpenSSH means it', (text, port, verdict) => {
  expect(new KnownHosts(text).verdict('a.test', port, ed.blob)).toBe(verdict)
})

test('reads its own lines once ssh-keygen has hashed them', () => {
  const lines = [knownHostsLine('fd00::1', 2222, ed.blob), knownHostsLine('fd00::1', 2222, ecdsa.blob)]
  expect(lines[0]).toBe(`[fd00::1]:2222 ${ed.text}`)
  writeFileSync(file, `${lines.join('\n')}\n`)
  execFileSync('ssh-keygen', ['-H', '-f', file], { stdio: 'pipe' })
  const hashed = readFileSync(file, 'utf8')
  expect(hashed).not.toContain('fd00:')
  const known = new KnownHosts(hashed)
  expect(known.keyTypes('fd00::1', 2222)).toEqual(['ssh-ed25519', 'ecdsa-sha2-nistp256'])
  expect(known.verdict('fd00::1', 2222, ecdsa.blob)).toBe('trusted')
  expect(known.verdict('fd00::1', 2222, other.blob)).toBe('changed')
  expect(known.verdict('fd00::2', 2222, ed.blob)).toBe('unknown')
})

test('matches patterns as ssh-keygen -F does', { timeout: 60_000 }, () => {
  const patterns = fc.array(fc.stringMatching(/^!?[ab*?]{1,4}$/), { minLength: 1, maxLength: 3 })
  const agrees = fc.property(patterns, fc.stringMatching(/^[ab]{1,4}$/), (list, name) => {
    const text = `${list.join(',')} ${ed.text}\n`
    writeFileSync(file, text)
    const found = spawnSync('ssh-keygen', ['-F', name, '-f', file]).status === 0
    expect(new KnownHosts(text).verdict(name, 22, ed.blob)).toBe(found ? 'trusted' : 'unknown')
  })
  fc.assert(agrees, { seed: 1, numRuns: 100 })
})

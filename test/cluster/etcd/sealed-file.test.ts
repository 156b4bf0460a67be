import { createHash, randomBytes } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { openSealedFile, writeSealedFile } from '../../../src/cluster/etcd/sealed-file.js'

let folder, path
beforeEach(() => void (path = join((folder = mkdtempSync(join(tmpdir(), 'sealed-'))), 'backup')))
afterEach(() => rmSync(folder, { recursive: true }))

const write = (note, chunks) => writeSealedFile(path, 'key', note, async (put) => chunks.forEach((one) => put(one)))

it('gives back the note and the snapshot, however the snapshot was cut', async () => {
  const chunks = fc.array(
    fc.nat(100_000).map((size) => Buffer.alloc(size, `${size},`)),
    { maxLength: 4 },
  )
  const property = fc.asyncProperty(fc.string({ unit: 'grapheme' }), chunks, async (text, pieces) => {
    await write(text, pieces)
    const whole = Buffer.concat(pieces)
    const { note, snapshot } = await openSealedFile(path, 'key')
    const sha256 = createHash('sha256').update(whole).digest('hex')
    expect([note, snapshot.size, snapshot.sha256]).toEqual([text, whole.length, sha256])
    expect((await buffer(snapshot.open())).equals(whole)).toBe(true)
  })
  await fc.assert(property, { seed: 1, numRuns: 6, examples: [['', []]] })
})

it('shows none of what it holds', async () => {
  await write('PRIVATE KEY', [Buffer.from('a Secret')])
  expect(readFileSync(path, 'latin1')).toMatch(/^k8s-bootstrap backup 1\n/)
  expect(readFileSync(path, 'latin1')).not.toMatch(/PRIVATE|Secret/)
})

it('tells a wrong key from damage in any part', async () => {
  await write('note', [randomBytes(1000)])
  await expect(openSealedFile(path, 'other')).rejects.toThrow(/^encryption-key: It is not the key/)
  const whole = readFileSync(path)
  const flipped = (at) => Buffer.from(whole.map((byte, index) => (index === at ? byte ^ 1 : byte)))
  // The salt, the nonce, the key check, the checksum, the note's length twice, the note, the snapshot and the tag.
  const flips = [23, 39, 51, 67, 75, 78, 80, 500, whole.length - 1].map(flipped)
  const cuts = [30, 80, whole.length - 16].map((end) => whole.subarray(0, end))
  for (const damaged of [...flips, ...cuts, Buffer.concat([whole, Buffer.from('\n')])]) {
    writeFileSync(path, damaged)
    await expect(openSealedFile(path, 'key')).rejects.toThrow(/^backup-file: .* is damaged/)
  }
})

it.each([
  ['', 'is not a backup'],
  ['PK\x03\x04', 'is not a backup'],
  ['k8s-bootstrap backup 2\nmore', 'has format 2'],
  [`k8s-bootstrap backup 1\r\n${'x'.repeat(200)}`, 'is damaged'],
])('refuses %j', async (content, why) => {
  writeFileSync(path, content)
  await expect(openSealedFile(path, 'key')).rejects.toThrow(why)
})

it('refuses a folder and a missing file', async () => {
  await expect(openSealedFile(folder, 'key')).rejects.toThrow('is not a file')
  await expect(openSealedFile(path, 'key')).rejects.toThrow('does not exist')
})

it('keeps the earlier file when the snapshot breaks off', async () => {
  await write('earlier', [])
  const broken = writeSealedFile(path, 'key', 'later', async (put) => {
    put(Buffer.from('half'))
    throw new Error('lost')
  })
  await expect(broken).rejects.toThrow('lost')
  expect(readdirSync(folder)).toEqual(['backup'])
  expect((await openSealedFile(path, 'key')).note).toBe('earlier')
})

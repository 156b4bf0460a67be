import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { fetchLacking, findLacking } from '../../src/tasks/fetch-files.js'
import { FetchFolder } from '../../src/tasks/fetch-folder.js'

const scratch = mkdtempSync(join(tmpdir(), 'fetch-'))
afterAll(() => rmSync(scratch, { recursive: true }))
const newFolder = () => mkdtempSync(join(scratch, 'case-'))
const contentsOf = (folder) => readdirSync(folder, { recursive: true }).sort()

/** Fetches from a host that gives this listing, and then these chunks. */
async function fetchFrom(listing: string[], chunksWith: (mark: string) => Buffer[], to: string) {
  const run = async ({ text }, { onOutput }) => {
    const mark = /%sy '(.*?)'/.exec(text)?.[1]
    const chunks = mark ? chunksWith(mark) : [Buffer.from(listing.map((entry) => `${entry}\0`).join(''))]
    if (onOutput) for (const chunk of chunks) onOutput(chunk)
    return { stdout: '' }
  }
  const folder = new FetchFolder(to, 'w1', false)
  await fetchLacking({ run }, await findLacking({ run }, '/from', folder, {}), folder, {})
}

test('files arrive whole, however the network cuts them', async () => {
  const contents = fc.array(fc.uint8Array({ maxLength: 80 }), { minLength: 1, maxLength: 4 })
  await fc.assert(
    fc.asyncProperty(contents, fc.integer({ min: 1, max: 60 }), async (files, size) => {
      const to = newFolder()
      const cut = (mark) => {
        const whole = Buffer.concat(files.flatMap((bytes) => [bytes, Buffer.from(`${mark}y`)]))
        return Array.from({ length: whole.length / size + 1 }, (_, at) => whole.subarray(at * size, (at + 1) * size))
      }
      await fetchFrom(['d 755 ', ...files.map((_, index) => `f 644 ${index}`)], cut, to)
      expect(contentsOf(join(to, 'w1')).map((name) => readFileSync(join(to, 'w1', name)))).toEqual(
        files.map((bytes) => Buffer.from(bytes)),
      )
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('passes over a file that has gone, and keeps no part of one that is cut short', async () => {
  const to = newFolder()
  const chunks = (mark) => [Buffer.from(`${mark}nwhole${mark}y${'half'.repeat(20)}`)]
  await expect(fetchFrom(['d 755 ', 'f 644 a', 'f 644 b', 'f 644 c'], chunks, to)).rejects.toThrow('/from/c did not')
  expect(contentsOf(to)).toEqual(['w1', 'w1/b'])
})

test.each([
  ['f 644 ../../mine/file', 'no path inside'],
  ['d 755 /mine', 'no path inside'],
  ['f 644 link/file', 'it is a link'],
  ['f 644 file-link', 'it is a link'],
  ['f 644 folder', 'not a file'],
  ['f 644 ', 'not a file'],
])("a host that lists %j changes none of the runner's files", async (entry, why) => {
  const root = newFolder()
  for (const path of ['mine', 'to/w1/folder']) mkdirSync(join(root, path), { recursive: true })
  writeFileSync(join(root, 'mine/file'), 'mine')
  symlinkSync('../../mine', join(root, 'to/w1/link'))
  symlinkSync('../../mine/file', join(root, 'to/w1/file-link'))
  const before = contentsOf(root)
  const chunks = (mark) => [Buffer.from(`theirs${mark}y`)]
  await expect(fetchFrom(['d 755 ', entry], chunks, join(root, 'to'))).rejects.toThrow(why)
  expect([contentsOf(root), readFileSync(join(root, 'mine/file'), 'utf8')]).toEqual([before, 'mine'])
})

test('refuses a folder past the limit', async () => {
  const listing = ['d 755 ', ...Array.from({ length: 20_001 }, (_, index) => `f 644 ${index}`)]
  await expect(fetchFrom(listing, () => [], newFolder())).rejects.toThrow('limit of 20000')
})

test.each([
  ['10.0.0.1', '10.0.0.1'],
  ['..', '%2E.'],
  ['.git', '%2Egit'],
  ['a/../b', 'a%2F..%2Fb'],
  ['[::1]:22', '%5B%3A%3A1%5D%3A22'],
])('the folder of the host %s is %s', (name, folder) => {
  expect(new FetchFolder('/to', name, false).path).toBe(`/to/${folder}`)
})

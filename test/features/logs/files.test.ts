import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { safeName, writeNew } from '../../../src/features/logs/logs-folder.js'
import { objectsAsYaml } from '../../../src/features/logs/object-text.js'
import { linesOfLog, parseLogFiles, shareOf } from '../../../src/features/logs/pod-logs.js'

const SEEDED = { seed: 12, numRuns: 200 }

test('a log that is cut anywhere gives whole lines or none, also where the runtime split them', () => {
  const line = fc.record({ stream: fc.constantFrom('stdout', 'stderr'), parts: fc.integer({ min: 1, max: 3 }) })
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), fc.nat(), fc.nat(), (lines, from, less) => {
      // Each € has three bytes, so one lies across every split.
      const texts = lines.map(({ parts }, index) => `<${index}${'€'.repeat(5462 * (parts - 1))}>`)
      const records = lines.flatMap(({ stream }, index) => {
        const parts = Buffer.from(texts[index])
          .toString('latin1')
          .match(/[^]{1,16384}/g)!
        return parts.map((part, at) => `T ${stream} ${at < parts.length - 1 ? 'P' : 'F'} ${part}\n`)
      })
      const file = Buffer.from(records.join(''), 'latin1')
      expect(linesOfLog(file, false) === texts.map((text) => `T ${text}\n`).join('')).toBe(true)
      const kept = linesOfLog(file.subarray(from % file.length, file.length - (less % file.length)), true)
      expect(
        kept
          .split('\n')
          .slice(0, -1)
          .every((one) => texts.includes(one.slice(2))),
      ).toBe(true)
    }),
    SEEDED,
  )
})

test("a line is joined across the other stream's, and last words need no newline", () => {
  const log = 'A stdout P hun\nB stderr F other\nC stdout F ter2\n00:00:00.123456789Z stderr P dying\n'
  expect(linesOfLog(Buffer.from(log), false)).toBe('B other\nA hunter2\n00:00:00.123Z dying\n')
})

test('runs of a container are told apart, and a rotated log goes with its run', () => {
  const folder = 'shop_web-0_1a/app'
  const listing = [
    `5 10.0 ${folder}/9.log`,
    `7 18.0 ${folder}/10.log.20300101-000002`,
    `1 20.0 ${folder}/10.log`,
    `7 15.0 ${folder}/10.log.20300101-000001`,
    `7 12.0 ${folder}/10.log.20300101-000000.gz`,
    '7 12.0 shop_web-0_1a/a b/0.log',
  ]
  const files = parseLogFiles(listing.join('\n'))
  expect(files.map(({ age, paths }) => [age, ...paths.map((path) => path.split('/').at(-1))])).toEqual([
    [0, '10.log.20300101-000002', '10.log'],
    [1, '9.log'],
  ])
})

test('logs share the room: all fit, and none is cut more than need be', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(300)), fc.nat(1000), (sizes, room) => {
      const share = shareOf(
        sizes.map((bytes) => ({ bytes })),
        room,
        200,
      )
      const total = (most: number) => sizes.reduce((sum, size) => sum + Math.min(size, most), 0)
      expect(total(share)).toBeLessThanOrEqual(room)
      expect(share === 200 || total(share + 1) > room).toBe(true)
    }),
    SEEDED,
  )
})

test('any name becomes one plain file name', () => {
  const names = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 400, size: 'max' }),
    fc.stringMatching(/^[./\\:a]{0,5}$/),
  )
  fc.assert(
    fc.property(names, (name) => void expect(safeName(name)).toMatch(/^\w([\w.-]{0,198}[\w-])?$/)),
    SEEDED,
  )
})

test('names that come out the same do not replace each other', () => {
  const folder = mkdtempSync(join(tmpdir(), 'logs-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const paths = ['a:b.log', 'a*b.log'].map((name) => writeNew(folder, ['..', name], name))
  expect(paths).toEqual(['__/a_b.log', '__/a_b-2.log'])
  expect(paths.map((path) => readFileSync(join(folder, path), 'utf8'))).toEqual(['a:b.log', 'a*b.log'])
})

test('an object keeps no literal value, and no copy of itself', () => {
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': 'LEAK', copy: '{"a":"LEAK"}', note: 'kept' }
  const container = {
    args: ['--db-password', 'LEAK', '--port', '80'],
    env: [
      { name: 'MODE', value: 'LEAK' },
      { name: 'DB', valueFrom: { secretKeyRef: { name: 'db', key: 'password' } } },
    ],
    readinessProbe: { httpGet: { httpHeaders: [{ name: 'X-Key', value: 'LEAK' }] } },
  }
  const text = objectsAsYaml([{ metadata: { annotations, managedFields: ['LEAK'] }, container }], (same) => same)
  expect(text).not.toContain('LEAK')
  expect(text).toMatch(/note: kept[^]*"80"[^]*name: MODE[^]*key: password/)
})

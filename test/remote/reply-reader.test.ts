import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ReplyReader } from '../../src/remote/reply-reader.js'

const MARK = '~0a1b2c'
const text = fc.string({ unit: fc.constantFrom('~', '~0', '~0a1b2', '\n', '7', 'é', '😀') })

test('a reply reads the same however it is cut into chunks', () => {
  fc.assert(
    fc.property(text, text, fc.nat(255), fc.integer({ min: 1, max: 9 }), (stdout, stderr, code, size) => {
      const bytes = Buffer.from(`${stdout}${MARK}${stderr}\n${code}${MARK}`)
      const streamed = []
      const reader = new ReplyReader(MARK, (chunk) => streamed.push(chunk))
      const results = []
      for (let at = 0; at < bytes.length; at += size) results.push(reader.read(bytes.subarray(at, at + size)))
      expect(results.filter(Boolean)).toEqual([{ code, stdout, stderr }])
      expect(Buffer.concat(streamed).toString()).toBe(stdout)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a reply with no exit status is a failure', () => {
  expect(new ReplyReader(MARK).read(Buffer.from(`out${MARK}${MARK}`))?.code).toBe(255)
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTime, writeTime } from '../../../src/providers/ec2/tags.js'

test('a time comes back to the second', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 4e9 }),
    (seconds) => readTime(writeTime(seconds * 1000 + 999)) === seconds * 1000,
  )
  fc.assert(property, { seed: 1 })
})

test.each([undefined, '', 'never', '1', '2020', 'May 5', '2020-13-45T00:00:00Z'])('%j never expires', (text) => {
  expect(readTime(text)).toBe(Infinity)
})

import { expect, test } from 'vitest'
import { parseDuration } from '../../src/core/duration.js'

test.each([
  ['0', 0],
  ['90s', 90_000],
  ['1h30m', 5_400_000],
  [' 1.5h ', 5_400_000],
  ['2 days', 172_800_000],
  ['1h 5min', 3_900_000],
])('%j is %d ms', (text, ms) => expect(parseDuration(text)).toBe(ms))

test.each(['', '4', '-1h', 'h', '5ms', '1 month', '1h30', 'never', '6M', '1H'])('%j is not a duration', (text) =>
  expect(parseDuration(text)).toBeUndefined(),
)

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SafeLog } from '../../src/report/safe-log.js'

function cleaner(...secrets) {
  const log = new SafeLog({ mask() {} })
  for (const secret of secrets) log.mask(secret)
  return log.clean
}

test.each([
  ['fd00::1 and [2001:db8::abcd]:22, std::error::Error', 'fd00::1 and [2001:db8::abcd]:22, std::error::Error'],
  ['\x1b[31mred\x1b[0m\x1b]0;title\x07\x00', 'red'],
  ['50%\r::error::x', '50%\n: :error::x'],
  ['a #\x1b[m#[group]', 'a ## [group]'],
  ['\u200b ::stop-commands::x', ' : :stop-commands::x'],
])('prints %j as %j', (text, shown) => {
  expect(cleaner()(text)).toBe(shown)
})

test('no text becomes a workflow command', () => {
  const piece = fc.constantFrom(...':#[\r\n \t\u0085\u00a0\u200b\u2028\x1b\x00m', '::', '##[', '\x1b[', 'error')
  const harmless = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    for (const line of cleaner()(pieces.join('')).split('\n')) expect(line).not.toMatch(/^\s*::|##\[|(?!\t)\p{C}/u)
  })
  fc.assert(harmless, { seed: 1, numRuns: 3000 })
})

test('hides each line of a secret, a secret split by colours, and secrets that overlap', () => {
  const clean = cleaner('-----BEGIN KEY-----\r\n  first-line\r\nsecond-line\r\n', 'abcdef', 'defghi', ' ')
  expect(clean('second-line, first-line -----BEGIN KEY-----')).toBe('***, *** -----BEGIN KEY-----')
  expect(clean('abc\x1b[1mdef abcdefghi.')).toBe('*** ***.')
})

test('hides a secret however it is encoded', () => {
  const secrets = fc.string({ unit: 'grapheme', minLength: 8 }).map((text) => `s${text}t`)
  const hidden = fc.property(secrets, fc.string({ maxLength: 2 }), (secret, before) => {
    const clean = cleaner(secret)
    for (const form of [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)]) {
      expect(clean(`<${form}>`)).toBe('<***>')
    }
    expect(clean(Buffer.from(`${before}${secret}\n`).toString('base64'))).toMatch(/^.{0,3}\*\*\*.{0,5}$/)
  })
  fc.assert(hidden, { seed: 1, numRuns: 300 })
})

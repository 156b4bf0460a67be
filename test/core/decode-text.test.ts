import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeText, UNREADABLE } from '../../src/core/decode-text.js'

const encodings = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
}

test.each(Object.entries(encodings))('reads %s with any line end', (name, encode) => {
  const lines = fc.array(fc.stringMatching(/^[a-z =é]{1,20}$/), { minLength: 1 })
  fc.assert(
    fc.property(
      lines,
      fc.constantFrom(name === 'UTF-8' ? '' : '\uFEFF', '\uFEFF'),
      fc.constantFrom('\n', '\r\n', '\r'),
      (all, mark, end) => {
        expect(decodeText(encode(mark + all.join(end)))).toBe(all.join('\n'))
      },
    ),
    { seed: 1 },
  )
})

test('a stray byte spoils nothing but itself', () => {
  const text = fc.stringMatching(/^[a-zäöé€日 ]{1,20}$/)
  fc.assert(
    fc.property(text, fc.integer({ min: 0x80, max: 0xff }), text, (before, byte, after) => {
      const bytes = Buffer.concat([Buffer.from(before), Buffer.from([byte]), Buffer.from(after)])
      expect(decodeText(bytes)).toBe(before + UNREADABLE + after)
    }),
    { seed: 1 },
  )
})

test('drops the marks of joined files, and leaves its argument alone', () => {
  const bytes = encodings['UTF-16BE']('\uFEFFa\n\uFEFFb')
  expect([decodeText(bytes), decodeText(bytes)]).toEqual(['a\nb', 'a\nb'])
})

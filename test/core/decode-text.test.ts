import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeText } from '../../src/core/decode-text.js'

const encodings = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
}

test.each(Object.entries(encodings))('reads %s with any mark and line end', (_, encode) => {
  const lines = fc.array(fc.stringMatching(/^[a-z =é]{1,20}$/), { minLength: 1 })
  fc.assert(
    fc.property(lines, fc.constantFrom('', '\uFEFF'), fc.constantFrom('\n', '\r\n', '\r'), (all, mark, end) => {
      expect(decodeText(encode(mark + all.join(end)))).toBe(all.join('\n'))
    }),
    { seed: 1 },
  )
})

test('falls back to Windows-1252', () => {
  expect(decodeText(Buffer.from([0x63, 0xe9, 0x80, 0x93, 0x9f]))).toBe('cé€“Ÿ')
})

test('drops the marks of joined files, and leaves its argument alone', () => {
  const bytes = encodings['UTF-16BE']('\uFEFFa\n\uFEFFb')
  expect([decodeText(bytes), decodeText(bytes)]).toEqual(['a\nb', 'a\nb'])
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { OutputLines } from '../../src/tasks/output-lines.js'

function linesOf(...pieces: string[]) {
  const lines: string[] = []
  const output = new OutputLines((line) => lines.push(line))
  for (const piece of pieces) output.write(piece)
  output.end()
  return lines
}

test('the lines do not depend on how the text was cut', () => {
  const pieces = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', ' ', '\n', '\r') }))
  fc.assert(
    fc.property(pieces, (parts) => void expect(linesOf(...parts)).toEqual(linesOf(parts.join('')))),
    { seed: 1 },
  )
})

test('each drawing of a progress bar is a line', () => {
  expect(linesOf('1%\r2%\r\n\r\nend')).toEqual(['1%', '2%', '', 'end'])
})

test('a long line is broken between words, or else between characters', () => {
  expect(linesOf(`${'x'.repeat(65_530)} password`).at(-1)).toBe('password')
  const text = `x${'😀'.repeat(100_000)}`
  const lines = linesOf(text)
  expect(lines.map((line) => line.length)).toEqual([65_535, 65_536, 65_536, 3394])
  expect(lines.join('')).toBe(text)
})

import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lines, sh, shellFile } from '../../src/remote/sh.js'

const awkward = fc.string({ unit: fc.constantFrom(...`'"\\$\`(){}[]*?!#~;&|<> \t\n\r-=%aé日😀`) })

test('any text reaches the command as the same words', () => {
  fc.assert(
    fc.property(fc.array(awkward, { minLength: 1, maxLength: 20 }), (words) => {
      const printed = execFileSync('sh', { input: sh`printf '%s\000' ${words}`.text }).toString()
      expect(printed.split('\0').slice(0, -1)).toEqual(words)
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('a script goes in as code, and an escaped placeholder as an expansion', () => {
  expect(sh`${sh`echo ${'a b'}`} "\${HOME:-/}" ${3}`.text).toBe(`echo 'a b' "\${HOME:-/}" 3`)
})

test('lines leaves out what a condition turned off', () => {
  expect(lines(sh`a`, false, undefined, [sh`b`, sh`c`]).text).toBe('a\nb\nc')
})

test('refuses a NUL, which a shell would drop in silence', () => {
  expect(() => sh`echo ${'a\0b'}`).toThrow('NUL')
})

test('a .sh file gets the values that it reads as variables, and loses its comments', () => {
  const RULE_COMMENT = `it's $(not) "code"`
  const script = shellFile('cluster/network/firewall-tools.sh', { RULE_COMMENT, UNUSED: 1 })
  expect(script.text).not.toMatch(/UNUSED|^ *#(?! shellcheck )/m)
  expect(execFileSync('sh', ['-eu'], { input: sh`${script}; printf %s "$RULE_COMMENT"`.text }).toString()).toBe(
    RULE_COMMENT,
  )
})

test('a .sh file is refused without a value that it reads', () => {
  expect(() => shellFile('cluster/network/firewall-tools.sh')).toThrow('needs a value for RULE_COMMENT')
})

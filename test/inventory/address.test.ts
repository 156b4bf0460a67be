import { expect, test } from 'vitest'
import { expandRanges, parseDestination } from '../../src/inventory/address.js'

test.each([
  ['n[8:10]', 'n8 n9 n10'],
  ['n[08:10].x', 'n08.x n09.x n10.x'],
  ['n[:2]', 'n0 n1 n2'],
  ['n[1:6:2]', 'n1 n3 n5'],
  ['[y:A]', 'y z A'],
  ['r[a:b]n[1:2]', 'ran1 ran2 rbn1 rbn2'],
])('%s is %s', (pattern, names) => expect(expandRanges(pattern).join(' ')).toBe(names))

test.each(['n[3:1]', 'n[01:100]', 'n[1:c]', 'n[1-3]', 'n[1:3', 'n[1:3:0]'])('%s is refused', (pattern) =>
  expect(() => expandRanges(pattern)).toThrow(/range/),
)

test.each([
  ['a:22', { host: 'a', port: 22 }],
  ['me@corp@a', { user: 'me@corp', host: 'a' }],
  ['n[1:3]:22', { host: 'n[1:3]', port: 22 }],
  ['fd00::22', { host: 'fd00::22' }],
  ['ssh://me@[fd00::1]:22', { user: 'me', host: 'fd00::1', port: 22 }],
  ['[fd00::[1:2]]:22', { host: 'fd00::[1:2]', port: 22 }],
])('%s is split', (text, parts) => expect(parseDestination(text)).toEqual(parts))

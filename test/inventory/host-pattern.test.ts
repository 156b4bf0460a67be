import fc from 'fast-check'
import { expect, test } from 'vitest'
import { selectHosts } from '../../src/inventory/host-pattern.js'
import { matchesWildcard } from '../../src/core/wildcard.js'

const members = [
  { name: 'cp', roles: ['control-plane'], groups: ['rack_a'] },
  { name: 'w1', roles: ['worker'], groups: ['rack_a', 'gpu'] },
  { name: 'w2', roles: ['worker'], groups: ['rack_b'] },
  { name: 'fd00::1', roles: [], groups: [] },
]
const select = (pattern) =>
  selectHosts(pattern, members, ['rack_a', 'rack_b', 'gpu', 'spare'])
    .map(({ name }) => name)
    .join(' ')

test.each([
  ['all', 'cp w1 w2 fd00::1'],
  ['*', 'cp w1 w2 fd00::1'],
  ['w2, cp', 'cp w2'],
  ['workers:!gpu', 'w2'],
  ['!gpu:workers', 'w2'],
  ['rack_*:&workers', 'w1 w2'],
  ['!workers', 'cp fd00::1'],
  ['etcd', 'cp'],
  ['spare', ''],
  ['other', 'fd00::1'],
  ['fd00::1', 'fd00::1'],
  ['all,!fd00::1', 'cp w1 w2'],
  ['cp:[fd00::1]', 'cp fd00::1'],
  ['workers[0]', 'w1'],
  ['workers[-1]', 'w2'],
  ['all[1:2]:cp', 'cp w1 w2'],
  ['all[2:]', 'w2 fd00::1'],
  ['~w\\d', 'w1 w2'],
  ['workers:!old-*', 'w1 w2'],
])('%s selects %j', (pattern, names) => expect(select(pattern)).toBe(names))

test('an unknown name lists the groups', () => {
  expect(() => select('all:!wrokers')).toThrow(/"wrokers". Did you mean "workers"\? The groups are: all, .*spare/)
})

test.each(['', ' , ', 'db*', '~(', '!', 'fd00::2'])('refuses %j', (pattern) => expect(() => select(pattern)).toThrow())

test('wildcards agree with regular expressions', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[ab*?]{0,6}$/), fc.stringMatching(/^[ab]{0,6}$/), (pattern, text) => {
      const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`)
      expect(matchesWildcard(pattern, text)).toBe(expression.test(text))
    }),
    { seed: 1, numRuns: 500 },
  )
})

import { expect, test } from 'vitest'
import { keepsQuorum } from '../../../src/cluster/etcd/members.js'

// A letter is a member: upper case if it is healthy, and L for a learner.
test.each([
  ['ABC', 'A', true],
  ['ABC', 'AB', true],
  ['ABC', 'ABC', false],
  ['aBC', 'a', true],
  ['aBC', 'B', false],
  ['aBC', 'aB', true],
  ['abC', 'ab', false],
  ['aB', 'a', false],
  ['abCDE', 'C', false],
  ['aBCDE', 'B', true],
  ['ALb', 'b', false],
])('of %s, removing %s keeps the quorum: %s', (letters, leaving, expected) => {
  const members = [...letters].map((name) => ({ id: name, name, address: name, votes: name !== 'L' }))
  const healthy = members.filter(({ name }) => name === name.toUpperCase())
  const gone = members.filter(({ name }) => leaving.includes(name))
  expect(keepsQuorum(members, healthy, gone)).toBe(expected)
})

import { expect, it } from 'vitest'
import { findNode } from '../../../src/features/remove/plan-removal.js'

const nodes = [
  { name: 'ubuntu', address: '10.0.0.4', ready: true },
  { name: 'old', address: '10.0.0.5', ready: false },
]

it.each([
  ['by its address, when a live Node has its name', { name: 'ubuntu', address: '10.0.0.5' }, false, 'old'],
  ['as none, when a live Node elsewhere has its name', { name: 'ubuntu', address: '10.0.0.6' }, false, undefined],
  ['by its name, when a dead Node has that', { name: 'old', address: '10.0.0.6' }, false, 'old'],
  ['by a name that the inventory gives', { name: 'old', address: '10.0.0.4' }, true, 'old'],
  ["as none, when its given name is no Node's", { name: 'gone', address: '10.0.0.4' }, true, undefined],
])("finds a host's Node %s", (_, host, isNamed, name) => expect(findNode(nodes, host, isNamed)?.name).toBe(name))

it('asks for a name where two Nodes have the address', () => {
  const twins = [...nodes, { name: 'new', address: '10.0.0.5', ready: true }]
  expect(() => findNode(twins, { address: '10.0.0.5' }, false)).toThrow('old, new')
})

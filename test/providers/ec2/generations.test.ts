import { expect, test } from 'vitest'
import { splitGenerations } from '../../../src/providers/ec2/generations.js'
import { load, refusalOf } from '../../inventory/workspace.js'

/** "g1" is a group of generation 1, "p1" one that is pending, "i1" an instance and "x1" one that is shutting down. */
function split(text) {
  const found = { instances: [], groups: [], snapshots: [] }
  for (const id of text.match(/\S+/g) ?? []) {
    const [kind, number] = [id[0], id.slice(1)]
    const tags = {
      ...(number !== '0' && { 'k8s-bootstrap:generation': number }),
      ...(kind === 'p' && { 'k8s-bootstrap:pending': 'true' }),
    }
    found['gp'.includes(kind) ? 'groups' : 'instances'].push({
      id,
      tags,
      state: kind === 'x' ? 'shutting-down' : 'running',
    })
  }
  const { current, others } = splitGenerations(found)
  return [current.number, others.map(({ number }) => number)]
}

test.each([
  ['nothing', '', 0, []],
  ["a released version's cluster", 'g0 i0', 0, []],
  ['one that is being built beside it', 'g0 i0 p1 i1', 0, [1]],
  ['one that was promoted', 'g0 i0 g1 i1', 1, [0]],
  ['numbers that sort otherwise as text', 'g9 i9 g10 i10', 10, [9]],
  ['a new instance that is listed before its group', 'g3 i3 i4', 3, [4]],
  ['an old instance that is listed after its group has gone', 'x3 g4 i4', 4, [3]],
  ['an unfinished one whose old cluster has gone', 'p2 i2', 0, [2]],
  ['an old one whose group has lost its tags', 'i2 p3 i3', 2, [3]],
  ['what two killed runs left', 'g1 i1 g2 i2 p3', 2, [1, 3]],
])('of %s, one generation answers to the name', (_, text, current, others) => {
  expect(split(text)).toEqual([current, others])
})

test.each([
  ['ec2: {}', 'new-first'],
  ['ec2: {}\nrebuild: {order: old-first}', 'old-first'],
  ['ec2: {}\nkubernetes: {endpoint: api.example.com:6443}', 'old-first'],
  ['hosts: {control-plane: [10.0.0.3]}', 'old-first'],
])('%j is rebuilt %s', async (spec, order) => {
  expect((await load(`${spec}\n`)).rebuild).toEqual({ order, keepCa: false })
})

test.each([
  ['hosts: {control-plane: [10.0.0.3]}', 'only one cluster at a time'],
  ['ec2: {}\nkubernetes: {endpoint: api.example.com:6443}', 'would reach the old cluster'],
])('%j cannot be rebuilt new-first', async (spec, why) => {
  expect(await refusalOf(`${spec}\nrebuild: {order: new-first}\n`)).toContain(why)
})

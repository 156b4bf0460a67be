import { expect, test } from 'vitest'
import { describeDifference, diffDocuments } from '../../src/cluster/config/differences.js'

const describeAll = (has: object, wants: object) => diffDocuments('Kind', has, wants).map(describeDifference)

test('the order of keys, flags and names is no difference, nor is how a member of etcd once joined', () => {
  const has = { a: 1, command: ['etcd', '--x=1', '--y', '--initial-cluster=a,b'], certSANs: ['p', 'q'], empty: {} }
  expect(
    describeAll(has, { certSANs: ['q', 'p'], command: ['etcd', '--y', '--initial-cluster=b', '--x=1'], a: 1 }),
  ).toEqual([])
})

test('each value of a flag that is given twice counts, and so does their order', () => {
  const command = (...values: string[]) => ({ command: values.map((value) => `--issuer=${value}`) })
  for (const other of [command('a'), command('b'), command('b', 'a')])
    expect(describeAll(command('a', 'b'), other)).toEqual(['~ Kind.command.issuer'])
})

test.each([
  ['maxPods', 250, '+ Kind.maxPods: 250'],
  ['period', '1h30m0s', '+ Kind.period: 1h30m0s'],
  ['memory', '500Mi', '+ Kind.memory: 500Mi'],
  ['url', 'https://user:hunter2@example', '+ Kind.url'],
  ['word', 'hunter', '+ Kind.word'],
  ['code', '123456', '+ Kind.code'],
  ['db-password', '1234', '+ Kind.db-password'],
  ['extraEnvs', [{ name: 'A', value: '1' }], '+ Kind.extraEnvs.A'],
])('%s: %j is shown as "%s"', (key, value, line) => {
  expect(describeAll({}, { [key]: value })).toEqual([line])
})

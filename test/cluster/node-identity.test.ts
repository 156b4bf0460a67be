import fc from 'fast-check'
import { expect, it } from 'vitest'
import { identify, nodeAddressOf } from '../../src/cluster/node-identity.js'
import { specWith, nodeAt } from './hosts.js'

/** The Node names for hosts given as `{inventory name: host name}`. */
function namesOf(listed: Record<string, string>, members = {}) {
  const hosts = new Map(
    Object.entries(listed).map(([name, hostname], index) => [name, nodeAt(`10.0.0.${index + 1}`, { hostname })]),
  )
  return [...hosts].map(([name, host]) => identify(name, host, specWith({}, members), { leader: '', hosts }).name)
}

it.each([
  [{ a: 'Web-1.Example.COM' }, ['web-1.example.com']],
  [{ A: 'ubuntu', b: 'Ubuntu' }, ['a', 'b']],
  [{ a: 'localhost.localdomain', '10.0.0.2': 'localhost', c_1: 'my_host' }, ['a', 'node-10-0-0-2', 'node-10-0-0-3']],
  [{ a: 'localhost', b: 'a' }, ['node-10-0-0-1', 'a']],
])('names %j as %j', (listed, names) => expect(namesOf(listed)).toEqual(names))

it('lets a name that the inventory gives win over a host name', () => {
  expect(namesOf({ a: 'gpu', gpu: 'other' }, { gpu: { nodeName: 'gpu' } })).toEqual(['a', 'gpu'])
})

it('never gives two hosts one name', () => {
  const name = fc.constantFrom('a', 'A', 'b', 'B', 'c', 'localhost', 'x_y')
  fc.assert(
    fc.property(fc.dictionary(name, name), (listed) => new Set(namesOf(listed)).size === Object.keys(listed).length),
    { seed: 1, numRuns: 500 },
  )
})

it('prefers the given address, then where SSH arrived, then the default route', () => {
  const interfaces = { addresses: ['172.17.0.1', '10.0.2.15', '10.0.0.3'], defaultAddress: '10.0.2.15' }
  const addressOf = (sshAddress, nodeAddress?) =>
    nodeAddressOf(nodeAt('', { ...interfaces, sshAddress }, { nodeAddress }))
  expect(addressOf('10.0.2.15', '10.0.0.3')).toBe('10.0.0.3')
  expect(addressOf('10.0.0.3')).toBe('10.0.0.3')
  for (const elsewhere of ['2001:db8::3', '127.0.0.1', undefined]) expect(addressOf(elsewhere)).toBe('10.0.2.15')
})

import { expect, test } from 'vitest'
import { addressesOf } from '../../../src/features/addons/load-balancer/addresses.js'
import { nodePortRange } from '../../../src/features/addons/load-balancer/reserved-ports.js'
import type { Node } from '../../../src/host/node.js'
import type { Inventory } from '../../../src/inventory/model.js'

test.each([
  ['at its own address', { address: '10.0.0.1' }, '10.0.0.1', ['10.0.0.1']],
  ['through NAT', { address: '192.0.2.1' }, '10.0.0.1', ['192.0.2.1', '10.0.0.1']],
  ['through NAT to another interface', { address: '192.0.2.1' }, '10.9.0.1', ['192.0.2.1', '10.9.0.1', '10.0.0.1']],
  ['through a forwarded port', { address: '192.0.2.1', port: 2201 }, '10.0.0.1', ['10.0.0.1']],
  ['through a bastion', { address: '192.0.2.1', bastion: {} }, '10.0.0.1', ['10.0.0.1']],
  ['on loopback', { address: '127.0.0.1' }, '127.0.0.1', ['10.0.0.1']],
  ['locally', { address: '192.0.2.1', connection: 'local' }, undefined, ['10.0.0.1']],
])('the addresses of a node that is logged in to %s', async (_, login, sshAddress, addresses) => {
  const node = {
    address: '10.0.0.1',
    login: { connection: 'ssh', port: 22, ...login },
    facts: { sshAddress, sshPort: 22 },
  }
  expect(await addressesOf(node as Node)).toEqual(addresses)
})

test.each([
  [undefined, 30000, 32767],
  ['20000-22767', 20000, 22767],
  ['20000+10', 20000, 20010],
])('the node ports of the flag %s', (value, first, last) => {
  const ClusterConfiguration = { apiServer: { extraArgs: [{ name: 'service-node-port-range', value }] } }
  const inventory = { kubernetes: { config: { documents: { ClusterConfiguration } } } }
  expect(nodePortRange(inventory as unknown as Inventory)).toEqual({ first, last })
})

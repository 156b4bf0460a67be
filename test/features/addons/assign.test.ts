import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { shellFile } from '../../../src/remote/sh.js'

const VALUES = {
  RESERVED_PORTS: ['6443/TCP'],
  FIRST_NODE_PORT: 30000,
  LAST_NODE_PORT: 32767,
  MOST_ADDRESSES: 4,
  CONDITION: 'ours',
}
const SCRIPT = `${shellFile('features/addons/load-balancer/assign.sh', VALUES).text}\nassign`

const node = (name: string, addresses: string, ports = '22/TCP') =>
  `node|${name.startsWith('cp') ? 1 : 2}|${name}|"${addresses}"|"${ports}"`
const service = (name: string, ports: string, { day = 1, policy = 'Cluster', given = '', held = '', said = '' } = {}) =>
  `service|2026-01-0${day}T00:00:00Z|default/${name}|uid|7|${policy}|${ports},|${given}|${held}|${said && `"${said}"`}`
const NODES = ['guard', node('a1', '10.0.0.2'), node('cp1', '192.0.2.1,10.0.0.1')]
const SERVED = { given: '192.0.2.1,10.0.0.1,10.0.0.2,', held: '80/TCP,', said: 'Served by cp1, a1.' }

/** For each Service that is to change: its addresses, or why it has none. */
function assign(...state: string[]): Record<string, string> {
  const printed = execFileSync('sh', ['-c', SCRIPT], { input: `${state.join('\n')}\n`, encoding: 'utf8' })
  const changes = printed
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [, name, patch, event] = line.split('|')
      const { metadata, status } = JSON.parse(patch)
      expect(metadata.resourceVersion).toBe('7')
      if (event) expect(JSON.parse(event).type).toBe(status.loadBalancer.ingress ? 'Normal' : 'Warning')
      return [name, status.loadBalancer.ingress?.map(({ ip }) => ip).join(' ') ?? status.conditions[0].message]
    })
  return Object.fromEntries(changes)
}

test("a Service gets the control planes' addresses first, the runner's before the node's own, and then is left", () => {
  expect(assign(...NODES, service('web', '80/TCP,53/UDP'))).toEqual({ web: '192.0.2.1 10.0.0.1 10.0.0.2' })
  expect(assign(...NODES, service('web', '80/TCP', SERVED))).toEqual({})
})

test('nothing is assigned without the guard, nor to a Service of another controller', () => {
  expect(assign(...NODES.slice(1), service('web', '80/TCP'))).toEqual({})
  expect(
    assign(
      ...NODES,
      service('web', '80/TCP', { given: '192.0.2.9,' }),
      service('elb', '81/TCP', { given: '<no value>,' }),
    ),
  ).toEqual({})
})

test('a port goes to the oldest that asks, and then stays with its holder', () => {
  const taken = 'The Service default/b has the port 80/TCP.'
  expect(assign(...NODES, service('a', '80/TCP', { day: 2 }), service('b', '80/TCP')).a).toBe(taken)
  expect(assign(...NODES, service('a', '80/TCP'), service('b', '80/TCP', { day: 2, ...SERVED }))).toEqual({ a: taken })
})

test('a Service that is refused holds none of its ports, and protocols are apart', () => {
  const { a, b, c } = assign(
    ...NODES,
    service('a', '80/TCP,6443/TCP'),
    service('b', '80/TCP'),
    service('c', '80/UDP,22/UDP'),
  )
  expect([a, b, c]).toEqual(['Kubernetes itself needs the port 6443/TCP.', expect.stringMatching(/^192/), b])
})

test.each([29999, 30000, 32767, 32768])('the port %i is refused only among the node ports', (port) => {
  expect(assign(...NODES, service('web', `${port}/TCP`)).web.includes('node ports')).toBe(
    port >= 30000 && port <= 32767,
  )
})

test('a node that uses the port is passed over, and the last one leaves the Service pending', () => {
  const nodes = ['guard', node('cp1', '10.0.0.1', '180/TCP,22/TCP'), node('w1', '10.0.0.2', '22/TCP,80/TCP')]
  expect(assign(...nodes, service('web', '80/TCP'), service('git', '22/TCP'))).toEqual({
    web: '10.0.0.1',
    git: 'The node cp1 uses the port 22/TCP itself.',
  })
  expect(assign('guard', service('web', '80/TCP', SERVED))).toEqual({ web: 'No node is ready to serve it.' })
})

test('with the policy Local, only nodes with a ready pod serve, once there is one', () => {
  const local = service('web', '80/TCP', { policy: 'Local' })
  expect(assign(...NODES, local, 'endpoint|default/web|a1', 'endpoint|other/web|cp1')).toEqual({ web: '10.0.0.2' })
  expect(assign(...NODES, local)).toEqual({ web: '192.0.2.1 10.0.0.1 10.0.0.2' })
})

test('a node is listed whole or not at all, and only with a sound report', () => {
  const odd = ['', '10.0.0.5|x', '10.0.0.5\\nguard', '10.0.0.300', '010.0.0.5', '%!q(<nil>)'].map((text, index) =>
    node(`b${index}`, text),
  )
  expect(
    assign(...NODES, ...odd, node('c1', '192.0.2.3,10.0.0.3'), node('d1', '10.0.0.4'), service('web', '80/TCP')),
  ).toEqual({
    web: '192.0.2.1 10.0.0.1 10.0.0.2 10.0.0.4',
  })
})

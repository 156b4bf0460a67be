import { expect, test } from 'vitest'
import { networkObjects, UPSTREAM_NETWORKS } from '../../../src/cluster/network/upstream-networks.js'
import { smallManifest } from './manifests.js'

const { flannel, calico } = UPSTREAM_NETWORKS
const adapted = (network) => networkObjects(network, smallManifest(network.daemonSet), '10.200.0.0/16')

test("Flannel gets our pod range and the node's address", () => {
  const [, config, daemonSet] = adapted(flannel)
  expect(JSON.parse(config.data['net-conf.json'])).toEqual({ Network: '10.200.0.0/16', Backend: { Type: 'vxlan' } })
  const [agent] = daemonSet.spec.template.spec.containers
  expect(agent.args).toEqual(['--first', '--iface=$(NODE_IP)'])
  expect(agent.env).toContainEqual({ name: 'NODE_IP', valueFrom: { fieldRef: { fieldPath: 'status.hostIP' } } })
})

test('Calico gets them too, and always tunnels', () => {
  expect(adapted(calico).at(-1).spec.template.spec.containers[0].env).toEqual([
    { name: 'CALICO_IPV4POOL_CIDR', value: '10.200.0.0/16' },
    { name: 'CALICO_IPV4POOL_VXLAN', value: 'Always' },
    { name: 'IP_AUTODETECTION_METHOD', value: 'kubernetes-internal-ip' },
  ])
})

test("refuses a proxy's error page in place of the manifest", () => {
  expect(() => networkObjects(calico, '<html>Blocked</html>', '10.200.0.0/16')).toThrow('no DaemonSet calico-node')
})

export const NETWORK_UNIT = 'k8s-bootstrap-network.service'
export const TUNNEL_PORT = 8472
export const TUNNEL_DEVICE = 'k8s-vxlan'
export const BRIDGE_DEVICE = 'cni0'
export const CNI_CONFIG = '/etc/cni/net.d/10-k8s-bootstrap.conflist'

/** The service's memory, which ends with a boot. */
export const NETWORK_RUN_DIR = '/run/k8s-bootstrap.network'

/** Lets each node follow the Node list with its kubelet's credentials. */
export const NODE_READER_ROLE = [
  {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRole',
    metadata: { name: 'k8s-bootstrap:node-reader' },
    rules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['list', 'watch'] }],
  },
  {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRoleBinding',
    metadata: { name: 'k8s-bootstrap:node-reader' },
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'k8s-bootstrap:node-reader' },
    subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: 'system:nodes' }],
  },
]

/** For printf, with the MTU and the node's pod range. */
export const CNI_TEMPLATE = JSON.stringify({
  cniVersion: '1.0.0',
  name: 'k8s-bootstrap',
  plugins: [
    {
      type: 'bridge',
      bridge: BRIDGE_DEVICE,
      isDefaultGateway: true,
      forceAddress: true,
      hairpinMode: true,
      mtu: '%s',
      // In /run, because leases from before a reboot would never be given back.
      ipam: { type: 'host-local', dataDir: '/run/cni/networks', ranges: [[{ subnet: '%s' }]] },
    },
    { type: 'portmap', capabilities: { portMappings: true } },
  ],
}).replace('"mtu":"%s"', '"mtu":%s')

import { bindsNodeAddress, mergeDocuments, type ConfigKind } from '../../inventory/kubeadm-documents.js'
import type { Mapping } from '../../inventory/yaml-data.js'
import { isControlPlane, taintsOf, type ClusterSpec } from '../spec.js'
import type { HostFile } from '../../host/files.js'
import { CONTAINERD_SOCKET, NODE_DIR, PATCHES_DIR, PKI_DIR } from '../../host/paths.js'
import type { Node } from '../../host/node.js'
import { apiServerOf } from '../../host/api-name.js'
import { RUN_TOKEN_TTL_MS } from './bootstrap-token.js'

const KUBEADM_API = 'kubeadm.k8s.io/v1beta4'
/** The default lies under /usr, which some systems mount read-only. */
const VOLUME_PLUGINS_DIR = '/opt/libexec/kubernetes/kubelet-plugins/volume/exec/'
const VOLUME_PLUGINS_ARG = { name: 'flex-volume-plugin-dir', value: VOLUME_PLUGINS_DIR }
/** Only until then does kubeadm mount that folder into the controller manager. */
const LAST_MINOR_WITH_FLEX_VOLUMES = 35
/** A cluster that was made with these keeps them, so that they are no part of a later change to its configuration. */
export const FORMER_CONTROLLER_MANAGER_ARGS = [
  VOLUME_PLUGINS_ARG,
  { name: 'kube-api-qps', value: '100' },
  { name: 'kube-api-burst', value: '200' },
  { name: 'leader-elect-retry-period', value: '500ms' },
]
export const DISCOVERY_FILE = `${NODE_DIR}/discovery.conf`

/** Ours, with the user's merged over them. JSON is YAML in which no text can be taken for anything else. */
function documents({ inventory }: ClusterSpec, ...ours: readonly (Mapping & { kind: ConfigKind })[]): string {
  return (
    ours
      .map((document) => mergeDocuments(document, inventory.kubernetes.config.documents[document.kind] ?? {}))
      // The user's patches are copied in beside ours.
      .map((document) => (document.patches ? { ...document, patches: { directory: PATCHES_DIR } } : document))
      .map((document) => `---\n${JSON.stringify(document, null, 2)}\n`)
      .join('')
  )
}

function nodeSettings(cluster: ClusterSpec, node: Node, registration: object = {}): object {
  const { config, apiPort } = cluster.inventory.kubernetes
  return {
    nodeRegistration: {
      name: node.name,
      criSocket: `unix://${CONTAINERD_SOCKET}`,
      taints: taintsOf(node.member, cluster),
      kubeletExtraArgs: [{ name: 'node-ip', value: node.address }],
      // Our preflight covers the first, which fails wherever the kernel's build options are not on disk.
      // kube-proxy brings its own conntrack.
      ignorePreflightErrors: [
        'SystemVerification',
        'FileExisting-conntrack',
        // A disk of its own for etcd has nothing but this.
        ...(String(node.facts.etcdDirEntries) === 'lost+found' ? ['DirAvailable--var-lib-etcd'] : []),
        // kubeadm tries the port on every address.
        ...(bindsNodeAddress(config) ? [`Port-${apiPort}`] : []),
      ],
      ...registration,
    },
    patches: { directory: PATCHES_DIR },
  }
}

function externalEtcd(addresses: readonly string[]): object {
  return {
    endpoints: addresses.map((address) => `https://${address}:2379`),
    caFile: `${PKI_DIR}/etcd/ca.crt`,
    certFile: `${PKI_DIR}/apiserver-etcd-client.crt`,
    keyFile: `${PKI_DIR}/apiserver-etcd-client.key`,
  }
}

export interface InitOptions {
  token?: string
  /** Without them the configuration is that of stacked etcd, which also names etcd's image. */
  etcdAddresses?: readonly string[]
}

export function initConfig(
  cluster: ClusterSpec,
  node: Node,
  version: string,
  { token, etcdAddresses }: InitOptions = {},
): string {
  const { kubernetes, versions, addons } = cluster.inventory
  const { facts, login } = node
  const hasFlexVolumes = Number(version.split('.')[1]) <= LAST_MINOR_WITH_FLEX_VOLUMES
  // Behind a ProxyCommand the address may be no more than an alias of ssh's.
  const names = ['127.0.0.1', ...('proxyCommand' in login && login.proxyCommand ? [] : [login.address.toLowerCase()])]
  return documents(
    cluster,
    {
      apiVersion: KUBEADM_API,
      kind: 'InitConfiguration',
      bootstrapTokens: token && [{ token, ttl: `${RUN_TOKEN_TTL_MS / 1000}s` }],
      localAPIEndpoint: { advertiseAddress: node.address, bindPort: kubernetes.apiPort },
      // Only for kubeadm's preflight, which would wait for the images that are being pulled beside it.
      ...nodeSettings(cluster, node, { imagePullPolicy: 'Never' }),
    },
    {
      apiVersion: KUBEADM_API,
      kind: 'ClusterConfiguration',
      kubernetesVersion: `v${version}`,
      controlPlaneEndpoint: apiServerOf(kubernetes),
      // Made in milliseconds, where RSA keys take seconds.
      encryptionAlgorithm: 'ECDSA-P256',
      networking: { podSubnet: kubernetes.podCidr, serviceSubnet: kubernetes.serviceCidr },
      apiServer: { certSANs: names.filter((name) => /^[a-z0-9.:-]+$/.test(name)) },
      controllerManager: { extraArgs: hasFlexVolumes ? [VOLUME_PLUGINS_ARG] : [] },
      etcd: etcdAddresses ? { external: externalEtcd(etcdAddresses) } : { local: { imageTag: versions.etcd } },
    },
    {
      apiVersion: 'kubelet.config.k8s.io/v1beta1',
      kind: 'KubeletConfiguration',
      cgroupDriver: 'systemd',
      volumePluginDir: VOLUME_PLUGINS_DIR,
      // The add-on would otherwise have to restart every kubelet.
      serverTLSBootstrap: addons.includes('metrics') || undefined,
    },
    {
      apiVersion: 'kubeproxy.config.k8s.io/v1alpha1',
      kind: 'KubeProxyConfiguration',
      conntrack: facts.canSetGlobalSysctls ? undefined : { maxPerCore: 0 },
    },
  )
}

export function joinConfig(cluster: ClusterSpec, node: Node, token: string, discovery = DISCOVERY_FILE): string {
  return documents(cluster, {
    apiVersion: KUBEADM_API,
    kind: 'JoinConfiguration',
    // Discovery by token would wait, five seconds at a time, for the controller manager to sign cluster-info.
    discovery: { file: { kubeConfigPath: discovery }, tlsBootstrapToken: token },
    controlPlane: isControlPlane(node.member)
      ? { localAPIEndpoint: { advertiseAddress: node.address, bindPort: cluster.inventory.kubernetes.apiPort } }
      : undefined,
    ...nodeSettings(cluster, node),
  })
}

/** A kubeconfig that names a cluster and no user, as discovery and cluster-info hold. */
export function discoveryKubeconfig(server: string, caCert: string): string {
  const cluster = { server: `https://${server}`, 'certificate-authority-data': Buffer.from(caCert).toString('base64') }
  return JSON.stringify({ apiVersion: 'v1', kind: 'Config', clusters: [{ name: '', cluster }] })
}

/**
 * kubeadm only prefers this, so both DNS pods land on the first node, and DNS would go down with it.
 * The price is that replicas beyond the number of nodes stay Pending.
 */
export const DNS_ON_SEPARATE_NODES = {
  requiredDuringSchedulingIgnoredDuringExecution: [
    { labelSelector: { matchLabels: { 'k8s-app': 'kube-dns' } }, topologyKey: 'kubernetes.io/hostname' },
  ],
}

/** What differs from node to node, or has no place in kubeadm's configuration. They stay on the host for upgrades. */
export function patchFiles({ controlPlanes, inventory }: ClusterSpec, { facts, address }: Node): HostFile[] {
  const given = inventory.kubernetes.config.documents.KubeletConfiguration
  const kubelet = {
    resolvConf:
      given?.resolvConf ?? (facts.usesSystemdResolved ? '/run/systemd/resolve/resolv.conf' : '/etc/resolv.conf'),
    failCgroupV1: given?.failCgroupV1 ?? (facts.cgroupVersion === 1 ? false : undefined),
  }
  const coredns = { spec: { template: { spec: { affinity: { podAntiAffinity: DNS_ON_SEPARATE_NODES } } } } }
  const dns = { path: `${PATCHES_DIR}/corednsdeployment+strategic.json`, content: JSON.stringify(coredns) }
  // The configuration has one address for all control planes. Of two values of a flag, the last counts.
  const bind = [{ op: 'add', path: '/spec/containers/0/command/-', value: `--bind-address=${address}` }]
  const apiServer = { path: `${PATCHES_DIR}/kube-apiserver-bind+json.json`, content: JSON.stringify(bind) }
  return [
    ...(bindsNodeAddress(inventory.kubernetes.config) ? [apiServer] : []),
    { path: `${PATCHES_DIR}/kubeletconfiguration+merge.json`, content: JSON.stringify(kubelet) },
    ...(controlPlanes.length > 1 ? [dns] : []),
  ]
}

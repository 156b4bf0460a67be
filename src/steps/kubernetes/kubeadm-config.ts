import { taintsOf, type Blueprint } from '../blueprint.js'
import type { HostFile } from '../host/files.js'
import { CONTAINERD_SOCKET, NODE_DIR, PATCHES_DIR } from '../host/paths.js'
import type { Node } from '../node.js'
import { API_NAME } from './api-name.js'
import { API_PORT } from './kubectl.js'
import { CLUSTER_DOMAIN } from './service-addresses.js'
import { RUN_TOKEN_TTL_MS } from './bootstrap-token.js'

const KUBEADM_API = 'kubeadm.k8s.io/v1beta4'
/** The default lies under /usr, which some systems mount read-only. */
const VOLUME_PLUGINS_DIR = '/opt/libexec/kubernetes/kubelet-plugins/volume/exec/'
export const DISCOVERY_FILE = `${NODE_DIR}/discovery.conf`

/** JSON is YAML in which no text can be taken for anything else. */
function documents(...objects: readonly object[]): string {
  return objects.map((object) => `---\n${JSON.stringify(object, null, 2)}\n`).join('')
}

function nodeSettings(blueprint: Blueprint, node: Node): object {
  return {
    nodeRegistration: {
      name: node.name,
      criSocket: `unix://${CONTAINERD_SOCKET}`,
      taints: taintsOf(node.member, blueprint),
      kubeletExtraArgs: [{ name: 'node-ip', value: node.address }],
      // Our preflight covers the first, which fails wherever the kernel's build options are not on disk.
      // kube-proxy brings its own conntrack.
      ignorePreflightErrors: ['SystemVerification', 'FileExisting-conntrack'],
    },
    patches: { directory: PATCHES_DIR },
  }
}

export function initConfig(blueprint: Blueprint, node: Node, version: string, token?: string): string {
  const { kubernetes, versions } = blueprint.inventory
  const { facts, login } = node
  return documents(
    {
      apiVersion: KUBEADM_API,
      kind: 'InitConfiguration',
      bootstrapTokens: token && [{ token, ttl: `${RUN_TOKEN_TTL_MS / 1000}s` }],
      localAPIEndpoint: { advertiseAddress: node.address, bindPort: API_PORT },
      ...nodeSettings(blueprint, node),
    },
    {
      apiVersion: KUBEADM_API,
      kind: 'ClusterConfiguration',
      kubernetesVersion: `v${version}`,
      controlPlaneEndpoint: `${API_NAME}:${API_PORT}`,
      // Made in milliseconds, where RSA keys take seconds.
      encryptionAlgorithm: 'ECDSA-P256',
      networking: { podSubnet: kubernetes.podCidr, serviceSubnet: kubernetes.serviceCidr, dnsDomain: CLUSTER_DOMAIN },
      apiServer: { certSANs: ['127.0.0.1', login.address.toLowerCase()].filter((name) => /^[a-z0-9.:-]+$/.test(name)) },
      controllerManager: { extraArgs: [{ name: 'flex-volume-plugin-dir', value: VOLUME_PLUGINS_DIR }] },
      etcd: { local: { imageTag: versions.etcd } },
    },
    {
      apiVersion: 'kubelet.config.k8s.io/v1beta1',
      kind: 'KubeletConfiguration',
      cgroupDriver: 'systemd',
      volumePluginDir: VOLUME_PLUGINS_DIR,
    },
    {
      apiVersion: 'kubeproxy.config.k8s.io/v1alpha1',
      kind: 'KubeProxyConfiguration',
      conntrack: facts.canSetGlobalSysctls ? undefined : { maxPerCore: 0 },
    },
  )
}

export function joinConfig(blueprint: Blueprint, node: Node, token: string): string {
  return documents({
    apiVersion: KUBEADM_API,
    kind: 'JoinConfiguration',
    // Discovery by token would wait, five seconds at a time, for the controller manager to sign cluster-info.
    discovery: { file: { kubeConfigPath: DISCOVERY_FILE }, tlsBootstrapToken: token },
    ...nodeSettings(blueprint, node),
  })
}

/** A kubeconfig that names a cluster and no user, as discovery and cluster-info hold. */
export function discoveryKubeconfig(server: string, caCert: string): string {
  const cluster = { server: `https://${server}`, 'certificate-authority-data': Buffer.from(caCert).toString('base64') }
  return JSON.stringify({ apiVersion: 'v1', kind: 'Config', clusters: [{ name: '', cluster }] })
}

/** What differs from node to node, or has no place in kubeadm's configuration. They stay on the host for upgrades. */
export function patchFiles({ facts }: Node): HostFile[] {
  const kubelet = {
    resolvConf: facts.usesSystemdResolved ? '/run/systemd/resolve/resolv.conf' : '/etc/resolv.conf',
    failCgroupV1: facts.cgroupVersion === 1 ? false : undefined,
  }
  // At the default period, DNS would stay out of service for ten seconds after it could answer.
  const readinessProbe = { periodSeconds: 1, failureThreshold: 10 }
  const coredns = { spec: { template: { spec: { containers: [{ name: 'coredns', readinessProbe }] } } } }
  return [
    { path: `${PATCHES_DIR}/kubeletconfiguration+merge.json`, content: JSON.stringify(kubelet) },
    { path: `${PATCHES_DIR}/corednsdeployment+strategic.json`, content: JSON.stringify(coredns) },
  ]
}

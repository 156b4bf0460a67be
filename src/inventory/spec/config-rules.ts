import type { ConfigKind } from '../kubeadm-documents.js'
import type { KubernetesSettings } from '../model.js'

const words = (text: string): string[] => text.trim().split(/\s+/)

const COMPONENT = words('extraArgs extraVolumes extraEnvs')
const NODE = words('name criSocket taints kubeletExtraArgs ignorePreflightErrors imagePullPolicy imagePullSerial')

/** The fields of kubeadm's own kinds, by the path of their parent. Any other is refused. */
export const KUBEADM_FIELDS: Partial<Record<ConfigKind, Record<string, readonly string[]>>> = {
  InitConfiguration: {
    '': words('bootstrapTokens dryRun nodeRegistration localAPIEndpoint certificateKey skipPhases patches timeouts'),
    nodeRegistration: NODE,
  },
  JoinConfiguration: {
    '': words('dryRun nodeRegistration caCertPath discovery controlPlane skipPhases patches timeouts'),
    nodeRegistration: NODE,
  },
  ClusterConfiguration: {
    '': words(`etcd networking kubernetesVersion controlPlaneEndpoint apiServer controllerManager scheduler dns proxy
      certificatesDir imageRepository featureGates clusterName encryptionAlgorithm certificateValidityPeriod
      caCertificateValidityPeriod`),
    networking: words('serviceSubnet podSubnet dnsDomain'),
    apiServer: [...COMPONENT, 'certSANs'],
    controllerManager: COMPONENT,
    scheduler: COMPONENT,
    etcd: words('local external'),
    'etcd.local': words('imageRepository imageTag dataDir extraArgs extraEnvs serverCertSANs peerCertSANs'),
  },
}

/** These kinds gain fields with every release, so only a slip in a common one is refused here. kubeadm finds the rest. */
export const COMMON_FIELDS: Partial<Record<ConfigKind, readonly string[]>> = {
  KubeletConfiguration: words(`maxPods podPidsLimit evictionHard evictionSoft evictionSoftGracePeriod systemReserved
    kubeReserved featureGates serverTLSBootstrap rotateCertificates failSwapOn memorySwap cpuManagerPolicy resolvConf
    topologyManagerPolicy containerLogMaxSize containerLogMaxFiles imageGCHighThresholdPercent clusterDomain clusterDNS
    imageGCLowThresholdPercent serializeImagePulls maxParallelImagePulls shutdownGracePeriod protectKernelDefaults
    allowedUnsafeSysctls seccompDefault cgroupDriver`),
  KubeProxyConfiguration: words('conntrack metricsBindAddress nodePortAddresses featureGates clusterCIDR'),
}

/** A field that the spec, or the way that we build a cluster, has settled. It may be given only with that value. */
export type Settled = [path: string, fix: string, value?: unknown]

const OURS = 'Leave it out.'
const NEEDED = 'Leave it out: the cluster is not ready without it.'

export function settledFields(
  kind: ConfigKind,
  { podCidr, serviceCidr }: Pick<KubernetesSettings, 'podCidr' | 'serviceCidr'>,
): Settled[] {
  const pods = 'Set `kubernetes.pod-cidr`.'
  const services = 'Set `kubernetes.service-cidr`.'
  const node: Settled[] = [
    ['nodeRegistration.name', "Set the host's `name`."],
    ['nodeRegistration.taints', "Set the host's `taints`."],
    ['nodeRegistration.kubeletExtraArgs.node-ip', "Set the host's `node-address`."],
    ['nodeRegistration.kubeletExtraArgs.hostname-override', "Set the host's `name`."],
    ['nodeRegistration.criSocket', OURS, 'unix:///run/containerd/containerd.sock'],
    ['patches', OURS],
    ['dryRun', OURS, false],
  ]
  const settled: Record<ConfigKind, Settled[]> = {
    InitConfiguration: [
      ...node,
      ['localAPIEndpoint', "Set the host's `node-address`."],
      ['bootstrapTokens', 'Use the output `join-token`.'],
      ...['addon', 'addon/coredns', 'addon/kube-proxy'].map((phase): Settled => [`skipPhases.${phase}`, NEEDED]),
    ],
    JoinConfiguration: [...node, ['discovery', OURS], ['controlPlane', 'List the host under `control-plane`.']],
    ClusterConfiguration: [
      ['kubernetesVersion', 'Set `kubernetes.version`.'],
      ['controlPlaneEndpoint', 'Set `kubernetes.endpoint`.'],
      ['networking.podSubnet', pods, podCidr],
      ['networking.serviceSubnet', services, serviceCidr],
      ['apiServer.extraArgs.service-cluster-ip-range', services],
      ['apiServer.extraArgs.advertise-address', "Set the host's `node-address`."],
      ['apiServer.extraArgs.secure-port', OURS],
      ['controllerManager.extraArgs.cluster-cidr', pods],
      ['controllerManager.extraArgs.allocate-node-cidrs', OURS],
      ['etcd.external', 'List the hosts under `etcd`.'],
      ['etcd.local.imageTag', 'Set `versions.etcd`.'],
      ['etcd.local.dataDir', 'Mount the disk at /var/lib/etcd, in a `start` task.', '/var/lib/etcd'],
      ['certificatesDir', OURS, '/etc/kubernetes/pki'],
      ['dns.disabled', NEEDED, false],
      ['proxy.disabled', NEEDED, false],
    ],
    KubeletConfiguration: [
      ['cgroupDriver', OURS, 'systemd'],
      ['staticPodPath', OURS, '/etc/kubernetes/manifests'],
      ['clusterDomain', 'Set `networking.dnsDomain` in a ClusterConfiguration.', 'cluster.local'],
    ],
    KubeProxyConfiguration: [['clusterCIDR', pods, podCidr]],
  }
  return settled[kind]
}

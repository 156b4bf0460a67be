import { parse, parseAllDocuments } from 'yaml'
import type { StepContext } from '../../engine/step.js'
import { nameOfRecord } from '../../inventory/addon.js'
import { valueAt, type ConfigKind } from '../../inventory/kubeadm-documents.js'
import type { Mapping } from '../../inventory/yaml-data.js'
import { inKubeSystem, type Kube } from '../kube/kube.js'
import { awaitWorkloads, type WorkloadRef } from '../kube/workloads.js'
import type { SettingChange } from '../settings.js'
import { diffDocuments } from './differences.js'

/** Where kubeadm keeps each kind for later joins and upgrades: the ConfigMap, and its key. */
const CONFIG_MAPS = {
  ClusterConfiguration: ['kubeadm-config', 'ClusterConfiguration'],
  KubeletConfiguration: ['kubelet-config', 'kubelet'],
  KubeProxyConfiguration: ['kube-proxy', 'config.conf'],
} as const
type StoredKind = keyof typeof CONFIG_MAPS

const WORKLOADS: Record<string, WorkloadRef> = {
  'daemonset/kube-proxy': { kind: 'DaemonSet', namespace: 'kube-system', name: 'kube-proxy' },
  'deployment/coredns': { kind: 'Deployment', namespace: 'kube-system', name: 'coredns' },
}

/** The objects in kube-system that kubeadm makes of its configuration. */
export const KUBEADM_OBJECTS = [
  ...[...Object.values(CONFIG_MAPS).map(([name]) => name), 'coredns'].map((name) => `configmap/${name}`),
  ...Object.keys(WORKLOADS),
]

export const refOf = (object: unknown): string =>
  `${String(valueAt(object, 'kind')).toLowerCase()}/${String(valueAt(object, 'metadata.name'))}`

/** As Go reads it. */
export const parseGoYaml = (text = ''): unknown => parse(text, { version: '1.1' })

export interface StoredConfig extends Record<StoredKind, unknown> {
  /** That add-on has turned on serverTLSBootstrap, whatever the inventory says of it today. */
  hasMetrics: boolean
  objects: ReadonlyMap<string, Mapping>
}

const textIn = (configMap: unknown, kind: StoredKind): string | undefined =>
  (valueAt(configMap, 'data') as Record<string, string> | undefined)?.[CONFIG_MAPS[kind][1]]

export async function readStoredConfig(kube: Kube, signal: AbortSignal): Promise<StoredConfig> {
  const metrics = `configmap/${nameOfRecord('metrics')}`
  const found = await kube.get<{ items: Mapping[] }>(inKubeSystem([...KUBEADM_OBJECTS, metrics]), signal)
  const objects = new Map(found?.items.map((item) => [refOf(item), item]))
  const read = (kind: StoredKind): unknown =>
    parseGoYaml(textIn(objects.get(`configmap/${CONFIG_MAPS[kind][0]}`), kind))
  return {
    ...{ objects, hasMetrics: objects.has(metrics) },
    ClusterConfiguration: read('ClusterConfiguration'),
    KubeletConfiguration: read('KubeletConfiguration'),
    KubeProxyConfiguration: read('KubeProxyConfiguration'),
  }
}

/** What kubeadm prints for a configuration: the migrated documents, the kubelet's, kube-proxy's objects, and the images. */
export type Printed = readonly [cluster: string, kubelet: string, proxy: string, images: string]

/** Merge patches, by `KIND/NAME` in kube-system. */
export type ObjectPatches = ReadonlyMap<string, object>

export function compareStored(
  stored: StoredConfig,
  kinds: readonly ConfigKind[],
  [cluster, kubelet, proxy, images]: Printed,
): { differences: SettingChange[]; patches: ObjectPatches } {
  const proxyObjects = parseAllDocuments(proxy).map((one) => one.toJS() as unknown)
  const wanted: Record<StoredKind, string | undefined> = {
    ClusterConfiguration: cluster.split(/^---\n/m).find((text) => /^kind: ClusterConfiguration$/m.test(text)),
    KubeletConfiguration: kubelet,
    KubeProxyConfiguration: textIn(
      proxyObjects.find((one) => refOf(one) === 'configmap/kube-proxy'),
      'KubeProxyConfiguration',
    ),
  }
  const patches = new Map<string, object>()
  const differences = (Object.keys(CONFIG_MAPS) as StoredKind[]).flatMap((kind) => {
    const found = kinds.includes(kind) ? diffDocuments(kind, stored[kind], parseGoYaml(wanted[kind])) : []
    const [name, key] = CONFIG_MAPS[kind]
    if (found.length > 0) patches.set(`configmap/${name}`, { data: { [key]: wanted[kind] } })
    return found
  })

  const movesImages = differences.some(({ key }) => /^ClusterConfiguration\.(imageRepository|dns\.)/.test(key))
  for (const [ref, { name }] of Object.entries(WORKLOADS)) {
    const has = (valueAt(stored.objects.get(ref), 'spec.template.spec.containers') ?? []) as Mapping[]
    const image = movesImages ? images.split('\n').find((one) => one.includes(`/${name}:`)) : undefined
    const containers = has.map((one) => (image && one.name === name ? { ...one, image } : one))
    const movesImage = diffDocuments('', has, containers).length > 0
    if (has.length === 0 || !(movesImage || patches.has(`configmap/${name}`))) continue
    const metadata = { annotations: { 'kubectl.kubernetes.io/restartedAt': new Date().toISOString() } }
    patches.set(ref, { spec: { template: { metadata, spec: { containers } } } })
  }
  return { differences, patches }
}

/** Those of these objects that run pods. */
export const workloadsIn = (refs: Iterable<string>): WorkloadRef[] => [...refs].flatMap((ref) => WORKLOADS[ref] ?? [])

/** kube-proxy is replaced one node at a time. */
export async function awaitAddOns(kube: Kube, refs: Iterable<string>, context: StepContext): Promise<void> {
  const workloads = workloadsIn(refs)
  if (workloads.length === 0) return
  const minutes = 5 + Math.ceil((await kube.nodes(context.signal)).length / 2)
  await awaitWorkloads(kube, workloads, context, { minutes })
}

export async function storeConfig(kube: Kube, patches: ObjectPatches, context: StepContext): Promise<void> {
  for (const [ref, patch] of patches) await kube.patch(inKubeSystem(ref), patch, context.signal)
  await awaitAddOns(kube, patches.keys(), context)
}

import { parse, stringify } from 'yaml'
import { KUBEADM_OBJECTS } from '../../cluster/config/stored-config.js'
import { inKubeSystem, type Kube } from '../../cluster/kube/kube.js'
import { aliasOf, kubeProxyAlias, type Workload } from '../../cluster/kubeadm/raw-join.js'

export interface SavedObject extends Workload {
  kind: string
  metadata: { name: string; resourceVersion?: string; uid?: string }
  data?: Record<string, string>
}

/** The objects in kube-system that kubeadm rewrites, fit to replace whatever is there later. */
export async function readObjects(kube: Kube, signal: AbortSignal): Promise<SavedObject[]> {
  const found = (await kube.get<{ items: SavedObject[] }>(inKubeSystem(KUBEADM_OBJECTS), signal))?.items ?? []
  return found.map((item) => ({ ...item, metadata: { ...item.metadata, resourceVersion: undefined, uid: undefined } }))
}

/** kubeadm takes etcd's tag from the stored configuration. All else in that stays. Undefined if it has this one. */
export function withEtcdTag(clusterConfiguration: string, imageTag: string | undefined): string | undefined {
  const config = parse(clusterConfiguration, { version: '1.1' }) as { etcd?: { local?: { imageTag?: string } } }
  if (!config.etcd?.local || config.etcd.local.imageTag === imageTag) return undefined
  config.etcd.local.imageTag = imageTag
  return stringify(config, { version: '1.1', lineWidth: 0 })
}

export async function pinEtcd(kube: Kube, imageTag: string | undefined, signal: AbortSignal): Promise<void> {
  const objects = await readObjects(kube, signal)
  const stored = objects.find(({ metadata }) => metadata.name === 'kubeadm-config')?.data?.ClusterConfiguration
  const ClusterConfiguration = stored && withEtcdTag(stored, imageTag)
  if (ClusterConfiguration)
    await kube.patch(inKubeSystem('configmap/kubeadm-config'), { data: { ClusterConfiguration } }, signal)
}

/** kubeadm writes kube-proxy anew, without the alias by which it finds the API on a node that joined by hand. */
export async function restoreProxyAlias(
  kube: Kube,
  objects: readonly SavedObject[],
  signal: AbortSignal,
): Promise<void> {
  const address = aliasOf(objects.find(({ kind }) => kind === 'DaemonSet'))
  if (address) await kube.apply([kubeProxyAlias(address)], signal)
}

export async function awaitRollouts(
  kube: Kube,
  objects: readonly SavedObject[],
  nodeCount: number,
  signal: AbortSignal,
): Promise<void> {
  for (const { kind, metadata } of objects.filter(({ kind }) => kind !== 'ConfigMap')) {
    // kube-proxy is replaced one node at a time.
    await kube.awaitRollout(inKubeSystem(`${kind}/${metadata.name}`), 300 + 30 * nodeCount, signal)
  }
}

import { parse, stringify } from 'yaml'
import type { Host } from '../../remote/host.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import { applyObjects, KUBECTL, kubectlWith } from '../../cluster/kube/kubectl.js'
import { kubeProxyAlias } from '../../cluster/kubeadm/raw-join.js'
import { OBJECTS_FILE } from './plan.js'

const REWRITTEN = [
  ...['kubeadm-config', 'kubelet-config', 'kube-proxy', 'coredns'].map((name) => `configmap/${name}`),
  ...['daemonset/kube-proxy', 'deployment/coredns'],
]

export interface SavedObject {
  kind: string
  metadata: { name: string; resourceVersion?: string; uid?: string }
  data?: Record<string, string>
  spec?: { template: { spec: { hostAliases?: { ip: string }[] } } }
}

/** The objects in kube-system that kubeadm rewrites, fit to replace whatever is there later. */
export async function readObjects(controlPlane: Host, signal: AbortSignal): Promise<SavedObject[]> {
  const script = sh`${KUBECTL} get --namespace kube-system --ignore-not-found -o json ${REWRITTEN}`
  const { items } = JSON.parse((await controlPlane.run(script, { signal })).stdout) as { items: SavedObject[] }
  return items.map((item) => ({ ...item, metadata: { ...item.metadata, resourceVersion: undefined, uid: undefined } }))
}

export const putObjectsBack = sh`${KUBECTL} replace --validate=false -f ${OBJECTS_FILE} >/dev/null`

/** kubeadm takes etcd's tag from the stored configuration. All else in that stays. Undefined if it has this one. */
export function withEtcdTag(clusterConfiguration: string, imageTag: string | undefined): string | undefined {
  const config = parse(clusterConfiguration, { version: '1.1' }) as { etcd?: { local?: { imageTag?: string } } }
  if (!config.etcd?.local || config.etcd.local.imageTag === imageTag) return undefined
  config.etcd.local.imageTag = imageTag
  return stringify(config, { version: '1.1', lineWidth: 0 })
}

export function pinEtcd(objects: readonly SavedObject[], imageTag: string | undefined): Script | undefined {
  const stored = objects.find(({ metadata }) => metadata.name === 'kubeadm-config')?.data?.ClusterConfiguration
  const ClusterConfiguration = stored && withEtcdTag(stored, imageTag)
  if (!ClusterConfiguration) return undefined
  const patch = sh`patch --namespace kube-system configmap kubeadm-config --type merge --patch-file /dev/stdin`
  return kubectlWith({ data: { ClusterConfiguration } }, patch)
}

/** kubeadm writes kube-proxy anew, without the alias by which it finds the API on a node that joined by hand. */
export function restoreProxyAlias(objects: readonly SavedObject[]): Script | undefined {
  const address = objects.find(({ kind }) => kind === 'DaemonSet')?.spec?.template.spec.hostAliases?.[0]?.ip
  return address ? applyObjects([kubeProxyAlias(address)]) : undefined
}

export function awaitRollouts(objects: readonly SavedObject[], nodeCount: number): Script {
  // kube-proxy is replaced one node at a time.
  const timeout = `${300 + 30 * nodeCount}s`
  return lines(
    objects
      .filter(({ kind }) => kind !== 'ConfigMap')
      .map(
        ({ kind, metadata: { name } }) =>
          sh`${KUBECTL} rollout status --namespace kube-system --timeout ${timeout} ${`${kind}/${name}`}`,
      ),
  )
}

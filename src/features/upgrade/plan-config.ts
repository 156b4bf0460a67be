import type { Cluster } from '../../cluster/cluster.js'
import { compareConfig, describeChange, type ConfigChange } from '../../cluster/config/compare-config.js'
import { podsCanMove, type RegisteredNode } from '../../cluster/kube/registered-node.js'
import { isControlPlane } from '../../cluster/spec.js'
import { Failure } from '../../core/failure.js'
import type { StepContext } from '../../engine/step.js'
import type { Node } from '../../host/node.js'
import { valueAt, type ConfigKind } from '../../inventory/kubeadm-documents.js'
import { sh } from '../../remote/sh.js'
import type { PlannedHost } from './plan.js'

/** A field of the kubelet's, or its flag. */
const isAbout = (names: RegExp) => (key: string) => names.test(key.replaceAll('-', ''))

/** The kubelet will not start on the CPU and memory assignments that it made under other values of these. */
const isAboutAssignments = isAbout(/\.(cpuManagerPolicy|memoryManagerPolicy|reservedMemory|reserved(System)?CPUs)/i)
/** Pods that run would stay in their old cgroups, or be turned out with no regard for their budgets. */
const isAboutPlacement = isAbout(/\.(cgroupRoot|cgroupsPerQOS|topologyManager)/i)
const isReadAtRegistration = isAbout(/\.(nodeLabels|registerWithTaints)/i)

/** Pods keep running while a kubelet restarts, so most changes need no drain. */
export function planKubelet(
  change: ConfigChange,
  { host, name }: PlannedHost,
  registered: readonly RegisteredNode[],
): PlannedHost['config'] {
  const restart = change.nodes.get(host)?.restarts.find(({ program }) => program === 'kubelet')
  const keys = restart?.differences.map(({ key }) => key) ?? []
  const resetsKubelet = keys.some(isAboutAssignments)
  return { resetsKubelet, drains: (resetsKubelet || keys.some(isAboutPlacement)) && podsCanMove(name, registered) }
}

/** Finds and shows what the configuration changes, and refuses what is sure to fail. */
export async function planConfig(
  cluster: Cluster,
  nodes: readonly Node[],
  kinds: readonly ConfigKind[],
  context: StepContext,
): Promise<ConfigChange> {
  const { log } = cluster
  const change = await compareConfig(cluster, nodes, kinds, context.signal)
  await refuseMissingVolumes(change, context.signal)
  for (const line of describeChange(change)) context.print(line)
  for (const key of new Set(change.differences.map(({ key }) => key).filter(isReadAtRegistration))) {
    log.warn(`${key} counts only when a Node registers. For those that have, set the host's \`labels\` or \`taints\`.`)
  }
  return change
}

/** The kubelet would wait for such a path for ever, with the old pod gone. */
async function refuseMissingVolumes({ nodes }: ConfigChange, signal: AbortSignal): Promise<void> {
  for (const [host, { node, documents }] of nodes) {
    const paths = ['apiServer', 'controllerManager', 'scheduler']
      .flatMap((name) => valueAt(documents.ClusterConfiguration, `${name}.extraVolumes`) ?? [])
      .filter((volume) => /^(File|Directory|Socket)$/.test(String(valueAt(volume, 'pathType'))))
      .map((volume) => String(valueAt(volume, 'hostPath')))
    if (paths.length === 0 || !isControlPlane(node.member)) continue
    const script = sh`set -- ${paths}; for path; do [ -e "$path" ] || printf '%s\n' "$path"; done`
    const missing = (await node.host.run(script, { signal })).stdout.trim().replaceAll('\n', ', ')
    if (!missing) continue
    throw new Failure(`${host} lacks ${missing}, which kubernetes.config mounts.`, {
      fix: '`upgrade` runs no tasks. Put it on every control plane first, with `run`.',
    })
  }
}

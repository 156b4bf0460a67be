import { topNodes } from '../../../cluster/kube/top.js'
import { lackOfApi } from '../../../cluster/kube/waits.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import { NODE } from '../../../cluster/cluster.js'
import type { Addon, AddonContext } from '../addon.js'
import { approver, APPROVER_LOG, otherNodes } from './approver.js'
import { kubeletCertificates, sharedKubeletConfig } from './kubelet-certificates.js'
import { METRICS_SERVER, metricsServerObjects, serverImage } from './metrics-server.js'

/** The Nodes that are Ready and have no figures. */
async function findUnmeasured({ kube, signal }: AddonContext): Promise<{ names: string[]; output: string }> {
  const [nodes, { measured, output }] = await Promise.all([kube.nodes(signal), topNodes(kube, signal)])
  return { names: nodes.flatMap(({ name, ready }) => (ready && !measured.includes(name) ? [name] : [])), output }
}

export const metrics: Addon = {
  name: 'metrics',
  title: ({ versions }) => `metrics-server ${versions.metricsServer ?? METRICS_SERVER.version}`,
  images: (inventory) => [serverImage(inventory)],
  runsOnEveryNode: true,
  objects: metricsServerObjects,
  hostParts: [approver, sharedKubeletConfig, kubeletCertificates],
  isSlow: true,
  async verify(context) {
    const { cluster } = context
    const ours = cluster.nodeTargets.flatMap((host) => context.resultsOf(NODE).get(host)?.name ?? [])
    let unmeasured: string[] = []
    const findLack = async (): Promise<Lack | undefined> => {
      const { names, output } = await findUnmeasured(context)
      const missing = (unmeasured = names).filter((name) => ours.includes(name))
      return missing.length > 0 ? { lacking: `\`kubectl top\` to show ${missing.join(', ')}`, output } : undefined
    }
    const fix = `Read the log of deployment/metrics-server in kube-system, and ${APPROVER_LOG}.`
    await waitUntil(() => findLack().catch(lackOfApi), context, { fix })
    const others = otherNodes(cluster).filter((name) => unmeasured.includes(name))
    if (others.length === 0) return
    cluster.log.warn(
      `\`kubectl top\` lacks ${others.join(', ')}, which this run does not cover. For a node that joined before ` +
        '`metrics` was added, run `up` for it, or `join` with new join data.',
    )
  },
  async findFault(context) {
    const { names } = await findUnmeasured(context)
    return names.length > 0 ? `\`kubectl top\` lacks ${names.join(', ')}` : undefined
  },
}

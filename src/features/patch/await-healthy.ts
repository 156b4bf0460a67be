import { awaitNode, type NodeWait } from '../../cluster/kube/waits.js'
import { awaitEtcd } from './etcd-member.js'
import type { PatchHost } from './patch-host.js'
import { bootIdOf } from './reboot.js'

/** Waits for what worked on the host before: its etcd, its own API server, and its Node, Ready in this boot. */
export async function awaitHealthy(target: PatchHost): Promise<void> {
  await awaitEtcd(target)
  const { patch, host, plan, context } = target
  if (!host.node?.wasReady) return
  const { name } = host.node
  const bootId = await bootIdOf(target)
  const own = plan.controlPlanes.includes(host.name) ? host.name : undefined
  const wait: NodeWait = {
    listNodes: async () => (await patch.maintenance.findApi(context.signal, own)).nodes,
    also: (node) => (node.bootId === bootId ? undefined : { lacking: `the kubelet of ${name} to report in this boot` }),
    fix: 'Look at `journalctl -u kubelet`.',
  }
  await awaitNode(name, wait, context)
}

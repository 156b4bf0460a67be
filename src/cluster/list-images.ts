import { done, type Step } from '../engine/step.js'
import { sh } from '../remote/sh.js'
import { isControlPlane, type ClusterSpec } from './spec.js'
import { QUICK_START } from '../host/go.js'
import type { KubernetesBinaries } from '../features/install/install-kubernetes.js'
import { initConfig } from './kubeadm/config.js'
import type { Node } from '../host/node.js'

export interface Images {
  pause: string
  etcd: string
  /** All that this node runs before it is ready. */
  needed: readonly string[]
}

/** Each release of kubeadm has its own tags for pause, etcd and CoreDNS, so it is asked. */
export function listImages(
  blueprint: ClusterSpec,
  nodes: Step<Node>,
  binaries: Step<KubernetesBinaries>,
  config?: Step,
): Step<Images> {
  const byVersion = new Map<string, string[]>()
  return {
    name: 'List the images',
    readOnly: true,
    hosts: blueprint.targets,
    after: config ? [binaries, config] : [binaries],
    async check(context) {
      const node = context.resultOf(nodes)
      const { version, kubeadm = 'kubeadm' } = context.resultOf(binaries)
      const config = initConfig(blueprint, node, version)
      const script = sh`printf %s ${config} | ${QUICK_START} ${kubeadm} config images list --config /dev/stdin`
      const all =
        byVersion.get(version) ?? (await node.host.run(script, { signal: context.signal })).stdout.trim().split('\n')
      byVersion.set(version, all)
      const named = (name: string): string => all.find((image) => image.includes(`/${name}:`)) ?? ''
      const { etcdHosts, nodeTargets } = blueprint
      const isNeeded = (image: string): boolean => {
        if (image === named('etcd') && etcdHosts.length > 0) return etcdHosts.includes(context.host)
        if (isControlPlane(node.member)) return true
        return nodeTargets.includes(context.host) && /\/(pause|kube-proxy|coredns):/.test(image)
      }
      return done({ pause: named('pause'), etcd: named('etcd'), needed: all.filter(isNeeded) })
    },
  }
}

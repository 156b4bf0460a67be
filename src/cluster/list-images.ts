import { done, type Step } from '../engine/step.js'
import { QUICK_START } from '../host/clients.js'
import { sh } from '../remote/sh.js'
import { KUBERNETES_INSTALL, NODE, type Cluster } from './cluster.js'
import { initConfig } from './kubeadm/config.js'
import { isControlPlane } from './spec.js'

export interface Images {
  pause: string
  etcd: string
  /** All that this node runs before it is ready. */
  needed: readonly string[]
}

/** Each release of kubeadm has its own tags for pause, etcd and CoreDNS, so it is asked. */
export function listImages(cluster: Cluster): Step<Images> {
  const byVersion = new Map<string, Promise<string[]>>()
  return {
    name: 'List the images',
    readOnly: true,
    hosts: cluster.targets,
    async check(context) {
      const node = context.resultOf(NODE)
      const { version, kubeadm = 'kubeadm' } = context.resultOf(KUBERNETES_INSTALL)
      const config = initConfig(cluster, node, version)
      const script = sh`printf %s ${config} | ${QUICK_START} ${kubeadm} config images list --config /dev/stdin`
      const ask = async (): Promise<string[]> =>
        (await node.host.run(script, { signal: context.signal })).stdout.trim().split('\n')
      // The first host to get here asks for all. Its failure is its own.
      const asking = byVersion.get(version)?.catch(ask) ?? ask()
      byVersion.set(version, asking)
      const all = await asking
      const named = (name: string): string => all.find((image) => image.includes(`/${name}:`)) ?? ''
      const { etcdHosts, nodeTargets } = cluster
      const isNeeded = (image: string): boolean => {
        if (image === named('etcd') && etcdHosts.length > 0) return etcdHosts.includes(context.host)
        if (isControlPlane(node.member)) return true
        return nodeTargets.includes(context.host) && /\/(pause|kube-proxy|coredns):/.test(image)
      }
      return done({ pause: named('pause'), etcd: named('etcd'), needed: all.filter(isNeeded) })
    },
  }
}

import { awaitApi } from '../../cluster/await-api.js'
import type { Cluster } from '../../cluster/cluster.js'
import { inKubeSystem } from '../../cluster/kube/kube.js'
import { DNS_ON_SEPARATE_NODES } from '../../cluster/kubeadm/config.js'
import { done, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { joinControlPlanes } from './join-nodes.js'

const COREDNS = inKubeSystem('deployment/coredns')

/** For a cluster that began with one control plane, where both DNS pods still sit. */
export function spreadDns(cluster: Cluster): Step {
  return {
    name: 'Spread the cluster DNS',
    hosts: cluster.controlPlanes.length > 1 ? [RUNNER] : [],
    after: [awaitApi],
    afterAll: [joinControlPlanes],
    async check(context) {
      const { kube } = context.resultOf(awaitApi)
      const deployment = await kube.get<object>(COREDNS, context.signal)
      const [rule = ''] = Object.keys(DNS_ON_SEPARATE_NODES)
      if (!deployment || JSON.stringify(deployment).includes(rule)) return done()
      const set = (podAntiAffinity: object, { signal }: StepContext): Promise<void> =>
        kube.patch(COREDNS, { spec: { template: { spec: { affinity: { podAntiAffinity } } } } }, signal)
      return {
        kind: 'change',
        detail: 'keep the DNS pods on separate nodes',
        apply: (context) => set(DNS_ON_SEPARATE_NODES, context),
        undo: (context) => set({ [rule]: null }, context),
      }
    },
  }
}

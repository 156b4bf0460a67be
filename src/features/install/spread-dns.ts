import { done, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { sh } from '../../remote/sh.js'
import type { ControlPlane } from '../../cluster/await-api.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { DNS_ON_SEPARATE_NODES } from '../../cluster/kubeadm/config.js'
import { KUBECTL, kubectlWith } from '../../cluster/kube/kubectl.js'

/** For a cluster that began with one control plane, where both DNS pods still sit. */
export function spreadDns(blueprint: ClusterSpec, api: Step<ControlPlane>, joined: Step): Step {
  return {
    name: 'Spread the cluster DNS',
    hosts: blueprint.controlPlanes.length > 1 ? [RUNNER] : [],
    after: [api],
    afterAll: [joined],
    async check(context) {
      const { host } = context.resultOf(api).leader
      const script = sh`${KUBECTL} -n kube-system get deployment coredns --ignore-not-found -o json`
      const { stdout } = await host.run(script, { signal: context.signal })
      const [rule = ''] = Object.keys(DNS_ON_SEPARATE_NODES)
      if (stdout === '' || stdout.includes(rule)) return done()
      const set = async (podAntiAffinity: object, { signal }: StepContext): Promise<void> => {
        const patch = { spec: { template: { spec: { affinity: { podAntiAffinity } } } } }
        const args = sh`-n kube-system patch deployment coredns --type merge --patch-file /dev/stdin`
        await host.run(kubectlWith(patch, args), { signal })
      }
      return {
        kind: 'change',
        detail: 'keep the DNS pods on separate nodes',
        apply: (context) => set(DNS_ON_SEPARATE_NODES, context),
        undo: (context) => set({ [rule]: null }, context),
      }
    },
  }
}

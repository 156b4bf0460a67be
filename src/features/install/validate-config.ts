import { KUBERNETES_INSTALL, NODE, type Cluster } from '../../cluster/cluster.js'
import { initConfig, joinConfig } from '../../cluster/kubeadm/config.js'
import { Failure } from '../../core/failure.js'
import { done, type Step } from '../../engine/step.js'
import { sh } from '../../remote/sh.js'
import { endOfOutput } from '../../remote/shell-host.js'

/** Of the right form, and never valid anywhere. */
const SAMPLE_TOKEN = '000000.0000000000000000'
/** kubeadm only checks that it exists. */
const SAMPLE_DISCOVERY = '/dev/null'

/** `kubeadm init` only warns of a field that it does not know, and would build a cluster without it. */
export function validateConfig(cluster: Cluster): Step {
  const hasConfig = Object.keys(cluster.inventory.kubernetes.config.documents).length > 0
  return {
    name: 'Check kubernetes.config',
    readOnly: true,
    hosts: hasConfig ? cluster.targets : [],
    after: [KUBERNETES_INSTALL],
    async check(context) {
      const node = context.resultOf(NODE)
      if (node.facts.joined) return done()
      const { version, kubeadm = 'kubeadm' } = context.resultOf(KUBERNETES_INSTALL)
      const config = initConfig(cluster, node, version) + joinConfig(cluster, node, SAMPLE_TOKEN, SAMPLE_DISCOVERY)
      const result = await node.host.run(sh`printf %s ${config} | ${kubeadm} config validate --config /dev/stdin`, {
        signal: context.signal,
        allowFailure: true,
      })
      if (result.code === 0) return done()
      throw new Failure('kubeadm refuses kubernetes.config.', {
        output: endOfOutput(result).replace(/^.*Ignored configuration document.*\n/gm, ''),
        fix: 'Correct the field that it names.',
      })
    },
  }
}

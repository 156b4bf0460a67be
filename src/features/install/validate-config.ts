import { Failure } from '../../core/failure.js'
import { done, type Step } from '../../engine/step.js'
import { sh } from '../../remote/sh.js'
import { endOfOutput } from '../../remote/shell-host.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import type { KubernetesBinaries } from './install-kubernetes.js'
import { initConfig, joinConfig } from '../../cluster/kubeadm/config.js'
import type { Node } from '../../host/node.js'

/** Of the right form, and never valid anywhere. */
const SAMPLE_TOKEN = '000000.0000000000000000'
/** kubeadm only checks that it exists. */
const SAMPLE_DISCOVERY = '/dev/null'

/** `kubeadm init` only warns of a field that it does not know, and would build a cluster without it. */
export function validateConfig(blueprint: ClusterSpec, nodes: Step<Node>, binaries: Step<KubernetesBinaries>): Step {
  const hasConfig = Object.keys(blueprint.inventory.kubernetes.config.documents).length > 0
  return {
    name: 'Check kubernetes.config',
    readOnly: true,
    hosts: hasConfig ? blueprint.targets : [],
    after: [binaries],
    async check(context) {
      const node = context.resultOf(nodes)
      if (node.facts.joined) return done()
      const { version, kubeadm = 'kubeadm' } = context.resultOf(binaries)
      const config = initConfig(blueprint, node, version) + joinConfig(blueprint, node, SAMPLE_TOKEN, SAMPLE_DISCOVERY)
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

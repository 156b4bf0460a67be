import { done, RUNNER, type Step } from '../engine/step.js'
import { lines, sh } from '../remote/sh.js'
import type { Blueprint } from './blueprint.js'
import { explainFailure } from './explain-failure.js'
import { PKI_DIR } from './host/paths.js'
import { API_NAME } from './kubernetes/api-name.js'
import { NODE_READER_ROLE } from './kubernetes/builtin-network.js'
import { discoveryKubeconfig, initConfig } from './kubernetes/kubeadm-config.js'
import { API_PORT, kubectlWith } from './kubernetes/kubectl.js'
import { recordJoined, runKubeadm } from './kubernetes/run-kubeadm.js'
import { returning, type Node } from './node.js'
import type { Survey } from './survey-cluster.js'

/** A host that joins with the raw kubeadm command has no line in /etc/hosts, so these two lead it by address. */
function rawJoinObjects({ address }: Node, caCert: string): object[] {
  return [
    {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'cluster-info', namespace: 'kube-public' },
      data: { kubeconfig: discoveryKubeconfig(`${address}:${API_PORT}`, caCert) },
    },
    {
      apiVersion: 'apps/v1',
      kind: 'DaemonSet',
      metadata: { name: 'kube-proxy', namespace: 'kube-system' },
      spec: { template: { spec: { hostAliases: [{ ip: address, hostnames: [API_NAME] }] } } },
    },
  ]
}

export interface InitSteps {
  nodes: Step<Node>
  survey: Step<Survey>
  versions: Step<string>
}

/** Gives the certificate of the new cluster's CA, or nothing when the cluster was there already. */
export function initControlPlane(blueprint: Blueprint, steps: InitSteps, runToken: string): Step<string | undefined> {
  return {
    name: 'Initialise the control plane',
    hosts: blueprint.controlPlanes.slice(0, 1).filter((name) => blueprint.targets.includes(name)),
    check(context) {
      if (context.resultOf(steps.survey, RUNNER).running) return done(undefined)
      const node = context.resultOf(steps.nodes)
      const version = context.resultOf(steps.versions)
      const init = runKubeadm(node, {
        detail: `kubeadm init, Kubernetes ${version}`,
        command: 'init',
        config: initConfig(blueprint, node, version, runToken),
        controlPlaneAddresses: [node.address],
      })
      return returning(init, async ({ signal }) => {
        const { stdout: caCert } = await node.host.run(sh`cat ${`${PKI_DIR}/ca.crt`}`, { signal })
        const list = { apiVersion: 'v1', kind: 'List', items: [...rawJoinObjects(node, caCert), ...NODE_READER_ROLE] }
        const apply = kubectlWith(list, sh`apply --server-side --force-conflicts --validate=false -f -`)
        await node.host
          .run(lines(apply, recordJoined), { signal })
          .catch(explainFailure(node.host, ['kubelet'], signal))
        return caCert
      })
    },
  }
}

import type { ExternalEtcd } from '../../cluster/etcd/external.js'
import type { ClusterState } from '../../cluster/find-cluster.js'
import { applyObjects } from '../../cluster/kube/kubectl.js'
import { initConfig } from '../../cluster/kubeadm/config.js'
import { kubeProxyAlias } from '../../cluster/kubeadm/raw-join.js'
import { recordJoined, runKubeadm } from '../../cluster/kubeadm/run-kubeadm.js'
import { NODE_READER_ROLE } from '../../cluster/network/builtin-network.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { returning } from '../../host/change.js'
import { explainFailure } from '../../host/explain-failure.js'
import type { Node } from '../../host/node.js'
import { PKI_DIR } from '../../host/paths.js'
import { lines, sh } from '../../remote/sh.js'

export interface InitSteps {
  nodes: Step<Node>
  survey: Step<ClusterState>
  versions: Step<string>
}

/** Gives the certificate of the new cluster's CA, or nothing when the cluster was there already. */
export function initControlPlane(
  blueprint: ClusterSpec,
  steps: InitSteps,
  etcd: Step<ExternalEtcd | undefined>,
  runToken: string,
): Step<string | undefined> {
  const { endpoint } = blueprint.inventory.kubernetes
  const [etcdHost] = etcd.hosts
  return {
    name: 'Initialise the control plane',
    hosts: blueprint.controlPlanes.slice(0, 1).filter((name) => blueprint.targets.includes(name)),
    afterAll: etcdHost ? [etcd] : [],
    check(context) {
      if (context.resultOf(steps.survey, RUNNER).running) return done(undefined)
      const node = context.resultOf(steps.nodes)
      const version = context.resultOf(steps.versions)
      const external = etcdHost ? context.resultOf(etcd, etcdHost) : undefined
      const init = runKubeadm(blueprint, node, {
        detail: `kubeadm init, Kubernetes ${version}`,
        command: 'init',
        config: initConfig(blueprint, node, version, { token: runToken, etcdAddresses: external?.addresses }),
        controlPlaneAddresses: [node.address],
        files: external?.clientFiles,
        // An external etcd would still hold the first attempt's objects.
        repeatable: !external,
      })
      return returning(init, async ({ signal }) => {
        const apply = applyObjects([...(endpoint ? [] : [kubeProxyAlias(node.address)]), ...NODE_READER_ROLE])
        const script = lines(apply, recordJoined, sh`cat ${`${PKI_DIR}/ca.crt`}`)
        return (await node.host.run(script, { signal }).catch(explainFailure(node.host, ['kubelet'], signal))).stdout
      })
    },
  }
}

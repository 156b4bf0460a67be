import { awaitApi } from '../../../cluster/await-api.js'
import { NODE, type Cluster } from '../../../cluster/cluster.js'
import { CONTROL_PLANE_ROLE } from '../../../cluster/kube/registered-node.js'
import { RUNNER, skipped } from '../../../engine/step.js'
import { PKI_DIR } from '../../../host/paths.js'
import { lines, shellFile } from '../../../remote/sh.js'
import type { HostPart } from '../addon.js'
import { hostService } from '../host-service.js'

export const APPROVER_LOG = '`journalctl -u k8s-bootstrap-approver` on a control plane'

export const approverScript = lines(
  shellFile('features/addons/metrics/judge-request.sh'),
  shellFile('features/addons/metrics/approver.sh', { CONTROL_PLANE_ROLE, API_CERTIFICATE: `${PKI_DIR}/apiserver.crt` }),
)

const service = hostService({
  name: 'approver',
  about: "the approver of the kubelets' certificates",
  script: () => approverScript,
})

/** The Nodes that the run has not logged in to, such as those that `join` added. */
export function otherNodes({ run: { results } }: Cluster): string[] {
  const reached = results.allOf(NODE).map(({ name }) => name)
  return results.get(awaitApi, RUNNER).registered.flatMap(({ name }) => (reached.includes(name) ? [] : [name]))
}

export const isAskedForAnyway = ({ inventory }: Cluster): boolean =>
  inventory.kubernetes.config.documents.KubeletConfiguration?.serverTLSBootstrap === true

export const approver: HostPart = {
  ...service,
  // A kubelet that waits for a certificate in vain serves no `kubectl logs` and no `exec`.
  remove(node, cluster, context) {
    if (isAskedForAnyway(cluster)) return skipped('it stays, as `kubernetes.config` sets serverTLSBootstrap')
    const others = otherNodes(cluster).join(', ')
    return others ? skipped(`it stays for the kubelets of ${others}`) : service.remove(node, cluster, context)
  },
}

import type { Work } from '../../engine/step.js'
import { isControlPlane, type ClusterSpec } from '../../cluster/spec.js'
import type { HostFile } from '../../host/files.js'
import type { Node } from '../../host/node.js'
import { apiServerOf } from '../../host/api-name.js'
import { DISCOVERY_FILE, discoveryKubeconfig, joinConfig } from '../../cluster/kubeadm/config.js'
import { recordJoined, runKubeadm } from '../../cluster/kubeadm/run-kubeadm.js'

/** What lets a host into a cluster. */
export interface JoinCredentials {
  token: string
  caCert: string
  /** What the API's name stands for, a control plane that answers first. */
  addresses: readonly string[]
  /** The cluster's keys, for a control plane. */
  pki?: readonly HostFile[]
}

export function joinDetail(node: Node): string {
  return `kubeadm join as ${node.name}`
}

export function kubeadmJoin(
  cluster: ClusterSpec,
  node: Node,
  { token, caCert, addresses, pki = [] }: JoinCredentials,
): Work<void> {
  const discovery = discoveryKubeconfig(apiServerOf(cluster.inventory.kubernetes), caCert)
  return runKubeadm(cluster, node, {
    detail: joinDetail(node),
    command: 'join',
    config: joinConfig(cluster, node, token),
    controlPlaneAddresses: addresses,
    files: [{ path: DISCOVERY_FILE, content: discovery }, ...pki],
    // Starting over would wipe what may by then be a voting member of etcd.
    repeatable: !isControlPlane(node.member),
    then: recordJoined,
  })
}

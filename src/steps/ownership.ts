import { Failure } from '../core/failure.js'
import type { Facts } from './host/facts.js'

/** Throws unless the host is this cluster's, or no cluster's. */
export function refuseForeignHost({ mark, kubernetesState }: Facts, clusterName: string): void {
  if (mark && mark.cluster !== clusterName) {
    throw new Failure(`The host belongs to the cluster "${mark.cluster}", not to "${clusterName}".`, {
      fix: `Set \`cluster-name: ${mark.cluster}\` if you mean that cluster, or take the host out of the inventory.`,
    })
  }
  if (!mark && kubernetesState.length > 0) {
    throw new Failure('The host holds a Kubernetes node that k8s-bootstrap did not make, so it is left as it is.', {
      output: kubernetesState.join('\n'),
      fix: 'Take the host out of the inventory. If that node is not needed, run `kubeadm reset` there yourself.',
    })
  }
}

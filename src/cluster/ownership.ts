import { Failure } from '../core/failure.js'
import type { Facts } from '../host/facts.js'

/** What tells a cluster from another of the same name. A part that is not known tells nothing. */
export interface ClusterIdentity {
  id?: string
  caCert?: string
  etcdCaCert?: string
}

/** Certificates count only once they are in use: a run that starts over makes new ones. */
export function identityOf({ mark, joined, etcd, caCert, etcdCaCert }: Facts): ClusterIdentity {
  const usesEtcd = etcd === 'in-use' || (joined && mark?.controlPlane)
  return { id: mark?.id, caCert: joined ? caCert : undefined, etcdCaCert: usesEtcd ? etcdCaCert : undefined }
}

/** A node, or a member of etcd that a cluster keeps its state in. A host that is only half built is neither. */
export function isMember({ joined, etcd }: Facts): boolean {
  return joined || etcd === 'in-use'
}

export function holdsOtherCluster(facts: Facts, cluster: ClusterIdentity): boolean {
  if (!facts.joined && !facts.etcd && facts.kubernetesState.length === 0) return false
  const own = identityOf(facts)
  return (['id', 'caCert', 'etcdCaCert'] as const).some((part) => {
    const [one, other] = [own[part]?.trim(), cluster[part]?.trim()]
    return one && other && one !== other
  })
}

/** Throws unless the host bears this name, or is in no cluster. */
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

/** Throws unless the host is in the cluster that the inventory's control planes hold, if they hold one, or in none. */
export function refuseOtherMember(facts: Facts, clusterName: string, existing: ClusterIdentity | undefined): void {
  refuseForeignHost(facts, clusterName)
  if (existing && holdsOtherCluster(facts, existing)) {
    throw new Failure("The host belongs to another cluster of the same name, not to the control plane's.", {
      fix: 'Take it out of the inventory. If that cluster is gone, run `down` with an inventory of that host alone.',
    })
  }
  if (!existing && isMember(facts)) {
    throw new Failure('The host belongs to a cluster, but no control plane in the inventory does.', {
      fix: "Check the inventory. If that cluster's control planes are gone, run `restore` with a backup, or run `down`, then `up`.",
    })
  }
}

/** Names the host in a refusal, for a step that is the runner's. */
export function withHostName(host: string, refuse: () => void): void {
  try {
    refuse()
  } catch (thrown) {
    throw thrown instanceof Failure ? new Failure(`${host}: ${thrown.message}`, thrown.detail) : thrown
  }
}

import minor from 'semver/functions/minor.js'
import { CLUSTER_STATE, INSPECTED, type Cluster, type ClusterState } from '../../cluster/cluster.js'
import { identify } from '../../cluster/node-identity.js'
import { holdsOtherCluster, type ClusterIdentity } from '../../cluster/ownership.js'
import { refuseChanges } from '../../cluster/settings.js'
import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { InspectedHost } from '../../host/node.js'
import { fitsVersion } from '../../inventory/kubernetes-version.js'
import type { BackupContents } from './contents.js'

const listed = (items: readonly (string | undefined)[]): string => items.toSorted().join(', ') || 'none'

/** The version that the restored cluster runs: that of the control planes that are left, else the backup's. */
export function versionAfterRestore(
  saved: string,
  found: { asked?: string; apiServers: readonly string[]; kubelets: readonly string[] },
): string {
  const misfit =
    found.apiServers.find((version) => minor(version) !== minor(saved)) ??
    found.kubelets.find((version) => minor(version) > minor(saved))
  if (misfit) {
    throw new Failure(`The backup is of Kubernetes ${saved}, and the cluster's hosts run ${misfit}.`, {
      fix: `Use a backup of that minor. Or run \`down\`, and then \`restore\` with \`kubernetes-version: ${saved}\`.`,
    })
  }
  const version = found.apiServers[0] ?? saved
  if (found.asked && !fitsVersion(version, found.asked)) {
    throw new Failure(`The restored cluster would run ${version}, and the inventory asks for ${found.asked}.`, {
      fix: `Restore with \`kubernetes-version: ${version}\`. \`upgrade\` can move it afterwards.`,
    })
  }
  return version
}

/** Gives the cluster in the backup as the one that exists, so that hosts are prepared for it. */
export function matchBackup(cluster: Cluster, backup: BackupContents): Step<ClusterState> {
  const { controlPlanes, etcdHosts, inventory } = cluster
  return {
    name: 'Compare with the backup',
    readOnly: true,
    hosts: [RUNNER],
    afterAll: [INSPECTED],
    gives: CLUSTER_STATE,
    check(context) {
      const hosts = context.resultsOf(INSPECTED)
      const state = { source: 'backup', id: backup.id, hosts } as const
      for (const [name, host] of hosts) refuseOtherCluster(name, host, backup)
      const identities = (names: readonly string[]): { name: string; address?: string }[] =>
        names.map((name) => identify(name, context.resultOf(INSPECTED, name), cluster, state))
      const place = ({ name, address }: { name: string; address?: string }): string => `${name} at ${address}`
      const layout = [
        {
          key: 'list of control planes',
          has: listed(backup.controlPlanes.map(place)),
          wants: listed(identities(controlPlanes).map(place)),
        },
        {
          key: 'external etcd',
          has: listed(backup.etcdHosts),
          wants: listed(identities(etcdHosts).map(({ address }) => address)),
        },
      ]
      refuseChanges(
        'backup',
        layout.filter(({ has, wants }) => has !== wants),
      )

      const joined = [...hosts.values()].map(({ facts }) => facts).filter((facts) => facts.joined)
      const version = versionAfterRestore(backup.version, {
        asked: inventory.kubernetes.version,
        apiServers: joined.flatMap((facts) => facts.apiServerVersion ?? []),
        kubelets: joined.flatMap((facts) => facts.binaries.kubelet?.version ?? []),
      })
      const existing = { ...identityIn(backup), version }
      return done({ ...state, existing }, `Kubernetes ${backup.version}, taken at ${backup.takenAt}`)
    },
  }
}

function identityIn({ id, pki }: BackupContents): ClusterIdentity & { caCert: string } {
  return { id, caCert: pki['ca.crt'] ?? '', etcdCaCert: pki['etcd/ca.crt'] }
}

function refuseOtherCluster(name: string, { facts }: InspectedHost, backup: BackupContents): void {
  // Preflight names the cluster that such a host belongs to.
  if (facts.mark?.cluster !== backup.cluster) return
  if (facts.joined && (!facts.caCert || (facts.mark.controlPlane && !facts.apiServerVersion))) {
    throw new Failure(`${name} was a node, but its files under /etc/kubernetes are gone.`, {
      fix: 'Replace the host, or run `down` with an inventory of that host alone. Then run `restore` again.',
    })
  }
  if (holdsOtherCluster(facts, identityIn(backup))) {
    throw new Failure(`${name} belongs to another cluster of the same name, not to the backup's.`, {
      fix: 'Check `backup-file`. If that cluster is no longer needed, run `down`, then `restore`.',
    })
  }
}

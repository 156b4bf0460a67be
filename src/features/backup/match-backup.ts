import { X509Certificate } from 'node:crypto'
import minor from 'semver/functions/minor.js'
import { CLUSTER_STATE, INSPECTED, type Cluster, type ClusterState } from '../../cluster/cluster.js'
import { holdsOtherCluster, isMember, type ClusterIdentity } from '../../cluster/ownership.js'
import { diffSettings, refuseChangedSettings, settingsOf } from '../../cluster/settings.js'
import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { Facts } from '../../host/facts.js'
import { fitsVersion } from '../../inventory/kubernetes-version.js'
import { settingsOfBackup, type BackupContents } from './contents.js'

/** What can be refused with no host asked. The endpoint and `kubernetes.config` may be others than the backup's. */
export function checkBackup(cluster: Cluster, backup: BackupContents): void {
  const { endpoint } = cluster.inventory.kubernetes
  refuseChangedSettings('backup', { ...settingsOfBackup(backup), endpoint }, cluster)
  for (const name of ['ca.crt', 'front-proxy-ca.crt', 'etcd/ca.crt']) {
    const end = backup.pki[name] ? Date.parse(new X509Certificate(backup.pki[name]).validTo) : Infinity
    if (end > Date.now()) continue
    throw new Failure(`The backup's ${name} expired on ${new Date(end).toISOString().slice(0, 10)}.`, {
      fix: 'No node could trust a certificate that it signs. Use a later backup.',
    })
  }
}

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
  return {
    name: 'Compare with the backup',
    readOnly: true,
    hosts: [RUNNER],
    afterAll: [INSPECTED],
    gives: CLUSTER_STATE,
    check(context) {
      const hosts = context.resultsOf(INSPECTED)
      for (const [name, host] of hosts) refuseMisfit(name, host.facts, cluster, backup)
      const joined = [...hosts.values()].map(({ facts }) => facts).filter((facts) => facts.joined)
      const version = versionAfterRestore(backup.version, {
        asked: cluster.inventory.kubernetes.version,
        apiServers: joined.flatMap((facts) => facts.apiServerVersion ?? []),
        kubelets: joined.flatMap((facts) => facts.binaries.kubelet?.version ?? []),
      })
      const existing = { ...identityIn(backup), version }
      const state = { source: 'backup', id: backup.id, hosts, existing } as const
      return done(state, `Kubernetes ${backup.version}, taken at ${backup.takenAt}`)
    },
  }
}

function identityIn({ id, pki }: BackupContents): ClusterIdentity & { caCert: string } {
  return { id, caCert: pki['ca.crt'] ?? '', etcdCaCert: pki['etcd/ca.crt'] }
}

/** Refuses a host that is in a cluster, and could not go on as it is in the restored one. */
function refuseMisfit(name: string, facts: Facts, cluster: Cluster, backup: BackupContents): void {
  const { mark } = facts
  // Preflight names the cluster that such a host belongs to.
  if (mark?.cluster !== backup.cluster) return
  const asked = cluster.inventory.kubernetes.version
  const version = !asked || fitsVersion(backup.version, asked) ? '' : ` with \`kubernetes-version: ${backup.version}\``
  const anew = `run \`down\`, then \`restore\`${version}. It sets the machines up itself, so run no \`up\` in between.`
  const refuse = (found: string, fix: string): never => {
    throw new Failure(`${name} ${found}.`, { fix })
  }

  if (facts.joined && (!facts.caCert || (mark.controlPlane && !facts.apiServerVersion))) {
    refuse('was a node, but its files under /etc/kubernetes are gone', `Replace that host, or ${anew}`)
  }
  if (holdsOtherCluster(facts, identityIn(backup))) {
    refuse(
      "belongs to another cluster of the same name, not to the backup's, as after a `rebuild` or a new `up`",
      `To give that cluster and its data up for the backup's, ${anew}`,
    )
  }
  if (!isMember(facts)) return
  if (!facts.addresses.includes(mark.nodeAddress)) {
    refuse(`was set up at ${mark.nodeAddress}, and no longer has that address`, `Give it back, or ${anew}`)
  }
  if (!facts.joined) return
  if (mark.controlPlane !== cluster.controlPlanes.includes(name)) {
    refuse(
      `is a ${mark.controlPlane ? 'control plane' : 'worker'}, and cannot change its role`,
      `List it so, or ${anew}`,
    )
  }
  // A worker's mark may have come from join data, and a JoinConfiguration acts only on later nodes.
  const changed = diffSettings(mark, settingsOf(cluster))
    .map(({ key }) => key)
    .filter((key) => key === 'endpoint' || (mark.controlPlane && key !== 'JoinConfiguration'))
  if (changed.length > 0) {
    refuse(
      `was set up with another ${changed.join(' and ')} than the inventory has`,
      `Restore with the settings that it has. Or ${anew}`,
    )
  }
}

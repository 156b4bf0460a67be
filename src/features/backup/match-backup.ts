import minor from 'semver/functions/minor.js'
import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { fitsVersion } from '../../inventory/kubernetes-version.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { identify } from '../../cluster/node-identity.js'
import type { InspectedHost } from '../../host/node.js'
import { holdsOtherCluster, type ClusterIdentity } from '../../cluster/ownership.js'
import type { ClusterState } from '../../cluster/find-cluster.js'
import type { Contents } from './contents.js'

const listed = (items: readonly (string | undefined)[]): string => items.toSorted().join(', ') || 'none'

function refuseDifferences(settings: readonly (readonly [key: string, had: string, has: string])[]): void {
  const differences = settings.flatMap(([key, had, has]) => (had === has ? [] : `${key}: ${had}, not ${has}`))
  if (differences.length === 0) return
  throw new Failure(`The backup differs from the inventory. It has ${differences.join('; ')}.`, {
    fix: 'Use the inventory that the cluster had when the backup was taken, or another backup.',
  })
}

/** What can be told without a host. */
export function refuseOtherSettings({ name, inventory: { kubernetes } }: ClusterSpec, backup: Contents): void {
  refuseDifferences([
    ['the cluster name', backup.cluster, name],
    ['network', backup.network, kubernetes.network],
    ['pod-cidr', backup.podCidr, kubernetes.podCidr],
    ['service-cidr', backup.serviceCidr, kubernetes.serviceCidr],
    ['endpoint', backup.endpoint ?? 'unset', kubernetes.endpoint ?? 'unset'],
  ])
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

/** Stands in for the survey, so that the steps of `up` take the cluster in the backup for the one that runs. */
export function matchBackup(
  blueprint: ClusterSpec,
  inspect: Step<InspectedHost>,
  backup: Contents,
): Step<ClusterState> {
  const { controlPlanes, etcdHosts, inventory } = blueprint
  return {
    name: 'Compare with the backup',
    readOnly: true,
    hosts: [RUNNER],
    afterAll: [inspect],
    check(context) {
      const hosts = new Map(inspect.hosts.map((name) => [name, context.resultOf(inspect, name)]))
      const survey = { leader: controlPlanes[0] ?? '', hosts, restoring: true }
      for (const [name, host] of hosts) refuseOtherCluster(name, host, backup)
      const identities = (names: readonly string[]): { name: string; address?: string }[] =>
        names.map((name) => identify(name, context.resultOf(inspect, name), blueprint, survey))
      const place = ({ name, address }: { name: string; address?: string }): string => `${name} at ${address}`
      refuseDifferences([
        ['control planes', listed(backup.controlPlanes.map(place)), listed(identities(controlPlanes).map(place))],
        ['external etcd', listed(backup.etcdHosts), listed(identities(etcdHosts).map(({ address }) => address))],
      ])

      const joined = [...hosts.values()].map(({ facts }) => facts).filter((facts) => facts.joined)
      const version = versionAfterRestore(backup.version, {
        asked: inventory.kubernetes.version,
        apiServers: joined.flatMap((facts) => facts.apiServerVersion ?? []),
        kubelets: joined.flatMap((facts) => facts.binaries.kubelet?.version ?? []),
      })
      const running = { ...identityIn(backup), version }
      return done({ ...survey, running }, `Kubernetes ${backup.version}, taken at ${backup.takenAt}`)
    },
  }
}

function identityIn({ id, pki }: Contents): ClusterIdentity & { caCert: string } {
  return { id, caCert: pki['ca.crt'] ?? '', etcdCaCert: pki['etcd/ca.crt'] }
}

function refuseOtherCluster(name: string, { facts }: InspectedHost, backup: Contents): void {
  // The preflight says whose such a host is.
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

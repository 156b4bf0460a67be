import { compareWithInventory } from '../cluster/compare-with-inventory.js'
import { findCluster } from '../cluster/find-cluster.js'
import { fetchKubeconfig } from '../cluster/kubeconfig/fetch.js'
import { preflight } from '../cluster/preflight/preflight.js'
import { renewLogins } from '../cluster/registry-logins.js'
import { applyUpgrade, reportUpgrade } from '../features/upgrade/apply-upgrade.js'
import { planUpgrade } from '../features/upgrade/plan-upgrade.js'
import { requireControlPlane } from '../inventory/check-hosts.js'
import { checkConfigFiles } from './check-user-files.js'
import { defineCommand } from './command.js'

export const upgrade = defineCommand({
  about: "Updates every node's versions and configuration, or none.",
  more: 'It applies `kubernetes.version`, `kubernetes.config` and `versions`.',
  purpose: 'change',
  examples: ['cluster.yml --kubernetes-version 1.36'],
  pulls: true,
  hasNoTimeLimit: true,
  machines: 'use',
  locks: true,
  requires: [requireControlPlane],
  writesKubeconfig: true,
  login: ({ targets }) => targets,
  prepare: checkConfigFiles,
  steps: () => [
    findCluster,
    // All that `up` refuses is refused here too, but for the versions and the configuration.
    (cluster) => compareWithInventory(cluster, { anyVersion: true }),
    (cluster) => preflight(cluster, { anyVersion: true }),
    planUpgrade,
    (cluster) => ({ ...renewLogins(cluster), afterAll: [planUpgrade] }),
    applyUpgrade,
    // kubeadm has renewed its certificate.
    fetchKubeconfig,
    reportUpgrade,
  ],
})

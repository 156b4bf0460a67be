import type { Cluster } from '../../cluster/cluster.js'
import { CLUSTER_STATE, NODE } from '../../cluster/results.js'
import { isExactVersion, resolveVersion } from '../../downloads/resolve-version.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { DEFAULT_KUBERNETES_VERSION } from '../../inventory/kubernetes-version.js'
import { installPackages } from './install-packages.js'

/** A running cluster's version, else the inventory's. For a minor, the first host to get here asks for all. */
export function chooseVersion(cluster: Cluster): Step<string> {
  const asked = cluster.inventory.kubernetes.version ?? DEFAULT_KUBERNETES_VERSION
  let newest: Promise<string> | undefined
  return {
    name: 'Choose the version',
    readOnly: true,
    hosts: cluster.targets,
    after: [installPackages],
    async check(context) {
      const node = context.resultOf(NODE)
      let version = context.resultOf(CLUSTER_STATE, RUNNER).existing?.version ?? asked
      if (!isExactVersion(version)) {
        const needsCurl = cluster.inventory.downloads.via === 'hosts' && node.facts.missingCommands.includes('curl')
        if (needsCurl) context.requireDone(installPackages)
        version = await (newest ??= resolveVersion(cluster.downloads, asked, node, context.signal))
      }
      return done(version, `Kubernetes ${version}`)
    },
  }
}

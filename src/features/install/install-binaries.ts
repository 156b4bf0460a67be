import {
  binaryInstaller,
  COMPONENT_TITLES,
  componentInstaller,
  containerdAfter,
  kubeletPath,
  missingBinaries,
  missingComponents,
  wantedVersion,
  type Component,
  type Containerd,
} from '../../cluster/binaries.js'
import {
  CLUSTER_STATE,
  KUBERNETES_INSTALL,
  NODE,
  type Cluster,
  type KubernetesBinaries,
} from '../../cluster/cluster.js'
import { isExactVersion, resolveVersion } from '../../downloads/downloads.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { returning } from '../../host/change.js'
import { DEFAULT_KUBERNETES_VERSION } from '../../inventory/kubernetes-version.js'
import { installPackages } from './install-packages.js'

/** A running cluster's version, else the inventory's. For a minor, the first host to get here asks for all. */
export function chooseVersion(cluster: Cluster): Step<string> {
  const asked = cluster.inventory.kubernetes.version ?? DEFAULT_KUBERNETES_VERSION
  let newest: Promise<string> | undefined
  return {
    name: 'Resolve the Kubernetes version',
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

export function installRuntime(cluster: Cluster): Step<Containerd> {
  const wanted = (name: Component): string => wantedVersion(cluster, name)
  return {
    name: 'Install containerd',
    hosts: cluster.targets,
    after: [installPackages],
    check(context) {
      const node = context.resultOf(NODE)
      const missing = missingComponents(cluster, node)
      const containerd = containerdAfter(cluster, node, missing)
      if (missing.length === 0) return done(containerd, `containerd ${containerd.version}`)
      const change = cluster.downloads.install(
        node,
        `install ${missing.map((name) => `${COMPONENT_TITLES[name]} ${wanted(name)}`).join(', ')}`,
        missing.map((name) => componentInstaller(name, wanted(name), node)),
      )
      return returning(change, () => containerd)
    },
  }
}

export function installKubernetes(cluster: Cluster): Step<KubernetesBinaries> {
  return {
    name: 'Install Kubernetes',
    hosts: cluster.targets,
    after: [chooseVersion],
    gives: KUBERNETES_INSTALL,
    check(context) {
      const node = context.resultOf(NODE)
      const { binaries, joined } = node.facts
      // A node's binaries change only through an upgrade.
      const version = (joined ? binaries.kubeadm?.version : undefined) ?? context.resultOf(chooseVersion)
      const missing = missingBinaries(node, version, joined)
      const result = { version, kubelet: kubeletPath(node, missing) }
      if (missing.length === 0) return done(result)
      const installers = missing.map((name) => binaryInstaller(name, version, node))
      const change = cluster.downloads.install(node, `install ${missing.join(', ')} ${version}`, installers)
      return returning(change, () => result)
    },
  }
}

import type { Cluster } from '../../cluster/cluster.js'
import { KUBERNETES_BINARIES, KUBERNETES_INSTALL, NODE, type KubernetesBinaries } from '../../cluster/results.js'
import { installBinary, kubernetesArtifact } from '../../downloads/artifacts.js'
import { done, type Step } from '../../engine/step.js'
import { returning } from '../../host/change.js'
import { chooseVersion } from './choose-version.js'

export function installKubernetes(cluster: Cluster): Step<KubernetesBinaries> {
  return {
    name: 'Install Kubernetes',
    hosts: cluster.targets,
    after: [chooseVersion],
    gives: KUBERNETES_INSTALL,
    check(context) {
      const node = context.resultOf(NODE)
      const { binaries, binDir, joined } = node.facts
      // A node's binaries change only through an upgrade.
      const version = (joined ? binaries.kubeadm?.version : undefined) ?? context.resultOf(chooseVersion)
      const missing = KUBERNETES_BINARIES.filter((name) =>
        joined ? !binaries[name] : binaries[name]?.version !== version,
      )
      const present = missing.includes('kubelet') ? undefined : binaries.kubelet
      const result = { version, kubelet: present?.path ?? `${binDir}/kubelet` }
      if (missing.length === 0) return done(result)
      const installers = missing.map((name) =>
        installBinary(kubernetesArtifact(name, version, node.architecture), `${binDir}/${name}`),
      )
      const change = cluster.downloads.install(node, `install ${missing.join(', ')} ${version}`, installers)
      return returning(change, () => result)
    },
  }
}

import type { ClusterSpec } from '../../cluster/spec.js'
import { installBinary, kubernetesArtifact } from '../../downloads/artifacts.js'
import { done, type Step } from '../../engine/step.js'
import { returning } from '../../host/change.js'
import type { Node } from '../../host/node.js'

export const KUBERNETES_BINARIES = ['kubeadm', 'kubelet', 'kubectl'] as const

export interface KubernetesBinaries {
  version: string
  kubelet: string
  /** Where that release of kubeadm is, if it is not installed yet. */
  kubeadm?: string
}

export function installKubernetes(
  blueprint: ClusterSpec,
  nodes: Step<Node>,
  versions: Step<string>,
): Step<KubernetesBinaries> {
  return {
    name: 'Install Kubernetes',
    hosts: blueprint.targets,
    after: [versions],
    check(context) {
      const node = context.resultOf(nodes)
      const { binaries, binDir, joined } = node.facts
      // A node's binaries change only through an upgrade.
      const version = (joined ? binaries.kubeadm?.version : undefined) ?? context.resultOf(versions)
      const missing = KUBERNETES_BINARIES.filter((name) =>
        joined ? !binaries[name] : binaries[name]?.version !== version,
      )
      const present = missing.includes('kubelet') ? undefined : binaries.kubelet
      const result = { version, kubelet: present?.path ?? `${binDir}/kubelet` }
      if (missing.length === 0) return done(result)
      const installers = missing.map((name) =>
        installBinary(kubernetesArtifact(name, version, node.architecture), `${binDir}/${name}`),
      )
      const change = blueprint.downloads.install(node, `install ${missing.join(', ')} ${version}`, installers)
      return returning(change, () => result)
    },
  }
}

import { done, type Step } from '../../engine/step.js'
import type { Blueprint } from '../../cluster/spec.js'
import { installProgram, kubernetesArtifact } from '../../downloads/artifacts.js'
import { returning, type Node } from '../../host/node.js'

export const PROGRAMS = ['kubeadm', 'kubelet', 'kubectl'] as const

export interface KubernetesPrograms {
  version: string
  kubelet: string
  /** Where that release of kubeadm is, if it is not installed yet. */
  kubeadm?: string
}

export function installKubernetes(
  blueprint: Blueprint,
  nodes: Step<Node>,
  versions: Step<string>,
): Step<KubernetesPrograms> {
  return {
    name: 'Install Kubernetes',
    hosts: blueprint.targets,
    after: [versions],
    check(context) {
      const node = context.resultOf(nodes)
      const { programs, binDir, joined } = node.facts
      // A node's programs change only through an upgrade.
      const version = (joined ? programs.kubeadm?.version : undefined) ?? context.resultOf(versions)
      const missing = PROGRAMS.filter((name) => (joined ? !programs[name] : programs[name]?.version !== version))
      const present = missing.includes('kubelet') ? undefined : programs.kubelet
      const result = { version, kubelet: present?.path ?? `${binDir}/kubelet` }
      if (missing.length === 0) return done(result)
      const installers = missing.map((name) =>
        installProgram(kubernetesArtifact(name, version, node.architecture), `${binDir}/${name}`),
      )
      const change = blueprint.downloads.install(node, `install ${missing.join(', ')} ${version}`, installers)
      return returning(change, () => result)
    },
  }
}

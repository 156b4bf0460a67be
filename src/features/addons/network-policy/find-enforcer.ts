import type { Kube } from '../../../cluster/kube/kube.js'
import { sh } from '../../../remote/sh.js'

/** What is read of a policy, a DaemonSet, a ClusterRole or a ClusterRoleBinding. */
export interface ClusterObject {
  kind: string
  metadata: { name: string; namespace?: string }
  spec?: { template: { spec: PodSpec } }
  rules?: { resources?: string[] }[] | null
  roleRef?: { name: string }
  subjects?: { name: string; namespace?: string }[]
}

interface PodSpec {
  hostNetwork?: boolean
  serviceAccountName?: string
  containers: { name: string; image?: string; command?: string[]; args?: string[] }[]
}

export async function listEverywhere(kube: Kube, kinds: string, signal: AbortSignal): Promise<ClusterObject[]> {
  const script = sh`${kube.kubectl} get ${kinds} --all-namespaces -o json`
  // A pod's variables may be secrets.
  const { stdout } = await kube.host.run(script, { signal, printsSecrets: true })
  return (JSON.parse(stdout) as { items: ClusterObject[] }).items
}

/** By name too, as some learn of policies from a controller, and an operator may give others their rights late. */
const KNOWN_ENFORCER = /calico|canal|cilium|antrea|kube-router|kube-ovn|ovnkube|weave-npc|network-polic/
const TURNED_OFF = '--run-firewall=false'

/** Whether a DaemonSet on the nodes' network is a known enforcer, or has been given the right to read policies. */
export function hasEnforcer(objects: readonly ClusterObject[]): boolean {
  const roles = objects
    .filter(({ rules }) => rules?.some(({ resources }) => resources?.includes('networkpolicies')))
    .map(({ metadata }) => metadata.name)
  const readers = objects.flatMap(({ roleRef, subjects = [] }) => (roles.includes(roleRef?.name ?? '') ? subjects : []))
  return objects.some(({ metadata, spec }) => {
    const pod = spec?.template.spec
    if (!pod?.hostNetwork) return false
    const { containers, serviceAccountName = 'default' } = pod
    if (containers.some(({ command = [], args = [] }) => [...command, ...args].includes(TURNED_OFF))) return false
    return (
      containers.some(({ name, image }) => KNOWN_ENFORCER.test(`${name} ${image}`)) ||
      readers.some(({ name, namespace }) => name === serviceAccountName && namespace === metadata.namespace)
    )
  })
}

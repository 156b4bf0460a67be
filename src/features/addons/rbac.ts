import type { AddonObject } from './addon.js'

type Metadata = AddonObject['metadata']

const apiGroup = 'rbac.authorization.k8s.io'
const apiVersion = `${apiGroup}/v1`

export const READ = ['get', 'list', 'watch']

export function allow(verbs: readonly string[], group: string, resources: readonly string[]): object {
  return { apiGroups: [group], resources, verbs }
}

/** With no namespace, a ClusterRole. */
export function role(metadata: Metadata, rules: readonly object[]): AddonObject {
  return { apiVersion, kind: metadata.namespace ? 'Role' : 'ClusterRole', metadata, rules }
}

/** Gives a service account a role: that of the binding's own name, unless another is named. */
export function binding(metadata: Metadata, { name, namespace }: Metadata, roleName = metadata.name): AddonObject {
  const kind = metadata.namespace ? 'Role' : 'ClusterRole'
  const subjects = [{ kind: 'ServiceAccount', name, namespace }]
  return { apiVersion, kind: `${kind}Binding`, metadata, roleRef: { apiGroup, kind, name: roleName }, subjects }
}

/** A service account that may do this throughout the cluster. */
export function serviceAccount(account: Metadata, rules: readonly object[]): AddonObject[] {
  const metadata = { name: `k8s-bootstrap:${account.name}` }
  return [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: account },
    role(metadata, rules),
    binding(metadata, account),
  ]
}

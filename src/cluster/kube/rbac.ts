export interface NamedObject {
  apiVersion: string
  kind: string
  metadata: { name: string; namespace?: string; labels?: Record<string, string>; annotations?: Record<string, string> }
  [field: string]: unknown
}

type Metadata = NamedObject['metadata']

const apiGroup = 'rbac.authorization.k8s.io'
const apiVersion = `${apiGroup}/v1`

const kindAt = ({ namespace }: Metadata): 'Role' | 'ClusterRole' => (namespace ? 'Role' : 'ClusterRole')

export const READ = ['get', 'list', 'watch']

export function allow(verbs: readonly string[], group: string, resources: readonly string[]): object {
  return { apiGroups: [group], resources, verbs }
}

/** With no namespace, a ClusterRole. */
export function role(metadata: Metadata, rules: readonly object[]): NamedObject {
  return { apiVersion, kind: kindAt(metadata), metadata, rules }
}

/** Gives a service account a role: that of the binding's own name, unless another is named. */
export function binding(
  metadata: Metadata,
  { name, namespace }: Metadata,
  roleName = metadata.name,
  roleKind = kindAt(metadata),
): NamedObject {
  const subjects = [{ kind: 'ServiceAccount', name, namespace }]
  const roleRef = { apiGroup, kind: roleKind, name: roleName }
  return { apiVersion, kind: `${kindAt(metadata)}Binding`, metadata, roleRef, subjects }
}

/** A service account that may do this throughout the cluster. */
export function serviceAccount(account: Metadata, rules: readonly object[]): NamedObject[] {
  const metadata = { name: `k8s-bootstrap:${account.name}` }
  return [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: account },
    role(metadata, rules),
    binding(metadata, account),
  ]
}

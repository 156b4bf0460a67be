import type { Kube } from '../../cluster/kube/kube.js'
import { allow, binding, READ, role, type NamedObject } from '../../cluster/kube/rbac.js'
import { Failure } from '../../core/failure.js'
import type { Log } from '../../core/log.js'
import { didYouMean } from '../../core/near-miss.js'
import { listNames } from '../../inventory/host-pattern.js'
import type { Grant } from '../../report/outcome.js'
import { EDIT_GUARDS } from './edit-guard.js'
import { accountOf, GRANTS_NAMESPACE, labelsOfGrant, type AccessLevel } from './grants.js'

/** What Kubernetes' own `view` leaves out of the cluster as a whole. */
const OVERVIEW = role({ name: 'k8s-bootstrap:overview' }, [
  allow(READ, '', ['nodes', 'namespaces', 'persistentvolumes']),
  allow(READ, 'metrics.k8s.io', ['nodes']),
  allow(READ, 'storage.k8s.io', ['storageclasses']),
  allow(READ, 'networking.k8s.io', ['ingressclasses']),
  allow(READ, 'apiextensions.k8s.io', ['customresourcedefinitions']),
])

export interface Scope {
  access: AccessLevel
  /** Undefined for all. */
  namespaces?: readonly string[]
}

/** To write in one of these is to be the cluster's admin. */
export const isSystemNamespace = (name: string): boolean => name.startsWith('kube-') || name === GRANTS_NAMESPACE

interface Subject {
  kind: string
  name: string
  namespace?: string
}

/** Where the grant has its level, or undefined for everywhere. `edit` is never that. */
export async function chooseNamespaces(
  kube: Kube,
  { access, namespaces: named }: Scope,
  log: Log,
  signal: AbortSignal,
): Promise<readonly string[] | undefined> {
  if (!named && access !== 'edit') return undefined
  const list = async <Item>(path: string): Promise<Item[]> =>
    (JSON.parse(await kube.raw(path, signal)) as { items: Item[] }).items
  const [namespaces, bindings] = await Promise.all([
    list<{ metadata: { name: string; deletionTimestamp?: string } }>('/api/v1/namespaces'),
    access === 'view' ? [] : list<{ subjects?: Subject[] }>('/apis/rbac.authorization.k8s.io/v1/clusterrolebindings'),
  ])
  const existing = namespaces.flatMap(({ metadata }) => (metadata.deletionTimestamp ? [] : metadata.name))
  const missing = named?.find((name) => !existing.includes(name))
  if (missing) {
    const fix = didYouMean(missing, existing) ?? `Make it first, or use one of ${listNames(existing)}.`
    throw new Failure(`The cluster has no namespace ${missing}.`, { fix })
  }

  // Whoever may run a pod may run it as any service account of its namespace.
  const bound = bindings
    .flatMap(({ subjects = [] }) => subjects)
    .map(({ name, namespace }) => namespace ?? /^system:serviceaccounts?:([^:]+)/.exec(name)?.[1])
  const wanted = named ?? existing.filter((name) => !isSystemNamespace(name))
  const powerful = wanted.filter((name) => bound.includes(name))
  const why = `A service account in ${listNames(powerful)} has rights throughout the cluster`
  if (named) {
    if (powerful.length > 0) log.warn(`${why}, which the holder can use.`)
    return named
  }
  const safe = wanted.filter((name) => !powerful.includes(name))
  const fix = 'To give those rights away too, name it in `namespace`.'
  if (safe.length === 0) throw new Failure(`${why}, which leaves no namespace to edit.`, { fix })
  if (powerful.length > 0) log.warn(`${why}, so the holder can only view there. ${fix}`)
  return safe
}

/** In this order, a run that is killed leaves no right without its guard and its record. */
export function objectsOfGrant(grant: Grant, asked: Scope): NamedObject[] {
  const account = accountOf(grant)
  const bind = (roleName: string, namespace?: string): NamedObject => {
    const name = `k8s-bootstrap:${grant.id}:${roleName.replace(/.*:/, '')}`
    return binding({ name, namespace, labels: labelsOfGrant(grant) }, account.metadata, roleName, 'ClusterRole')
  }
  return [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: GRANTS_NAMESPACE } },
    OVERVIEW,
    ...(asked.access === 'edit' ? EDIT_GUARDS : []),
    account,
    bind(OVERVIEW.metadata.name),
    ...(asked.namespaces ? [] : [bind(asked.access === 'admin' ? 'cluster-admin' : 'view')]),
    ...(grant.namespaces ?? []).map((namespace) => bind(asked.access, namespace)),
  ]
}

import { randomBytes } from 'node:crypto'
import type { Kube } from '../../cluster/kube/kube.js'
import type { NamedObject } from '../../cluster/kube/rbac.js'
import { parseJson } from '../../core/parse-json.js'
import type { Grant } from '../../report/outcome.js'

/** Holds a service account for each grant. No grant but an admin's reaches into it. */
export const GRANTS_NAMESPACE = 'k8s-bootstrap-access'

/** As a label, on all objects of a grant: its id. As an annotation, on its service account: its record. */
const KEY = 'k8s-bootstrap/grant'
const FORMAT = 1

export const ACCESS_LEVELS = ['view', 'edit', 'admin'] as const
export type AccessLevel = (typeof ACCESS_LEVELS)[number]

/** Never used twice, so that no binding of an earlier grant can come to apply to a later one. */
export function newGrantId(user: string, access: AccessLevel): string {
  const stem = user.slice(0, 40).replace(/[^a-z0-9]+/g, '-')
  return `${stem}-${access}-${randomBytes(6).toString('hex')}`
}

/** Matches the names under which the API knows the holders of one level. */
export const usernamesOf = (access: AccessLevel): string =>
  `^system:serviceaccount:${GRANTS_NAMESPACE}:.*-${access}-[0-9a-f]{12}$`

export const labelsOfGrant = ({ id }: Grant): Record<string, string> => ({ [KEY]: id })

export function accountOf(grant: Grant): NamedObject {
  const { id: name, ...record } = grant
  const annotations = { [KEY]: JSON.stringify({ format: FORMAT, ...record }) }
  const metadata = { name, namespace: GRANTS_NAMESPACE, labels: labelsOfGrant(grant), annotations }
  return { apiVersion: 'v1', kind: 'ServiceAccount', metadata }
}

/** With those that have expired. Of a record that it cannot read, it gives the id alone. */
export async function readGrants(kube: Kube, signal: AbortSignal): Promise<Grant[]> {
  const path = `/api/v1/namespaces/${GRANTS_NAMESPACE}/serviceaccounts?labelSelector=${KEY}`
  const { items } = JSON.parse(await kube.raw(path, signal)) as { items: NamedObject[] }
  return items.map(({ metadata: { name: id, annotations } }) => {
    const { format, ...record } = (parseJson(annotations?.[KEY] ?? '') ?? {}) as { format?: number }
    return format === FORMAT ? { id, ...record } : { id }
  })
}

export const hasLapsed = ({ expires = '' }: Grant): boolean => Date.parse(expires) <= Date.now()

/**
 * The API server trusts a token for ten seconds after its account has gone, but a binding ends at once. The accounts
 * go last, so that what a killed run leaves is still listed.
 */
export function deleteGrants(kube: Kube, grants: readonly Grant[], signal: AbortSignal): Promise<void> {
  const selector = `${KEY} in (${grants.map(({ id }) => id).join()})`
  return kube.deleteLabelled(['clusterrolebindings', 'rolebindings', 'serviceaccounts'], selector, signal)
}

import { isDeepStrictEqual } from 'node:util'
import { FIELD_MANAGER } from '../kube/kube.js'
import { isMapping, type Mapping } from '../../inventory/yaml-data.js'

export interface ApiObject {
  kind: string
  metadata: { uid?: string; resourceVersion?: string; managedFields?: { manager?: string; fieldsV1?: Mapping }[] }
  items?: ApiObject[]
}

/** The field sets of `managedFields` that are ours. Undefined stands for all fields. */
type Owned = readonly Mapping[] | undefined

export function ownedFields({ metadata }: ApiObject): Mapping[] {
  const sets = (metadata.managedFields ?? []).flatMap(({ manager, fieldsV1 = {} }) =>
    manager === FIELD_MANAGER ? [fieldsV1] : [],
  )
  // What is applied to a Secret as stringData is stored as data.
  return sets.flatMap((set) => (set['f:stringData'] ? [set, { 'f:data': set['f:stringData'] }] : [set]))
}

/** The object as it is `now`, less what our apply changed from `before` to `after`. What others wrote stays. */
export function revertObject(before: ApiObject, after: ApiObject, now: ApiObject): ApiObject {
  const owned = [...ownedFields(before), ...ownedFields(after)]
  return revert(before, after, now, owned) as ApiObject
}

function revert(before: unknown, after: unknown, now: unknown, owned: Owned): unknown {
  if (owned?.length === 0 || isDeepStrictEqual(before, after)) return now
  if (!owned && isDeepStrictEqual(now, after)) return before
  const values = [before, after, now]
  if (values.every((value) => value === undefined || isMapping(value))) {
    const [old = {}, applied = {}, latest = {}] = values
    const entries = [...new Set([...Object.keys(old), ...Object.keys(latest)])]
      .map((key) => [key, revert(old[key], applied[key], latest[key], below(owned, key))])
      .filter(([, value]) => value !== undefined)
    return entries.length > 0 || before ? Object.fromEntries(entries) : undefined
  }
  if (isDeepStrictEqual(now, after)) return before
  const named = values.map(byName)
  return named.includes(undefined) ? now : Object.values(revert(named[0], named[1], named[2], undefined) ?? {})
}

/** A set that lists no fields below a field has it whole. */
function below(owned: Owned, key: string): Owned {
  const sets = owned?.map((set) => set[`f:${key}`]).filter(isMapping)
  return sets?.some((set) => Object.keys(set).length === 0) ? undefined : sets
}

/** Containers, variables, ports and the like are told apart by their names. */
function byName(list: unknown = []): Mapping | undefined {
  if (!Array.isArray(list) || !list.every((item) => isMapping(item) && typeof item.name === 'string')) return undefined
  const named = Object.fromEntries((list as Mapping[]).map((item) => [`name ${item.name as string}`, item]))
  return Object.keys(named).length === list.length ? named : undefined
}

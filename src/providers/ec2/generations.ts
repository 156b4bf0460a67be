import { allOf, isLive, type FoundResources } from './find-resources.js'
import { TAG, type Resource, type Tags } from './tags.js'

/*
 * While `rebuild` builds a cluster beside the old one, a name has two generations of resources. The newer is `pending`
 * until one write promotes it, so that exactly one answers to the name wherever a run is killed.
 */

export interface Generation extends FoundResources {
  number: number
  isPending: boolean
}

export interface Generations {
  /** The one that answers to the name. It is empty when there is no cluster. */
  current: Generation
  /** Being built or removed by a `rebuild`, or left by one that was killed. */
  others: Generation[]
}

/** A cluster that `up` made has no such tag, and is generation 0. */
export function generationTags(generation: number): Tags {
  return generation > 0 ? { [TAG.generation]: String(generation) } : {}
}

export function generationOf({ tags }: Resource): number {
  return Number(/^\d{1,9}$/.exec(tags[TAG.generation] ?? '')?.[0] ?? 0)
}

export function generationIn({ instances, groups, snapshots }: FoundResources, number: number): Generation {
  const own = <Item extends Resource>(items: Item[]): Item[] => items.filter((item) => generationOf(item) === number)
  const isPending = own(groups).some(({ tags }) => TAG.pending in tags)
  return { number, isPending, instances: own(instances), groups: own(groups), snapshots: own(snapshots) }
}

/** Takes the resources of one name. */
export function splitGenerations(found: FoundResources): Generations {
  const all = [...new Set(allOf(found).map(generationOf))].sort((a, b) => a - b).map((n) => generationIn(found, n))
  const settled = all.filter(({ isPending }) => !isPending)
  // Only a group can say that a generation was promoted, so of those that have none the oldest counts.
  const current =
    settled.findLast(({ groups }) => groups.length > 0) ??
    settled.find(({ instances }) => instances.some(isLive)) ??
    generationIn(found, 0)
  return { current, others: all.filter(({ number }) => number !== current.number) }
}

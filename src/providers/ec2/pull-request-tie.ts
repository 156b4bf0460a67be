import type { RunId } from './cluster.js'
import type { FoundGroup, FoundInstance } from './find-resources.js'
import { readTime, TAG, writeTime, type Tags } from './tags.js'

/** That a cluster goes with a pull request, provided that this was still open at the time. */
export interface Tie {
  pullRequest: number
  /** The cluster's last `up`. */
  at: number
}

/** For a cluster that this run creates. `rebuild` keeps a tie, and makes none. */
export function newTieTags({ pullRequest, replaces }: RunId): Tags {
  if (pullRequest === undefined || (replaces && replaces.pullRequest !== pullRequest)) return {}
  return { [TAG.pullRequest]: String(pullRequest), [TAG.tiedAt]: writeTime(Date.now()) }
}

export function pullRequestOf(group: FoundGroup | undefined): number | undefined {
  const text = group?.tags[TAG.pullRequest]
  return /^\d+$/.test(text ?? '') ? Number(text) : undefined
}

export function tieOf(group: FoundGroup | undefined, instances: readonly FoundInstance[]): Tie | undefined {
  const pullRequest = pullRequestOf(group)
  if (!group || pullRequest === undefined) return undefined
  if (TAG.tiedAt in group.tags) return { pullRequest, at: readTime(group.tags[TAG.tiedAt]) }
  // Alone, the number says only whose job created the cluster. Any other may have taken it over since, which is
  // unlikely only if its name was generated or is the pull request's own.
  const name = group.tags[TAG.cluster] ?? ''
  if (!/^k8s-[0-9a-f]{12}$/.test(name) && !name.split(/\D+/).includes(String(pullRequest))) return undefined
  return { pullRequest, at: Math.max(0, ...instances.map(({ launchedAt }) => launchedAt)) }
}

import { randomBytes } from 'node:crypto'
import type { Log } from '../../core/log.js'
import type { Creator } from '../fleet.js'
import type { FleetRequest, ProviderRequest } from '../provider.js'
import type { Ec2 } from './api.js'
import {
  allOf,
  findInstances,
  isLive,
  listGroups,
  requireKnownFormat,
  type FoundGroup,
  type FoundInstance,
} from './find-resources.js'
import { generationIn, generationTags, splitGenerations, type Generation } from './generations.js'
import type { Ec2InstanceTypes } from './instance-types.js'
import type { Ec2Lock } from './lock.js'
import type { RunnerAddressLookup } from './runner-address.js'
import type { RunnerWatch } from './runner-watch.js'
import type { Ec2Settings } from './spec.js'
import { ownerFilter, ownerTags, readTime, TAG, writeTime, type ClusterId, type RunId, type Tags } from './tags.js'

export function runIdOf({ workflowStep, runLabel, pullRequest }: ProviderRequest, replaces?: Creator): RunId {
  return { id: workflowStep?.id ?? randomBytes(8).toString('hex'), label: runLabel, pullRequest, replaces }
}

/** What we last knew to exist of one generation of a cluster. */
export class Ec2Resources {
  generation = 0
  group: FoundGroup | undefined
  /** The live instances, by member. */
  readonly instances = new Map<string, FoundInstance>()
  /** The generations that do not answer to the name, and a number that none has. */
  others: readonly Generation[] = []
  nextGeneration = 1

  /** With no `side`, it follows the generation that answers to the name. */
  constructor(private side?: number | 'new') {}

  async refresh(ec2: Ec2, id: ClusterId, signal: AbortSignal): Promise<void> {
    const listed = await Promise.all([listGroups(ec2, ownerFilter(id), signal), findInstances(ec2, id, signal)])
    const found = { groups: listed[0], instances: listed[1].filter(isLive), snapshots: [] }
    requireKnownFormat(allOf(found))
    const { current, others } = splitGenerations(found)
    this.nextGeneration = Math.max(current.number, ...others.map(({ number }) => number)) + 1
    if (this.side === 'new') this.side = this.nextGeneration
    const { number, groups, instances } = generationIn(found, this.side ?? current.number)
    // Our own group may not be listed yet.
    const known = number === this.generation ? this.group : undefined
    this.group = groups.find((group) => group.id === known?.id) ?? known ?? groups[0]
    this.generation = number
    this.others = others
    this.instances.clear()
    for (const instance of instances.sort((a, b) => a.launchedAt - b.launchedAt)) {
      const member = instance.tags[TAG.member]
      // A copy that someone launched with the same tags is surplus, and goes by its id.
      this.instances.set(member === undefined || this.instances.has(member) ? instance.id : member, instance)
    }
  }

  /** Of two runs that raced, the loser may have made the group, but only the winner launched. */
  get creator(): Creator | undefined {
    const [oldest] = this.instances.values()
    const run = this.group?.tags[TAG.replaces] ?? (oldest ?? this.group)?.tags[TAG.run]
    const { generation } = this
    return run === undefined ? undefined : { run, pullRequest: this.tie?.pullRequest, generation }
  }

  get tie(): Tie | undefined {
    return tieOf(this.group, [...this.instances.values()])
  }
}

/** A cluster as one run sees it. */
export interface Ec2Cluster {
  ec2: Ec2
  id: ClusterId
  /** Tells clusters of one name apart in the command line's files. */
  account?: string
  run: RunId
  settings: Ec2Settings
  request: FleetRequest
  types: Ec2InstanceTypes
  resources: Ec2Resources
  /** The public half of the key that new instances accept. Undefined in a run that launches none. */
  loginKey?: string
  addressLookup: RunnerAddressLookup
  /** Work that the run need not wait for until it ends. */
  background: Promise<void>[]
  /** Set once this run has opened the group to the runner, which later logins then need not repeat. */
  isRunnerAllowed?: boolean
  /** Set with it, if the runner comes from a public address. */
  runnerWatch?: RunnerWatch
  /** Set once this run has taken the lock. */
  lock?: Ec2Lock
  /** Set while EC2 may have taken the write that gives this generation the name. */
  mayBePromoted?: boolean
  /** When the cluster ends once this run has renewed it. `Infinity` is never. */
  expiresAt: number
  log: Log
}

/** The tags for whatever this run makes. */
export function newResourceTags({ id, run, settings, resources, expiresAt }: Ec2Cluster): Tags {
  const own = { ...ownerTags(id), ...generationTags(resources.generation) }
  return { ...settings.tags, ...own, [TAG.run]: run.id, [TAG.expires]: writeTime(expiresAt) }
}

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

import { BadInput } from '../../core/bad-input.js'
import { asFailure } from '../../core/failure.js'
import { done, skipped, type CheckResult, type StepContext } from '../../engine/step.js'
import type { ReapedCluster, Reaping, ReapRequest } from '../provider.js'
import { pointAddressAt } from './address/point-address-at.js'
import { Ec2, type Ec2Options } from './api.js'
import { pullRequestOf, runIdOf, tieOf } from './cluster.js'
import { ignoringNotFound } from './ec2-error.js'
import { allOf, clusterNamesIn, expiryOf, findResources, type FoundResources } from './find-resources.js'
import { splitGenerations } from './generations.js'
import { describeLeftovers, removeLeftovers } from './leftovers.js'
import { takeEc2Lock } from './lock.js'
import { NO_REPOSITORY } from './open.js'
import { describeResources, removeCluster } from './remove-cluster.js'
import { findRules, revokeRule } from './rules.js'
import { isStale } from './runner-rules.js'
import { ec2SettingsOf } from './spec.js'
import { FORMAT, TAG, writeTime, type Resource } from './tags.js'

/** A removal makes three reads every two seconds, and EC2 allows the whole account twenty a second. */
const CLUSTERS_AT_ONCE = 5

/** Finds the repository's clusters in one region. The step has one turn for each, under the cluster's name. */
export async function planReaping(request: ReapRequest, options: Ec2Options): Promise<Reaping> {
  if (!request.repository) throw new BadInput(NO_REPOSITORY)
  const { log } = request
  const repository = request.repository.toLowerCase()
  const run = runIdOf(request)
  const ec2 = await Ec2.open(ec2SettingsOf(request.inventory).region, request, options)
  const everything = await findResources(ec2, { repository }, request.signal)
  const names = clusterNamesIn(everything)

  async function reasonToRemove(all: FoundResources): Promise<string | undefined> {
    const found = splitGenerations(all).current
    const expiresAt = clusterExpiry(found)
    if (expiresAt === Infinity) return undefined
    if (expiresAt <= Date.now()) return `it expired at ${writeTime(expiresAt)}`
    const tie = tieOf(found.groups[0], found.instances)
    if (!tie) return undefined
    const isClosed = await request.wasClosedSince(tie.pullRequest, tie.at).catch((error: unknown) => {
      const { message, detail } = asFailure(error)
      log.warn(`${message} Its cluster stays until it expires. ${detail.fix ?? ''}`.trim())
    })
    return isClosed ? `pull request #${tie.pullRequest} is closed` : undefined
  }

  async function remove(context: StepContext, found: FoundResources): Promise<ReapedCluster | undefined> {
    const cluster = { repository, name: context.host }
    const groupId = splitGenerations(found).current.groups[0]?.id
    const lock = groupId
      ? await takeEc2Lock({ ec2, id: cluster, run }, groupId, context).catch(ignoringNotFound)
      : undefined
    try {
      // An `up` may have renewed it while we waited.
      const latest = await findResources(ec2, cluster, context.signal)
      const reason = await reasonToRemove(latest)
      if (!reason) {
        log.info(`${cluster.name} was renewed or removed meanwhile, and is left as it is.`)
        return undefined
      }
      const signal = AbortSignal.any([context.signal, ...(lock ? [lock.lost] : [])])
      await pointAddressAt({ ec2, log }, undefined, [latest], { ...context, signal })
      await removeCluster({ ec2, id: cluster, lock }, latest, { ...context, signal })
      return { name: cluster.name, reason, pullRequest: pullRequestOf(splitGenerations(latest).current.groups[0]) }
    } finally {
      await lock?.release()
    }
  }

  async function check({ host: name, signal }: StepContext): Promise<CheckResult<ReapedCluster | undefined>> {
    const own = <Item extends Resource>(items: Item[]): Item[] => items.filter(({ tags }) => tags[TAG.cluster] === name)
    const { instances, groups, snapshots } = everything
    const found = { instances: own(instances), groups: own(groups), snapshots: own(snapshots) }
    if (allOf(found).some(({ tags }) => tags[TAG.format] !== FORMAT)) return skipped('another release made it')
    const reason = await reasonToRemove(found)
    if (reason) {
      return {
        kind: 'change',
        detail: `remove ${describeResources(found)}: ${reason}`,
        apply: (context) => remove(context, found),
      }
    }
    const { others } = splitGenerations(found)
    if (others.length > 0) {
      return {
        kind: 'change',
        detail: `remove ${describeLeftovers(others)}, unless that still runs`,
        // The name lives on, so it is not among the clusters that were removed.
        apply: (context) =>
          removeLeftovers({ ec2, id: { repository, name }, run, log }, others, context).then(() => undefined),
      }
    }
    const rules = await Promise.all(found.groups.map(({ id }) => findRules(ec2, { 'group-id': id }, signal)))
    const stale = rules.flat().filter(isStale)
    const expiresAt = clusterExpiry(found)
    if (stale.length === 0) {
      return done(undefined, expiresAt === Infinity ? 'never expires' : `expires ${writeTime(expiresAt)}`)
    }
    return {
      kind: 'change',
      detail: `revoke the rules of past jobs: ${[...new Set(stale.map(({ cidr }) => cidr))].join(', ')}`,
      async apply({ signal }) {
        for (const rule of stale) await revokeRule(ec2, rule, signal)
        return undefined
      },
    }
  }

  return {
    details: { Repository: request.repository, Region: ec2.region },
    step: { name: 'Reap', hosts: names, concurrency: CLUSTERS_AT_ONCE, onFailure: () => 'stop-host', check },
  }
}

/** Snapshots keep the expiry that they were made with, which counts only once nothing else is left. */
function clusterExpiry({ instances, groups, snapshots }: FoundResources): number {
  return expiryOf([...instances, ...groups]) ?? expiryOf(snapshots) ?? Infinity
}

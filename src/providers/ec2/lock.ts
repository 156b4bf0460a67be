import { asFailure, Failure } from '../../core/failure.js'
import { pause } from '../../core/poll.js'
import type { Waiting } from '../fleet.js'
import type { Ec2 } from './api.js'
import { Ec2Error } from './ec2-error.js'
import { allows, ensureRule, findRules, revokeRule, type Rule } from './rules.js'
import { readTime, TAG, tagList, type ClusterId, type RunId } from './tags.js'

/**
 * The lock is a rule in the cluster's security group, as EC2 refuses a duplicate rule atomically and the hosts may
 * not exist yet. The rule lets nobody in: its address is reserved for documentation.
 */
const LOCK = { cidr: '192.0.2.0/32', port: '9' }
/** AWS refuses requests from a clock that is further off than this. */
const MAX_CLOCK_SKEW_MS = 15 * 60_000

export interface Ec2Lock {
  /** Aborts once another run may have taken the lock. */
  readonly lost: AbortSignal
  /** Call this before deleting the security group, which takes the lock with it. */
  expectRemoval(): void
  release(): Promise<void>
}

export class LockIsHeld extends Failure {
  constructor(
    { name }: ClusterId,
    readonly holder: string,
  ) {
    super(`Another run is changing cluster ${name}: ${holder}`, {
      fix: 'Run again when it has ended. In a workflow, a `concurrency` group makes runs take turns.',
    })
  }
}

export async function isLockedByAnother(ec2: Ec2, groupId: string, run: RunId, signal: AbortSignal): Promise<boolean> {
  const rules = await findRules(ec2, { 'group-id': groupId }, signal)
  return rules.some((rule) => allows(rule, LOCK) && rule.tags[TAG.run] !== run.id)
}

/** Waits for one lease. By then the holder has finished, or has sent no heartbeat and counts as dead, or this fails. */
export async function takeEc2Lock(
  { ec2, id: cluster, run }: { ec2: Ec2; id: ClusterId; run: RunId },
  groupId: string,
  { signal, waitingFor }: Waiting,
): Promise<Ec2Lock> {
  const holder = run.label.replace(/[^\w +=.:/@-]/g, ' ').slice(0, 256)
  let first: { rule: Rule; seenAt: number } | undefined
  const giveUpAt = Date.now() + 3 * ec2.pace.leaseMs
  while (Date.now() < giveUpAt) {
    const tags = { [TAG.run]: run.id, [TAG.holder]: holder, [TAG.heartbeat]: new Date().toISOString() }
    // Waiting only reads, as EC2 allows far fewer writes.
    const held: Rule | undefined =
      first && (await findRules(ec2, { 'group-id': groupId }, signal)).find((each) => allows(each, LOCK))
    const rule: Rule =
      held ?? (await ensureRule(ec2, { cluster, groupId, ingress: LOCK, purpose: 'lock', tags }, signal))
    if (rule.tags[TAG.run] === run.id) return hold(ec2, rule, cluster)
    if (first?.rule.id !== rule.id) first = { rule, seenAt: Date.now() }
    waitingFor(`the cluster's lock, held by ${rule.tags[TAG.holder]}`)
    const beat = rule.tags[TAG.heartbeat]
    const waitedEnough = Date.now() - first.seenAt >= ec2.pace.leaseMs
    if (waitedEnough && beat !== first.rule.tags[TAG.heartbeat]) break
    if (waitedEnough || Date.now() - readTime(beat) > 2 * MAX_CLOCK_SKEW_MS) await revokeRule(ec2, rule, signal)
    await pause(2 * ec2.pace.pollMs, signal)
  }
  throw new LockIsHeld(cluster, first?.rule.tags[TAG.holder] ?? 'unknown')
}

function hold(ec2: Ec2, rule: Rule, { name }: ClusterId): Ec2Lock {
  const { leaseMs, requestMs } = ec2.pace
  const [held, lost] = [new AbortController(), new AbortController()]
  let isWatched = true
  let hasBeaten = false
  let trouble = 'EC2 did not answer.'
  const lose = (why: string): void => {
    if (!isWatched || held.signal.aborted) return
    const fix = 'Run again when any other run has ended.'
    lost.abort(new Failure(`This run has lost the lock of cluster ${name}: ${why}`, { fix }))
  }
  // After one lease with no heartbeat any other run may take over.
  const lease = setTimeout(() => lose(`it could not be renewed. ${trouble}`), leaseMs).unref()
  const beat = (): void => {
    const request = { Resources: [rule.id], Tags: tagList({ [TAG.heartbeat]: new Date().toISOString() }) }
    // A rule that EC2 has once known does not go missing by lag.
    const answer = hasBeaten
      ? ec2.call('CreateTags', request, held.signal)
      : ec2.callOnNew('CreateTags', request, held.signal)
    answer.then(
      () => {
        hasBeaten = true
        lease.refresh()
      },
      (error: unknown) => {
        trouble = asFailure(error).message
        if (error instanceof Ec2Error && error.isNotFound) lose('another run has taken it, or its rule was revoked.')
      },
    )
  }
  const timer = setInterval(beat, leaseMs / 4).unref()
  return {
    lost: lost.signal,
    expectRemoval: () => void (isWatched = false),
    async release() {
      if (held.signal.aborted) return
      clearInterval(timer)
      clearTimeout(lease)
      held.abort()
      // A lock that is left behind only costs the next run a wait.
      const isNew = isWatched && !hasBeaten
      await revokeRule(ec2, rule, AbortSignal.timeout(requestMs / 4), isNew).catch(() => {})
    },
  }
}

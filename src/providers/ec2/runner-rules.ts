import { pause } from '../../core/poll.js'
import type { Ec2 } from './api.js'
import { ignoringNotFound } from './ec2-error.js'
import { ensureRule, findRules, revokeRule, tagRule, type NewRule, type Rule } from './rules.js'
import { readTime, TAG, writeTime } from './tags.js'

/** How long a rule lasts if no post step ends it. A job on GitHub's own runners may take six hours. */
const ADMISSION_MS = 24 * 3_600_000
/** SSH and the API. */
const RULES_PER_RUNNER = 2

/** Jobs behind one address share a rule. Each puts its own tag on it, and the last to leave revokes it. */
function usersOf({ tags }: Rule): { key: string; lapsed: boolean }[] {
  return Object.entries(tags)
    .filter(([key]) => key.startsWith(TAG.usedBy))
    .map(([key, until]) => ({ key, lapsed: readTime(until) <= Date.now() }))
}

export function isStale(rule: Rule): boolean {
  return rule.tags[TAG.rule] === 'runner' && usersOf(rule).every((user) => user.lapsed)
}

export async function admitRunner(
  ec2: Ec2,
  request: Omit<NewRule, 'purpose' | 'tags'>,
  jobId: string,
  signal: AbortSignal,
): Promise<void> {
  const tags = { [TAG.usedBy + jobId]: writeTime(Date.now() + ADMISSION_MS) }
  const rule = await ensureRule(ec2, { ...request, purpose: 'runner', tags }, signal)
  if (rule.isNew || rule.tags[TAG.rule] !== 'runner') return
  const lapsed = usersOf(rule).filter((user) => user.lapsed)
  await untag(ec2, rule, lapsed, signal)
  await tagRule(ec2, rule, tags, signal)
}

/** Ends a job's admission, and says how many rules it had. It looks until it has seen them all, as reads lag. */
export async function withdrawRunner(ec2: Ec2, jobId: string, signal: AbortSignal): Promise<number> {
  const own = TAG.usedBy + jobId
  const seen = new Set<string>()
  const deadline = Date.now() + ec2.pace.lagMs
  for (;;) {
    for (const rule of await findRules(ec2, { [`tag:${own}`]: '*' }, signal)) {
      if (seen.has(rule.id)) continue
      seen.add(rule.id)
      const isShared =
        rule.tags[TAG.rule] !== 'runner' || usersOf(rule).some((user) => user.key !== own && !user.lapsed)
      await (isShared ? untag(ec2, rule, [{ key: own }], signal) : revokeRule(ec2, rule, signal))
    }
    if (seen.size >= RULES_PER_RUNNER || Date.now() > deadline) return seen.size
    await pause(ec2.pace.pollMs, signal)
  }
}

async function untag(ec2: Ec2, rule: Rule, users: readonly { key: string }[], signal: AbortSignal): Promise<void> {
  // With no tags named, DeleteTags deletes them all.
  if (users.length === 0) return
  const request = { Resources: [rule.id], Tags: users.map(({ key }) => ({ Key: key })) }
  await ec2.call('DeleteTags', request, signal).catch(ignoringNotFound)
}

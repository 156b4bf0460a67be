import { done, RUNNER, type Step } from '../../../engine/step.js'
import { API_PORT } from '../../../inventory/model.js'
import type { Ec2Cluster } from '../cluster.js'
import { ensureRule, findRules, opens, revokeRule, tagRule, type Opening, type Rule } from '../rules.js'
import { isStale } from '../runner-rules.js'
import { TAG } from '../tags.js'
import { refuseIfTakenOver } from './claim-cluster.js'

export function openingsFor(cidr: string, { settings }: Ec2Cluster): Opening[] {
  return [settings.ssh.port, API_PORT].map((port) => ({ cidr, port }))
}

/** Opens the group to itself and to `ec2.allow`, and closes what we opened and is no longer wanted. */
export function openPorts(cluster: Ec2Cluster, claim: Step): Step {
  const { ec2, id, census, settings } = cluster
  return {
    name: 'Open the ports',
    hosts: [RUNNER],
    after: [claim],
    async check({ signal }) {
      // In a plan for a new cluster there is no group, and nothing is applied.
      const groupId = census.group?.id ?? ''
      const rules = groupId ? await findRules(ec2, { 'group-id': groupId }, signal) : []
      const wanted: Opening[] = [
        { sourceGroup: groupId },
        ...settings.allow.flatMap((cidr) => openingsFor(cidr, cluster)),
      ]
      const isWanted = (rule: Rule): boolean => wanted.some((opening) => opens(rule, opening))
      const missing = wanted.filter((opening) => !rules.some((rule) => opens(rule, opening) && !isForRunner(rule)))
      const unwanted = rules.filter((rule) => rule.tags[TAG.rule] === 'allow' && !isWanted(rule))
      const stale = rules.filter((rule) => isStale(rule) && !isWanted(rule))
      const changes = [
        ...missing.map((each) => `open ${describe(each)}`),
        ...unwanted.map((each) => `close ${describe(each)}`),
      ]
      if (changes.length + stale.length === 0) return done()

      const added: Rule[] = []
      return {
        kind: changes.length > 0 ? 'change' : 'action',
        detail: changes.join(', ') || "tidy past jobs' rules",
        async apply({ signal }) {
          for (const rule of [...unwanted, ...stale]) await revokeRule(ec2, rule, signal)
          for (const opening of missing) {
            const purpose = 'cidr' in opening ? 'allow' : 'cluster'
            const rule = await ensureRule(ec2, { cluster: id, groupId, opening, purpose }, signal)
            if (rule.isNew && purpose === 'allow') added.push(rule)
            // A runner's rule for an address that is now allowed must outlive its job.
            if (isForRunner(rule)) await tagRule(ec2, rule, { [TAG.rule]: 'allow' }, signal)
          }
        },
        async undo({ signal }) {
          await refuseIfTakenOver(cluster, signal)
          for (const rule of added) await revokeRule(ec2, rule, signal)
          for (const { cidr, port } of unwanted) {
            await ensureRule(
              ec2,
              { cluster: id, groupId, opening: { cidr: cidr!, port: port! }, purpose: 'allow' },
              signal,
            )
          }
        },
      }
    },
  }
}

const isForRunner = ({ tags }: Rule): boolean => tags[TAG.rule] === 'runner'

function describe({ cidr, port }: { cidr?: string; port?: number; sourceGroup?: string }): string {
  return cidr ? `port ${port} to ${cidr}` : 'all ports within the cluster'
}

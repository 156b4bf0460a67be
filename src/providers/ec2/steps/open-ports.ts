import { done, RUNNER, type Step } from '../../../engine/step.js'
import { API_PORT } from '../../../inventory/model.js'
import type { Ec2Cluster } from '../cluster.js'
import { allows, ensureRule, findRules, revokeRule, type Ingress, type Rule } from '../rules.js'
import { isStale } from '../runner-rules.js'
import { addTags, TAG } from '../tags.js'
import { refuseIfTakenOver } from './claim-cluster.js'

export function sshAndApiFrom(cidr: string, { settings }: Ec2Cluster): Ingress[] {
  return [settings.ssh.port, API_PORT].map((port) => ({ cidr, port }))
}

/** Opens the group to itself and to `ec2.allow`, and closes what we opened and is no longer wanted. */
export function openPorts(cluster: Ec2Cluster, claim: Step): Step {
  const { ec2, id, resources, settings } = cluster
  return {
    name: 'Open the ports',
    hosts: [RUNNER],
    after: [claim],
    async check({ signal }) {
      // In a plan for a new cluster there is no group, and nothing is applied.
      const groupId = resources.group?.id ?? ''
      const rules = groupId ? await findRules(ec2, { 'group-id': groupId }, signal) : []
      const wanted: Ingress[] = [
        { sourceGroup: groupId },
        ...settings.allow.flatMap((cidr) => sshAndApiFrom(cidr, cluster)),
      ]
      const isWanted = (rule: Rule): boolean => wanted.some((ingress) => allows(rule, ingress))
      const missing = wanted.filter((ingress) => !rules.some((rule) => allows(rule, ingress) && !isForRunner(rule)))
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
          for (const ingress of missing) {
            const purpose = 'cidr' in ingress ? 'allow' : 'cluster'
            const rule = await ensureRule(ec2, { cluster: id, groupId, ingress, purpose }, signal)
            if (rule.isNew && purpose === 'allow') added.push(rule)
            // A runner's rule for an address that is now allowed must outlive its job.
            if (isForRunner(rule)) await addTags(ec2, [rule], { [TAG.rule]: 'allow' }, signal)
          }
        },
        async undo({ signal }) {
          await refuseIfTakenOver(cluster, signal)
          for (const rule of added) await revokeRule(ec2, rule, signal)
          for (const { cidr, port } of unwanted) {
            const ingress = { cidr: cidr!, port: port! }
            await ensureRule(ec2, { cluster: id, groupId, ingress, purpose: 'allow' }, signal)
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

import type { AuthorizeSecurityGroupIngressRequest } from '@aws-sdk/client-ec2'
import { Failure } from '../../core/failure.js'
import { filters, type Ec2 } from './api.js'
import { ignoring, ignoringNotFound } from './ec2-error.js'
import { portOf, rangeOf, type Port } from './ports.js'
import { ownerTags, readTags, TAG, tagsFor, type ClusterId, type Resource, type Tags } from './tags.js'

/** What an ingress rule allows: a port or range to a CIDR, or all traffic to the members of a group. */
export type Ingress = { cidr: string; port: Port } | { sourceGroup: string }

export interface Rule extends Resource {
  groupId: string
  cidr?: string
  port?: Port
  sourceGroup?: string
}

export async function findRules(ec2: Ec2, query: Tags, signal: AbortSignal): Promise<Rule[]> {
  const input = { Filters: filters(query), MaxResults: 1000 }
  const rules = await ec2.list('DescribeSecurityGroupRules', input, signal)
  return rules
    .filter((rule) => !rule.IsEgress)
    .map((rule) => ({
      id: rule.SecurityGroupRuleId!,
      groupId: rule.GroupId!,
      tags: readTags(rule),
      cidr: rule.CidrIpv4,
      port: portOf(rule),
      sourceGroup: rule.IpProtocol === '-1' ? rule.ReferencedGroupInfo?.GroupId : undefined,
    }))
}

export function allows(rule: Rule, ingress: Ingress): boolean {
  if ('sourceGroup' in ingress) return rule.sourceGroup === ingress.sourceGroup
  return rule.cidr === ingress.cidr && rule.port === ingress.port
}

export interface NewRule {
  cluster: ClusterId
  groupId: string
  ingress: Ingress
  purpose: 'cluster' | 'allow' | 'runner' | 'lock'
  tags?: Tags
}

export function ruleRequest(rule: NewRule): AuthorizeSecurityGroupIngressRequest {
  const { groupId, ingress, purpose } = rule
  const Description = `k8s-bootstrap: ${purpose}`
  const permission =
    'sourceGroup' in ingress
      ? { IpProtocol: '-1', UserIdGroupPairs: [{ GroupId: ingress.sourceGroup, Description }] }
      : { ...rangeOf(ingress.port), IpRanges: [{ CidrIp: ingress.cidr, Description }] }
  const tags = { ...ownerTags(rule.cluster), [TAG.rule]: purpose, ...rule.tags }
  return { GroupId: groupId, IpPermissions: [permission], TagSpecifications: tagsFor(['security-group-rule'], tags) }
}

/** Adds the rule, or else finds the one that allows the same. EC2 refuses a duplicate atomically. */
export async function ensureRule(ec2: Ec2, wanted: NewRule, signal: AbortSignal): Promise<Rule & { isNew: boolean }> {
  const { groupId, ingress } = wanted
  const request = ruleRequest(wanted)
  const tags = readTags(request.TagSpecifications![0]!)
  const rule = await ec2.waitOutLag(signal, async () => {
    const added = await ec2
      .callOnNew('AuthorizeSecurityGroupIngress', request, signal)
      .catch(ignoring(/^InvalidPermission\.Duplicate$/))
    if (added) return { id: added.SecurityGroupRules![0]!.SecurityGroupRuleId!, groupId, tags, ...ingress, isNew: true }
    const found = (await findRules(ec2, { 'group-id': groupId }, signal)).find((each) => allows(each, ingress))
    return found && { ...found, isNew: false }
  })
  if (!rule) throw new Failure(`EC2 neither adds nor lists a rule of ${groupId}.`, { fix: 'Run again.' })
  return rule
}

/** By id, so that a like rule which someone has added since is left alone. */
export async function revokeRule(ec2: Ec2, { id, groupId }: Rule, signal: AbortSignal, isNew = false): Promise<void> {
  const request = { GroupId: groupId, SecurityGroupRuleIds: [id] }
  await ec2[isNew ? 'callOnNew' : 'call']('RevokeSecurityGroupIngress', request, signal).catch(ignoringNotFound)
}

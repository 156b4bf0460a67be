import type { AuthorizeSecurityGroupIngressRequest } from '@aws-sdk/client-ec2'
import { Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import { filters, type Ec2 } from './api.js'
import { ignoring, ignoringNotFound } from './ec2-error.js'
import type { Resource } from './find-resources.js'
import { ownerTags, readTags, TAG, tagList, tagsFor, type ClusterId, type Tags } from './tags.js'

/** Who may reach what: a CIDR one TCP port, or another group's members everything. */
export type Opening = { cidr: string; port: number } | { sourceGroup: string }

export type RulePurpose = 'cluster' | 'allow' | 'runner' | 'lock'

export interface Rule extends Resource {
  groupId: string
  cidr?: string
  port?: number
  sourceGroup?: string
}

export async function findRules(ec2: Ec2, query: Tags, signal: AbortSignal): Promise<Rule[]> {
  const input = { Filters: filters(query), MaxResults: 1000 }
  const rules = await ec2.list('DescribeSecurityGroupRules', input, (page) => page.SecurityGroupRules, signal)
  return rules
    .filter((rule) => !rule.IsEgress)
    .map((rule) => ({
      id: rule.SecurityGroupRuleId!,
      groupId: rule.GroupId!,
      tags: readTags(rule),
      cidr: rule.CidrIpv4,
      port: rule.IpProtocol === 'tcp' && rule.FromPort === rule.ToPort ? rule.FromPort : undefined,
      sourceGroup: rule.IpProtocol === '-1' ? rule.ReferencedGroupInfo?.GroupId : undefined,
    }))
}

export function opens(rule: Rule, opening: Opening): boolean {
  if ('sourceGroup' in opening) return rule.sourceGroup === opening.sourceGroup
  return rule.cidr === opening.cidr && rule.port === opening.port
}

export interface NewRule {
  cluster: ClusterId
  groupId: string
  opening: Opening
  purpose: RulePurpose
  tags?: Tags
}

export function ruleRequest(rule: NewRule): AuthorizeSecurityGroupIngressRequest {
  const { groupId, opening, purpose } = rule
  const Description = `k8s-bootstrap: ${purpose}`
  const permission =
    'sourceGroup' in opening
      ? { IpProtocol: '-1', UserIdGroupPairs: [{ GroupId: opening.sourceGroup, Description }] }
      : {
          IpProtocol: 'tcp',
          FromPort: opening.port,
          ToPort: opening.port,
          IpRanges: [{ CidrIp: opening.cidr, Description }],
        }
  const tags = { ...ownerTags(rule.cluster), [TAG.rule]: purpose, ...rule.tags }
  return { GroupId: groupId, IpPermissions: [permission], TagSpecifications: tagsFor(['security-group-rule'], tags) }
}

/** Gives undefined if the group has that opening already. EC2 decides this atomically. */
async function addRule(ec2: Ec2, rule: NewRule, signal: AbortSignal): Promise<Rule | undefined> {
  const { groupId, opening } = rule
  const request = ruleRequest(rule)
  const tags = readTags(request.TagSpecifications![0]!)
  const added = await ec2
    .callOnNew('AuthorizeSecurityGroupIngress', request, signal)
    .catch(ignoring(/^InvalidPermission\.Duplicate$/))
  return added && { id: added.SecurityGroupRules![0]!.SecurityGroupRuleId!, groupId, tags, ...opening }
}

/** Adds the rule, or else finds the one that is in its way. */
export function ensureRule(ec2: Ec2, wanted: NewRule, signal: AbortSignal): Promise<Rule & { isNew: boolean }> {
  const addOrFind = async (): Promise<(Rule & { isNew: boolean }) | undefined> => {
    const added = await addRule(ec2, wanted, signal)
    const rule =
      added ??
      (await findRules(ec2, { 'group-id': wanted.groupId }, signal)).find((each) => opens(each, wanted.opening))
    return rule && { ...rule, isNew: added !== undefined }
  }
  return poll(addOrFind, {
    signal,
    intervalMs: ec2.pace.pollMs,
    timeoutMs: ec2.pace.lagMs,
    onTimeout: () => new Failure(`EC2 neither adds nor lists a rule of ${wanted.groupId}.`, { fix: 'Run again.' }),
  })
}

export async function tagRule(ec2: Ec2, { id }: Rule, tags: Tags, signal: AbortSignal): Promise<void> {
  await ec2.callOnNew('CreateTags', { Resources: [id], Tags: tagList(tags) }, signal)
}

/** By id, so that a like rule which someone has added since is left alone. */
export async function revokeRule(ec2: Ec2, { id, groupId }: Rule, signal: AbortSignal, isNew = false): Promise<void> {
  const request = { GroupId: groupId, SecurityGroupRuleIds: [id] }
  await ec2[isNew ? 'callOnNew' : 'call']('RevokeSecurityGroupIngress', request, signal).catch(ignoringNotFound)
}

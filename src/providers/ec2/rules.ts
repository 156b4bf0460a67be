import type { AuthorizeSecurityGroupIngressRequest } from '@aws-sdk/client-ec2'
import { Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import { filters, type Ec2 } from './api.js'
import { ignoring, ignoringNotFound } from './ec2-error.js'
import type { Resource } from './find-resources.js'
import { ownerTags, readTags, TAG, tagsFor, type ClusterId, type Tags } from './tags.js'

/** What an ingress rule allows: one TCP port to a CIDR, or all traffic to the members of a group. */
export type Ingress = { cidr: string; port: number } | { sourceGroup: string }

export type RulePurpose = 'cluster' | 'allow' | 'runner' | 'lock'

export interface Rule extends Resource {
  groupId: string
  cidr?: string
  port?: number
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
      port: rule.IpProtocol === 'tcp' && rule.FromPort === rule.ToPort ? rule.FromPort : undefined,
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
  purpose: RulePurpose
  tags?: Tags
}

export function ruleRequest(rule: NewRule): AuthorizeSecurityGroupIngressRequest {
  const { groupId, ingress, purpose } = rule
  const Description = `k8s-bootstrap: ${purpose}`
  const permission =
    'sourceGroup' in ingress
      ? { IpProtocol: '-1', UserIdGroupPairs: [{ GroupId: ingress.sourceGroup, Description }] }
      : {
          IpProtocol: 'tcp',
          FromPort: ingress.port,
          ToPort: ingress.port,
          IpRanges: [{ CidrIp: ingress.cidr, Description }],
        }
  const tags = { ...ownerTags(rule.cluster), [TAG.rule]: purpose, ...rule.tags }
  return { GroupId: groupId, IpPermissions: [permission], TagSpecifications: tagsFor(['security-group-rule'], tags) }
}

/** Gives undefined if the group has that ingress already. EC2 decides this atomically. */
async function addRule(ec2: Ec2, rule: NewRule, signal: AbortSignal): Promise<Rule | undefined> {
  const { groupId, ingress } = rule
  const request = ruleRequest(rule)
  const tags = readTags(request.TagSpecifications![0]!)
  const added = await ec2
    .callOnNew('AuthorizeSecurityGroupIngress', request, signal)
    .catch(ignoring(/^InvalidPermission\.Duplicate$/))
  return added && { id: added.SecurityGroupRules![0]!.SecurityGroupRuleId!, groupId, tags, ...ingress }
}

/** Adds the rule, or else finds the one that is in its way. */
export function ensureRule(ec2: Ec2, wanted: NewRule, signal: AbortSignal): Promise<Rule & { isNew: boolean }> {
  const addOrFind = async (): Promise<(Rule & { isNew: boolean }) | undefined> => {
    const added = await addRule(ec2, wanted, signal)
    const rule =
      added ??
      (await findRules(ec2, { 'group-id': wanted.groupId }, signal)).find((each) => allows(each, wanted.ingress))
    return rule && { ...rule, isNew: added !== undefined }
  }
  return poll(addOrFind, {
    signal,
    intervalMs: ec2.pace.pollMs,
    timeoutMs: ec2.pace.lagMs,
    onTimeout: () => new Failure(`EC2 neither adds nor lists a rule of ${wanted.groupId}.`, { fix: 'Run again.' }),
  })
}

/** By id, so that a like rule which someone has added since is left alone. */
export async function revokeRule(ec2: Ec2, { id, groupId }: Rule, signal: AbortSignal, isNew = false): Promise<void> {
  const request = { GroupId: groupId, SecurityGroupRuleIds: [id] }
  await ec2[isNew ? 'callOnNew' : 'call']('RevokeSecurityGroupIngress', request, signal).catch(ignoringNotFound)
}

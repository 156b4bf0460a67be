import { idsIn, notFound, type Ledger } from './ledger.js'
import { itemsOf, refusal, type Behaviour, type Reply } from './wire.js'

/** The list in each reply, and how to tell an item's id. */
export const LISTINGS: Record<string, [set: string, idOf?: (item: Reply['body']) => string]> = {
  DescribeImages: ['imagesSet'],
  DescribeInstances: ['reservationSet', (item) => itemsOf(item.instancesSet)[0].instanceId],
  DescribeInstanceTypes: ['instanceTypeSet'],
  DescribeReplaceRootVolumeTasks: ['replaceRootVolumeTaskSet'],
  DescribeRouteTables: ['routeTableSet'],
  DescribeSecurityGroupRules: ['securityGroupRuleSet', (item) => item.securityGroupRuleId],
  DescribeSecurityGroups: ['securityGroupInfo', (item) => item.groupId],
  DescribeSnapshots: ['snapshotSet', (item) => item.snapshotId],
  DescribeSubnets: ['subnetSet'],
}

/** Reads miss what is younger than the lag, and other calls do not know its id for the first third of that. */
export function laggingReads(ledger: Ledger, lagMs: () => number): Behaviour {
  const isYounger = (id: string, ms: number) => Date.now() - (ledger.get(id)?.createdAt ?? 0) < ms
  return async (call, next) => {
    const unheardOf = idsIn(call).find((id) => isYounger(id, lagMs() / 3))
    if (unheardOf) return notFound(unheardOf)
    const reply = await next(call)
    const [set, idOf] = LISTINGS[call.action] ?? []
    if (reply.status !== 200 || !set || !idOf) return reply
    const item = itemsOf(reply.body[set]).filter((each) => !isYounger(idOf(each), lagMs()))
    return { ...reply, body: { ...reply.body, [set]: { item } } }
  }
}

/** EC2 may give fewer items than were asked for, and in any order. */
export function paging(pageSize: () => number): Behaviour {
  const remainders = new Map<string, unknown[]>()
  return async (call, next) => {
    const [set] = LISTINGS[call.action] ?? []
    if (!set) return next(call)
    const params = new URLSearchParams(call.params)
    if (params.has('MaxResults') && idsIn(call).length > 0) return refusal('InvalidParameterCombination')
    let items = remainders.get(params.get('NextToken') ?? '')
    if (!items) {
      params.delete('MaxResults')
      const reply = await next({ ...call, params })
      if (reply.status !== 200) return reply
      items = itemsOf(reply.body[set]).reverse()
    }
    const nextToken = items.length > pageSize() ? crypto.randomUUID() : undefined
    if (nextToken) remainders.set(nextToken, items.slice(pageSize()))
    return { status: 200, body: { [set]: { item: items.slice(0, pageSize()) }, nextToken } }
  }
}

import { creationTags, itemsOf, refusal, tagsAt, valuesOf, type Behaviour, type Call, type Reply } from './wire.js'

export interface Entry {
  id: string
  /** As in an ARN: `instance`, `security-group` and so on. */
  type: string
  tags: Record<string, string>
  createdAt: number
  /** For a rule, its group. */
  parent?: string
}

/** For each call that creates something: its type, and its ids in the reply. */
export const CREATORS: Record<string, [type: string, ids: (body: Reply['body']) => string[]]> = {
  RunInstances: ['instance', (body) => itemsOf(body.instancesSet).map((item) => item.instanceId)],
  CreateSecurityGroup: ['security-group', (body) => [body.groupId]],
  AuthorizeSecurityGroupIngress: [
    'security-group-rule',
    (body) => itemsOf(body.securityGroupRuleSet).map((item) => item.securityGroupRuleId),
  ],
  CreateSnapshot: ['snapshot', (body) => [body.snapshotId]],
  CreateSnapshots: ['snapshot', (body) => itemsOf(body.snapshotSet).map((item) => item.snapshotId)],
}

const DESTROYERS: Record<string, RegExp> = {
  DeleteSecurityGroup: /^GroupId$/,
  RevokeSecurityGroupIngress: /^SecurityGroupRuleId\./,
  DeleteSnapshot: /^SnapshotId$/,
}

const KINDS: Record<string, [type: string, notFound: string]> = {
  i: ['instance', 'InvalidInstanceID.NotFound'],
  sg: ['security-group', 'InvalidGroup.NotFound'],
  sgr: ['security-group-rule', 'InvalidSecurityGroupRuleId.NotFound'],
  snap: ['snapshot', 'InvalidSnapshot.NotFound'],
}

export const notFound = (id: string): Reply => refusal(KINDS[id.split('-')[0]!]![1], `The ID '${id}' does not exist`)

/** The instances, groups, rules and snapshots that a call names, filters, tags and a load balancer's targets aside. */
export const idsIn = (call: Call): string[] =>
  valuesOf(call, /^(?!Filter|Tag|Targets)/).filter((value) => /^(i|sg|sgr|snap)-[0-9a-f]+$/.test(value))

/** What has been created through the front and still exists, for the behaviours that need its tags or its age. */
export class Ledger extends Map<string, Entry> {
  readonly behaviour: Behaviour = async (call, next) => {
    const unknown = idsIn(call).find((id) => !this.has(id))
    if (unknown) return notFound(unknown)
    const tagSets = [...Object.values(creationTags(call)), tagsAt(call, 'Tag')]
    const isTooLong = ([key, value]: [string, string]) => key.length > 128 || value.length > 256
    if (tagSets.some((tags) => Object.entries(tags).some(isTooLong))) return refusal('InvalidParameterValue')
    if (tagSets.some((tags) => Object.keys(tags).length > 50)) return refusal('TagLimitExceeded')

    const reply = await next(call)
    if (reply.status === 200) this.#record(call, reply)
    return reply
  }

  #record(call: Call, reply: Reply): void {
    const { action, params } = call
    const [type, idsOf] = CREATORS[action] ?? []
    for (const id of idsOf?.(reply.body) ?? []) {
      const parent = params.get('GroupId') ?? undefined
      if (!this.has(id))
        this.set(id, { id, type: type!, tags: { ...creationTags(call)[type!] }, createdAt: Date.now(), parent })
    }
    for (const id of DESTROYERS[action] ? valuesOf(call, DESTROYERS[action]) : []) {
      for (const entry of this.values()) if (entry.id === id || entry.parent === id) this.delete(entry.id)
    }
    for (const id of valuesOf(call, /^ResourceId\./)) {
      const tags = this.get(id)?.tags ?? {}
      if (action === 'CreateTags') Object.assign(tags, tagsAt(call, 'Tag'))
      else for (const key of Object.keys(tagsAt(call, 'Tag'))) delete tags[key]
    }
  }
}

import { readFileSync } from 'node:fs'
import { projectPath } from '../process.js'
import { CREATORS, idsIn, type Ledger } from './ledger.js'
import { creationTags, refusal, type Behaviour, type Call } from './wire.js'

export interface Statement {
  Sid: string
  Effect: 'Allow'
  Action: string | string[]
  Resource: string | string[]
  Condition?: { StringEquals: Record<string, string | string[]> }
}

/** The policy in the docs, as a user would fill it in. */
export function documentedPolicy(repository: string): Statement[] {
  const text = readFileSync(projectPath('docs/iam-policy.json'), 'utf8')
  return JSON.parse(text.replaceAll('OWNER/REPOSITORY', repository.toLowerCase())).Statement
}

/** What else a call is authorised against, from AWS's service authorization reference. */
export const IMPLIED_RESOURCES: Record<string, string[]> = {
  CreateReplaceRootVolumeTask: ['replace-root-volume-task', 'volume'],
  CreateSecurityGroup: ['vpc'],
  RunInstances: ['volume', 'network-interface', 'image', 'subnet', 'security-group'],
}

interface Need {
  action: string
  /** Undefined for a call that takes no resource. */
  type?: string
  context: Record<string, string>
}

const prefixed = (prefix: string, tags: Record<string, string> = {}) =>
  Object.fromEntries(Object.entries(tags).map(([key, value]) => [`${prefix}/${key}`, value]))

function needsOf(call: Call, ledger: Ledger): Need[] {
  const { action } = call
  if (action.startsWith('Describe')) return [{ action, context: {} }]
  const tags = creationTags(call)
  const made = [...(CREATORS[action] ? [CREATORS[action][0]] : []), ...(IMPLIED_RESOURCES[action] ?? [])]
  // A rule is revoked on the authority of its group.
  const named = idsIn(call).flatMap((id) =>
    action.startsWith('Revoke') && id.startsWith('sgr-') ? [] : (ledger.get(id) ?? []),
  )
  // The ledger has no volumes. Each was made with its instance, and with the same owner.
  const volumes =
    action === 'CreateSnapshot'
      ? [{ type: 'volume', tags: ledger.get(tags.snapshot?.['k8s-bootstrap:instance'] ?? '')?.tags }]
      : []
  return [
    ...[...named, ...volumes].map(({ type, tags }) => ({ action, type, context: prefixed('aws:ResourceTag', tags) })),
    ...made.map((type) => ({ action, type, context: prefixed('aws:RequestTag', tags[type]) })),
    ...Object.keys(tags).map((type) => ({
      action: 'CreateTags',
      type,
      context: { ...prefixed('aws:RequestTag', tags[type]), 'ec2:CreateAction': action },
    })),
  ]
}

function allows({ Action, Resource, Condition }: Statement, { action, type, context }: Need): boolean {
  return (
    [Action].flat().includes(`ec2:${action}`) &&
    [Resource].flat().some((arn) => arn === '*' || arn.endsWith(`:${type}/*`)) &&
    Object.entries(Condition?.StringEquals ?? {}).every(([key, values]) => [values].flat().includes(context[key]!))
  )
}

/** Holds each caller to its policy. `used` collects `SID ACTION` for each grant that a call relied on. */
export function iam(ledger: Ledger, policies: Map<string, Statement[]>, used: Set<string>): Behaviour {
  return (call, next) => {
    const policy = policies.get(call.caller)
    if (!policy) return refusal('AuthFailure', 'AWS was not able to validate the provided access credentials', 401)
    for (const need of needsOf(call, ledger)) {
      const grant = policy.find((statement) => allows(statement, need))
      if (!grant) {
        const message = `You are not authorized to perform this operation. User: ${call.caller} is not authorized to perform: ec2:${need.action} on resource: ${need.type ?? '*'}. Encoded authorization failure message: ${'x'.repeat(600)}`
        return refusal('UnauthorizedOperation', message, 403)
      }
      used.add(`${grant.Sid} ec2:${need.action}`)
    }
    return next(call)
  }
}

import * as z from 'zod'
import type { SshLogin } from '../../remote/host.js'
import { readPublicKeys, type PublicKey } from '../../remote/public-keys.js'
import { parseJumpHosts, USER_NAME } from '../address.js'
import type { Inventory } from '../model.js'
import { matching, oneOrMany, port } from './fields.js'
import type { SpecKey } from './spec-key.js'

export const DEFAULT_USER = 'root'

/** The keys that a single host may set too. */
export const loginKeys = {
  user: matching(USER_NAME, 'a user name', 'Use letters, digits, ".", "_" and "-".').describe(
    "Who logs in: root, or a user with sudo. Default: the image's user on EC2, else root.",
  ),
  port: port.describe('The SSH port. Default: 22. On EC2 the image must already listen on it.'),
  bastion: z.string().min(1).describe('A jump host as [user@]host[:port], several joined by commas, or none.'),
}

export const sshSchema = z
  .strictObject({
    ...loginKeys,
    client: z
      .enum(['builtin', 'openssh'])
      .describe(
        "openssh is the runner's own, with its ssh_config, certificates and ProxyCommand. Default: builtin, unless a login needs that.",
      ),
    'host-keys': z
      .enum(['strict', 'accept-new'])
      .describe(
        'Whether an unknown host key is refused (strict, the default) or taken. A changed key is always refused.',
      ),
    'authorized-keys': oneOrMany(z.string()).describe(
      "Teammates' public keys, for the login user on instances that we launch. `up` takes off those that you take out.",
    ),
  })
  .partial()
  .describe('How to log in to the hosts.')

/** What a host's login is unless the host says otherwise. */
export interface SshDefaults {
  user?: string
  port: number
  /** Whether the spec says the port. */
  hasPort?: boolean
  client?: SshLogin['client']
  /** Undefined when the spec does not say. */
  hostKeys?: SshLogin['hostKeys']
  bastion?: SshLogin
}

export function readSsh(section: z.output<typeof sshSchema> = {}, at: SpecKey): SshDefaults {
  const { user, port = 22, 'host-keys': hostKeys, client } = section
  const bastion = readBastion(section.bastion, { user, hostKeys, client }, at.child('bastion'))
  return { user, port, hasPort: section.port !== undefined, client, hostKeys, bastion }
}

export function readBastion(
  typed: string | undefined,
  { user = DEFAULT_USER, hostKeys = 'strict', client }: Pick<SshDefaults, 'user' | 'hostKeys' | 'client'>,
  at: SpecKey,
): SshLogin | undefined {
  const defaults = { user, hostKeys, ...(client && { client }) }
  return typed === undefined ? undefined : at.attempt(() => parseJumpHosts(typed, defaults))
}

export function readTeamKeys(items: readonly string[] = [], at: SpecKey, section: Inventory['section']): PublicKey[] {
  const keys = items.flatMap((item, index) => at.child(index).attempt(() => readPublicKeys(item)) ?? [])
  if (keys.length > 0 && !section) {
    at.report(
      'It is for instances that we launch. Who may log in to hosts that you brought is up to you.',
      'Leave it out, and add the keys as you added your own, or with a task.',
    )
  }
  return [...new Map(keys.map((one) => [one.key, one])).values()]
}

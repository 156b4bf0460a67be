import type { SshLogin, SshOption } from '../host.js'
import { valueOf } from './apply-config.js'

/** Whatever the user's files say, a host is known only by the keys in this file, and ssh writes to none of theirs. */
export const hostKeyOptions = (file: string, checking: 'yes' | 'accept-new'): SshOption[] => [
  ['StrictHostKeyChecking', checking],
  ['UserKnownHostsFile', file],
  ['GlobalKnownHostsFile', '/dev/null'],
  ['NoHostAuthenticationForLocalhost', 'no'],
  ['VerifyHostKeyDNS', 'no'],
  ['UpdateHostKeys', 'no'],
  ['CheckHostIP', 'no'],
  ['HashKnownHosts', 'no'],
]

export const NO_PASSWORD: readonly SshOption[] = [
  ['PasswordAuthentication', 'no'],
  ['KbdInteractiveAuthentication', 'no'],
]

/** A connection that does nothing else, and is given up as the built-in client's is. */
const PLAIN: readonly SshOption[] = [
  ['ControlPersist', 'no'],
  ['ClearAllForwardings', 'yes'],
  ['ForwardAgent', 'no'],
  ['ForwardX11', 'no'],
  ['Tunnel', 'no'],
  ['PermitLocalCommand', 'no'],
  ['RequestTTY', 'no'],
  ['AddKeysToAgent', 'no'],
  ['LogLevel', 'INFO'],
  ['NumberOfPasswordPrompts', '1'],
  ['ConnectionAttempts', '1'],
  ['ServerAliveInterval', '5'],
  ['ServerAliveCountMax', '4'],
]

/** An older ssh refuses these names, so they are only turned off where they are on. */
const NEWER: readonly SshOption[] = [
  ['remotecommand', 'none'],
  ['forkafterauthentication', 'no'],
  ['gssapikeyexchange', 'no'],
  ['channeltimeout', 'none'],
]

/** `hasOwnKnownHosts`: the run was given the keys to trust, so no command may add to them. */
export function plainOptions({ config }: SshLogin, hasOwnKnownHosts: boolean): SshOption[] {
  const newer = [...NEWER, ...(hasOwnKnownHosts ? [['knownhostscommand', 'none'] as const] : [])]
  return [...PLAIN, ...newer.filter(([name]) => valueOf(config?.options ?? [], name))]
}

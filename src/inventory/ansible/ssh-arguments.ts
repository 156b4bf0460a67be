import { basename } from 'node:path'
import { BadInput } from '../../core/bad-input.js'
import type { SshLogin } from '../../remote/host.js'
import { checkAddress, checkUser, parseDestination, parseJumpHosts, parsePort } from '../address.js'
import { shellWords } from './shell-words.js'

/** An ssh command line. Options are under their lower-case ssh_config names. */
export interface SshArguments {
  options: ReadonlyMap<string, string>
  operands: readonly string[]
}

const FLAGS_WITH_VALUE = 'BbcDEeFIiJLlmOoPpQRSWw'
const FLAG_OPTIONS: Readonly<Record<string, string>> = {
  F: 'configfile',
  i: 'identityfile',
  J: 'proxyjump',
  l: 'user',
  p: 'port',
  W: 'forward',
}

export function parseSshArguments(words: readonly string[]): SshArguments {
  const options = new Map<string, string>()
  const operands: string[] = []
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? ''
    if (!word.startsWith('-')) {
      operands.push(word)
      continue
    }
    const at = [...word].findIndex((letter) => FLAGS_WITH_VALUE.includes(letter))
    if (at < 0) continue
    const given = word.slice(at + 1) || (words[++index] ?? '')
    const [, name, value = ''] =
      word[at] === 'o' ? (/^\s*(\w+)[\s=]+(.*)$/s.exec(given) ?? []) : [word, FLAG_OPTIONS[word.charAt(at)], given]
    // For ssh, the first value of an option counts.
    if (name && !options.has(name.toLowerCase()))
      options.set(name.toLowerCase(), value.trim().replace(/^"([^"]*)"$/, '$1'))
  }
  return { options, operands }
}

export function acceptsNewKeys({ options }: SshArguments): boolean {
  return /^(no|off|false|accept-new)$/i.test(options.get('stricthostkeychecking') ?? '')
}

export interface JumpDefaults extends Pick<SshLogin, 'user' | 'hostKeys' | 'keyFile'> {
  resolveKeyFile: (typed: string) => string
}

/** The jump host that ProxyJump or ProxyCommand names. Throws for a command that is not ssh to a jump host. */
export function jumpHostOf({ options }: SshArguments, defaults: JumpDefaults): SshLogin | undefined {
  const { resolveKeyFile, ...login } = defaults
  const [name, value] = [...options].find(([option]) => option === 'proxyjump' || option === 'proxycommand') ?? []
  if (!value || value.toLowerCase() === 'none') return undefined
  if (name === 'proxyjump') return parseJumpHosts(value.replaceAll('%r', login.user), login)

  const [program = '', ...words] = shellWords(value.replaceAll('%r', login.user).replace(/^exec\s+/, ''))
  const inner = parseSshArguments(words)
  const [destination, relay = ''] = inner.operands
  const forwards = inner.options.has('forward') || /^(\S*\/)?(nc|ncat|netcat)\b/.test(relay)
  if (basename(program) !== 'ssh' || !destination || !forwards) {
    throw new BadInput({
      message: 'Its ProxyCommand is not an ssh to a jump host, and no other command is run.',
      fix: 'Use ProxyJump=user@host, or ProxyCommand="ssh -W %h:%p user@host".',
    })
  }
  const { host, user = login.user, port = 22 } = parseDestination(destination)
  const identity = inner.options.get('identityfile')
  const keyFile = identity ? resolveKeyFile(identity) : login.keyFile
  const bastion = jumpHostOf(inner, defaults)
  return {
    address: checkAddress(host),
    port: parsePort(inner.options.get('port') ?? String(port)),
    user: checkUser(inner.options.get('user') ?? user),
    hostKeys: acceptsNewKeys(inner) ? 'accept-new' : login.hostKeys,
    ...(keyFile && { keyFile }),
    ...(bastion && { bastion }),
  }
}

import { resolve } from 'node:path'
import type { ServerHostKeyAlgorithm } from 'ssh2'
import { Unreachable } from '../core/failure.js'
import type { Log } from '../core/log.js'
import type { ConnectOptions, SshLogin, SshRoute } from './host.js'
import { KnownHosts, knownHostsLine, publicKeyText } from './known-hosts.js'

const ALGORITHMS: readonly ServerHostKeyAlgorithm[] = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ecdsa-sha2-nistp384',
  'ecdsa-sha2-nistp521',
  'rsa-sha2-512',
  'rsa-sha2-256',
  'ssh-rsa',
]

export class HostKeyRefused extends Unreachable {}

export interface HostKeyCheck {
  /** The algorithms that we hold a key for come first, or the host would show a key that we cannot judge. */
  algorithms: ServerHostKeyAlgorithm[]
  /** Returns why the key is refused, if it is. `isDistrusted` keeps it from being taken on trust. */
  refusal(key: Buffer, isDistrusted?: boolean): HostKeyRefused | undefined
  /** The run was given the keys to trust, so ssh_config adds none. */
  isExclusive: boolean
  /** As a file, for OpenSSH to do the check. */
  knownHosts(): string
  /** The same for the hosts that a ProxyCommand logs in to. */
  knownOnTheWay(): string
}

export interface KnownHostsSource {
  knownHosts: KnownHosts
  /** Gives the text of a file of known hosts that ssh_config names. Unset if the run was given its own. */
  readKnownHosts?: (path: string) => string
}

/** A host as known_hosts names it, and all the lines that count for it. */
interface Place extends Pick<SshLogin, 'address' | 'port' | 'hostKeys'> {
  known: KnownHosts
  /** Tells apart the machines that have one address. */
  id: string
}

function wayTo({ address, port, bastion, proxyCommand, config }: SshLogin): unknown[] {
  return [address, port, proxyCommand && [proxyCommand, config?.alias], bastion && wayTo(bastion)]
}

const asFile = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('')

/** Decides which host keys one run trusts. */
export class HostKeyPolicy {
  readonly #source: KnownHostsSource
  readonly #log: Log
  /** Keys taken under `accept-new`, which must not change for the rest of the run. */
  readonly #accepted = new Map<string, Buffer>()
  readonly #knownByFiles = new Map<string, KnownHosts>()

  constructor(source: KnownHostsSource, log: Log) {
    this.#source = source
    this.#log = log
  }

  checkFor(login: SshLogin, pinnedHostKeys?: ConnectOptions['pinnedHostKeys']): HostKeyCheck {
    const place = this.#placeOf(login)
    const { address, port, known } = place
    const pinned = pinnedHostKeys?.().map((key) => key.split(/\s+/))
    const types = pinned?.map(([type]) => type) ?? known.keyTypes(address, port)
    const isHeld = (algorithm: string): boolean => types.includes(algorithm.startsWith('rsa') ? 'ssh-rsa' : algorithm)
    return {
      algorithms: ALGORITHMS.toSorted((a, b) => Number(isHeld(b)) - Number(isHeld(a))),
      refusal: (key, isDistrusted = false) => {
        if (!pinned) return this.#judge(place, key, isDistrusted)
        if (pinned.some(([, base64]) => base64 === key.toString('base64'))) return undefined
        return new HostKeyRefused(`${login.address} shows a host key that is not the one this machine was given.`, {
          fix: 'Check that the address still belongs to the machine, and that nothing has replaced its host keys.',
        })
      },
      isExclusive: pinned !== undefined || !this.#source.readKnownHosts,
      knownHosts: () => {
        if (pinned) return asFile(pinned.map(([type, base64]) => `* ${type} ${base64}`))
        const accepted = this.#accepted.get(place.id)
        return asFile([...known.lines, ...(accepted ? [knownHostsLine(address, port, accepted)] : [])])
      },
      knownOnTheWay: () => asFile(known.lines),
    }
  }

  trustIn(login: SshLogin): Pick<SshRoute, 'hostKeys' | 'authorities'> {
    const { address, port, known, id } = this.#placeOf(login)
    const accepted = this.#accepted.get(id)
    const keys = known.authorityKeys(address, port).map(publicKeyText)
    return {
      hostKeys: [...known.trustedKeys(address, port), ...(accepted ? [accepted] : [])].map(publicKeyText),
      ...(keys.length > 0 && { authorities: { name: address, keys } }),
    }
  }

  #placeOf(login: SshLogin): Place {
    const { address, port, hostKeys, config, command } = login
    const { knownHosts, readKnownHosts } = this.#source
    const options = config?.options ?? []
    const alias = options.find(([name]) => name === 'hostkeyalias')?.[1]
    const place = alias
      ? { address: alias, port: 22, hostKeys, id: alias }
      : { address, port, hostKeys, id: JSON.stringify(wayTo(login)) }
    // ssh prints a list of paths with no quotes, so a space may or may not end one.
    const files = options
      .filter(([name]) => name.endsWith('knownhostsfile'))
      .flatMap(([, list]) => [...list.split(' '), ...list.split(/ (?=\/)/)])
      .map((path) => resolve(command?.directory ?? '.', path))
    if (!readKnownHosts || files.length === 0) return { ...place, known: knownHosts }
    const id = files.join('\n')
    if (!this.#knownByFiles.has(id)) {
      const texts = [...new Set(files)].map(readKnownHosts)
      this.#knownByFiles.set(id, new KnownHosts([knownHosts.text, ...texts].join('\n')))
    }
    return { ...place, known: this.#knownByFiles.get(id)! }
  }

  #judge(
    { address, port, hostKeys, known, id }: Place,
    key: Buffer,
    isDistrusted: boolean,
  ): HostKeyRefused | undefined {
    const verdict = known.verdict(address, port, key)
    const line = knownHostsLine(address, port, key)
    const accepted = this.#accepted.get(id)
    if (verdict === 'trusted' || accepted?.equals(key)) return undefined
    if (verdict === 'revoked') {
      return new HostKeyRefused(`The host key of ${address} is marked as revoked.`, {
        fix: 'Give the host a new key, and add that to `known-hosts`.',
      })
    }
    if (verdict === 'changed' || accepted || isDistrusted) {
      return new HostKeyRefused(`The host key of ${address} has changed. Someone may be intercepting the connection.`, {
        fix: `If you know why it changed, confirm the new key on the host and replace its line in \`known-hosts\`:\n${line}`,
      })
    }
    if (hostKeys === 'strict') {
      return new HostKeyRefused(`The host key of ${address} is not known.`, {
        fix: `Confirm the key on the host, then add this line to \`known-hosts\`:\n${line}`,
      })
    }
    this.#accepted.set(id, key)
    this.#log.warn(`Took an unknown host key on trust. To pin it, add this line to \`known-hosts\`: ${line}`)
    return undefined
  }
}

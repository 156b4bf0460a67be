import type { ServerHostKeyAlgorithm } from 'ssh2'
import { Unreachable } from '../core/failure.js'
import type { Log } from '../core/log.js'
import type { ConnectOptions, SshLogin } from './host.js'
import { knownHostsLine, publicKeyText, type KnownHosts } from './known-hosts.js'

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
  /** Returns why the key is refused, if it is. */
  refusal(key: Buffer): HostKeyRefused | undefined
}

/** Decides which host keys one run trusts. */
export class HostKeyPolicy {
  readonly #knownHosts: KnownHosts
  readonly #log: Log
  /** Keys taken under `accept-new`, which must not change for the rest of the run. */
  readonly #accepted = new Map<string, Buffer>()

  constructor(knownHosts: KnownHosts, log: Log) {
    this.#knownHosts = knownHosts
    this.#log = log
  }

  checkFor(login: SshLogin, pinnedHostKeys?: ConnectOptions['pinnedHostKeys']): HostKeyCheck {
    const pinned = pinnedHostKeys?.().map((key) => key.split(/\s+/))
    const types = pinned?.map(([type]) => type) ?? this.#knownHosts.keyTypes(login.address, login.port)
    const isHeld = (algorithm: string): boolean => types.includes(algorithm.startsWith('rsa') ? 'ssh-rsa' : algorithm)
    return {
      algorithms: ALGORITHMS.toSorted((a, b) => Number(isHeld(b)) - Number(isHeld(a))),
      refusal: (key) => {
        if (!pinned) return this.#judge(login, key)
        if (pinned.some(([, base64]) => base64 === key.toString('base64'))) return undefined
        return new HostKeyRefused(`${login.address} shows a host key that is not the one this machine was given.`, {
          fix: 'Check that the address still belongs to the machine, and that nothing has replaced its host keys.',
        })
      },
    }
  }

  /** As `TYPE BASE64`. */
  trustedKeys({ address, port }: SshLogin): string[] {
    const accepted = this.#accepted.get(`${address} ${port}`)
    return [...this.#knownHosts.trustedKeys(address, port), ...(accepted ? [accepted] : [])].map(publicKeyText)
  }

  #judge({ address, port, hostKeys }: SshLogin, key: Buffer): HostKeyRefused | undefined {
    const verdict = this.#knownHosts.verdict(address, port, key)
    const line = knownHostsLine(address, port, key)
    const place = `${address} ${port}`
    const accepted = this.#accepted.get(place)
    if (verdict === 'trusted' || accepted?.equals(key)) return undefined
    if (verdict === 'revoked') {
      return new HostKeyRefused(`The host key of ${address} is marked as revoked.`, {
        fix: 'Give the host a new key, and add that to `known-hosts`.',
      })
    }
    if (verdict === 'changed' || accepted) {
      return new HostKeyRefused(`The host key of ${address} has changed. Someone may be intercepting the connection.`, {
        fix: `If you know why it changed, confirm the new key on the host and replace its line in \`known-hosts\`:\n${line}`,
      })
    }
    if (hostKeys === 'strict') {
      return new HostKeyRefused(`The host key of ${address} is not known.`, {
        fix: `Confirm the key on the host, then add this line to \`known-hosts\`:\n${line}`,
      })
    }
    this.#accepted.set(place, key)
    this.#log.warn(`Took an unknown host key on trust. To pin it, add this line to known-hosts: ${line}`)
    return undefined
  }
}

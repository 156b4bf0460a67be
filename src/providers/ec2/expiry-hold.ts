import { asFailure } from '../../core/failure.js'
import { done, type Step } from '../../engine/step.js'
import type { Host } from '../../remote/host.js'
import type { Machine } from '../fleet.js'
import type { Ec2Cluster } from './cluster.js'
import { readExpiry, tagExpiry, writeExpiry } from './expiry.js'
import { findInstances, isLive, type FoundInstance } from './find-resources.js'
import { readTime, TAG, writeTime } from './tags.js'

/** For the run to close its connections, and for the `up` that ends a `restore` to log in. */
const GRACE_MS = 2 * 60_000
const PUT_BACK_TIMEOUT_MS = 30_000

interface Visited {
  instance: FoundInstance
  host: Host
  /** The expiry that the host had, and what its tag said. */
  own: number
  tagged?: string
  state: 'untouched' | 'held' | 'restored'
}

/** Keeps the hosts of a run from expiring before `until`, and gives them their own expiry back afterwards. */
export class ExpiryHold {
  readonly #visited = new Map<string, Visited>()

  constructor(
    private readonly cluster: Ec2Cluster,
    private readonly until: number,
  ) {}

  /** It fails no run: a host with a full disk must still take the task that empties it. */
  step(connect: Step<Machine>): Step {
    const { ec2, resources, log } = this.cluster
    const { until } = this
    return {
      name: 'Check the expiry',
      hosts: connect.hosts,
      after: [connect],
      onFailure: connect.onFailure,
      check: async (context) => {
        const { host: name, signal } = context
        const { host } = context.resultOf(connect)
        const instance = resources.instances.get(name)
        if (!instance || this.#visited.has(name)) return done()
        const tagged = instance.tags[TAG.expires]
        // The host goes by its own file, whatever the tag says.
        const own = (await readExpiry(host, signal).catch(() => signal.throwIfAborted())) ?? readTime(tagged)
        instance.tags = { ...instance.tags, [TAG.expires]: writeTime(own) }
        const visited: Visited = { instance, host, own, tagged, state: 'untouched' }
        this.#visited.set(name, visited)
        if (own >= until) return done(undefined, writeTime(own))
        return {
          kind: 'action',
          detail: `hold off ${writeTime(own)} until this run ends`,
          async apply({ signal }) {
            visited.state = 'held'
            try {
              await host.run(writeExpiry(until), { signal })
              await tagExpiry(ec2, [instance], until, signal)
            } catch (error) {
              signal.throwIfAborted()
              log.warn(`${name} may end at ${writeTime(own)}, even if this run has not: ${asFailure(error).message}`)
            }
          },
        }
      },
    }
  }

  /** A disk from a snapshot has the expiry of that time. */
  noteRestored(name: string): void {
    const visited = this.#visited.get(name)
    if (visited?.state === 'untouched') visited.state = 'restored'
  }

  async end(): Promise<void> {
    const { ec2, id, log } = this.cluster
    const changed = [...this.#visited].filter(([, { state }]) => state !== 'untouched')
    this.#visited.clear()
    if (changed.length === 0) return
    const signal = AbortSignal.timeout(PUT_BACK_TIMEOUT_MS)
    const latest = await findInstances(ec2, id, signal).catch(() => [])
    const putBack = async ([name, { instance, host, own, tagged }]: [string, Visited]): Promise<void> => {
      const found = latest.find((each) => each.id === instance.id) ?? instance
      if (!isLive(instance) || !isLive(found)) return
      const stated = found.tags[TAG.expires]
      const wasRenewed = stated !== tagged && stated !== instance.tags[TAG.expires]
      const expiresAt = wasRenewed ? readTime(stated) : Math.max(own, Date.now() + GRACE_MS)
      try {
        await host.run(writeExpiry(expiresAt), { signal })
        await tagExpiry(ec2, [instance], expiresAt, signal)
        if (!wasRenewed && expiresAt > own) log.warn(`${name} is at the end of its TTL. \`up\` renews it.`)
      } catch (error) {
        log.warn(
          `The expiry of ${name} may not be ${writeTime(own)} again. \`up\` sets it. ${asFailure(error).message}`,
        )
      }
    }
    await Promise.all(changed.map(putBack))
  }
}

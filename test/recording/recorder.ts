import { setImmediate } from 'node:timers/promises'
import { buffer } from 'node:stream/consumers'
import type { Machine } from './machine.js'
import type { Model } from './model.js'
import { Failure, Unreachable, type Connector, type Host, type RunOptions } from './product.js'
import { kindOf } from './scripts/catalogue.js'
import type { Kind, Reply } from './scripts/kind.js'

/** One script that a host was sent. */
export interface Call {
  host: string
  name: string
  text: string
  options: Omit<RunOptions, 'signal'>
  stdin?: Buffer
  reads: boolean
  /** Whether the run held the host's lock. */
  locked: boolean
  /** Calls of one round were under way at the same time. */
  round: number
  failed?: boolean
}

/** May give a reply in place of the model's, which then stays as it is. */
export type Override = (call: Call) => Reply | undefined | void

/**
 * Stands in for SSH during one command. It answers in rounds: all that is waiting, by host and name, and then all that
 * those answers led to. So the order follows from what waits for what, and not from how promises happen to interleave.
 */
export class Recorder {
  readonly calls: Call[] = []
  readonly logins = new Set<string>()
  readonly locks = new Set<string>()
  /** Faults of the harness, which the product would otherwise take for a host's. */
  readonly faults: Error[] = []
  #waiting: { key: string; input?: Promise<unknown>; proceed(): void }[] = []
  #isAnswering = false
  #round = 0

  constructor(
    private readonly model: Model,
    private readonly override: Override,
  ) {}

  createConnector = (): Connector => {
    const hosts: Host[] = []
    return {
      connect: async ({ address }) => {
        const machine = this.model.machine(address.replace(/\.invalid$/, ''))
        requireReachable(machine)
        this.logins.add(machine.name)
        const host = this.#hostOn(machine)
        hosts.push(host)
        return host
      },
      checkBastion: async () => {},
      routeOf: ({ address, port, user }) => ({ address, port, user, hostKeys: [], keys: [], mayUseAgent: true }),
      close: async () => void (await Promise.all(hosts.splice(0).map((host) => host.close()))),
    }
  }

  #hostOn(machine: Machine): Host {
    let [isOpen, locked] = [true, false]
    const unlock = async () => {
      if (locked) machine.lockedBy = undefined
      locked = false
    }
    return {
      ignoredProxyVariables: [],
      run: async ({ text }, { signal, ...options }) => {
        signal.throwIfAborted()
        const kind = kindOf(text)
        const name = kind?.name ?? 'unknown'
        const input = options.stdin && buffer(options.stdin.open())
        await this.#turn(`${machine.name} ${name}`, input)
        const stdin = await input
        if (!isOpen) throw new Unreachable('The connection was closed.')
        requireReachable(machine)
        const call = {
          host: machine.name,
          name,
          text,
          options,
          stdin,
          reads: !!kind?.reads,
          locked,
          round: this.#round,
        }
        const result = this.#answer(call, kind, machine)
        signal.throwIfAborted()
        requireReachable(machine)
        options.onOutput?.(Buffer.from(result.stdout))
        if (result.code === 0 || options.allowFailure) return result
        const output = `${options.printsSecrets ? '' : result.stdout}\n${result.stderr}`.trim()
        throw new Failure(`The command failed with exit status ${result.code}.`, { output })
      },
      lock: async (label) => {
        requireReachable(machine)
        if (machine.lockedBy && !locked) return machine.lockedBy
        ;[machine.lockedBy, locked] = [label, true]
        this.locks.add(machine.name)
      },
      unlock,
      close: () => ((isOpen = false), unlock()),
    }
  }

  #answer(call: Call, kind: Kind | undefined, machine: Machine): Required<Reply> {
    this.calls.push(call)
    try {
      if (!kind) throw new Error('Nothing in test/recording/scripts recognises it.')
      const given = this.override(call) ?? { stdout: this.model.perform(kind, call.text, machine) }
      const reply = { code: 0, stdout: '', stderr: '', ...given }
      call.failed = reply.code !== 0
      return kind.wrap?.(reply, call.text) ?? reply
    } catch (cause) {
      this.faults.push(
        new Error(`The model cannot answer this (${call.name}) on ${call.host}:\n${call.text}`, { cause }),
      )
      throw cause
    }
  }

  #turn(key: string, input?: Promise<unknown>): Promise<void> {
    if (!this.#isAnswering) void this.#answerInRounds()
    return new Promise((proceed) => this.#waiting.push({ key, input, proceed }))
  }

  async #answerInRounds() {
    this.#isAnswering = true
    await setImmediate()
    while (this.#waiting.length > 0) {
      this.#round++
      await Promise.allSettled(this.#waiting.map(({ input }) => input))
      for (const { proceed } of this.#waiting.splice(0).sort((a, b) => a.key.localeCompare(b.key, 'en'))) {
        proceed()
        await setImmediate()
      }
    }
    this.#isAnswering = false
  }
}

function requireReachable(machine: Machine) {
  if (!machine.reachable) throw new Unreachable('The host does not answer.')
}

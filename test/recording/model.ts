import type { Cluster } from './cluster.js'
import { Machine, PKI, TRANSACTION } from './machine.js'
import type { Kind } from './scripts/kind.js'
import { writtenFiles } from './shell-text.js'

const FIRST_ADDRESSES = { cp: 10, w: 20, etcd: 30, db: 40 }

/** The machines, and the clusters that they have formed. */
export class Model {
  readonly clusters: Cluster[] = []
  readonly #machines = new Map<string, Machine>()

  /** Any of cp1, w1, etcd1, db1 and so on is there, as a fresh host. */
  machine(name: string): Machine {
    const [, role, number] = /^(cp|w|etcd|db)(\d)$/.exec(name) ?? []
    if (!role) throw new Error(`The model has no machine ${name}.`)
    if (!this.#machines.has(name))
      this.#machines.set(name, new Machine(name, `10.0.0.${FIRST_ADDRESSES[role] + +number}`))
    return this.#machines.get(name)!
  }

  /** Does what the script would, and gives its standard output. */
  perform(kind: Kind, text: string, machine: Machine): string {
    const { clusters } = this
    const act = () => {
      for (const { path, content } of writtenFiles(text)) machine.files.set(path, content)
      for (const [, name, value] of text.matchAll(/put (state|decision) '(\w+)'/g))
        machine.files.set(`${TRANSACTION}/${name}`, value)
      const cluster = clusters.find(({ pki }) => pki['ca.crt'] === machine.files.get(`${PKI}/ca.crt`))!
      const machines = [...this.#machines.values()].sort((a, b) => a.address.localeCompare(b.address))
      return kind.answer?.({ text, machine, machines, cluster, clusters }) || ''
    }
    const tag = journalTagOf(text)
    const output = tag ? machine.journalled(tag, act) : act()
    return typeof output === 'string' ? output : JSON.stringify(output)
  }
}

export function journalTagOf(text: string): string | undefined {
  return /\bTAG='([0-9a-f]{12})'/.exec(text)?.[1]
}

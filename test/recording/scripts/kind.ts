import type { Cluster } from '../cluster.js'
import type { Machine } from '../machine.js'

export interface Reply {
  code?: number
  stdout?: string
  stderr?: string
}

/** A script that has reached a machine. */
export interface Arrival {
  text: string
  machine: Machine
  /** The one whose CA the machine holds. */
  cluster: Cluster
  clusters: Cluster[]
  machines: Machine[]
}

/** A kind of script, and what the model does with it. */
export interface Kind {
  /** Names it in tests and golden files. */
  name: string
  /** Tells it from the kinds that are listed after it. */
  has: string | RegExp
  /** It leaves the host and the cluster as they were. */
  reads?: true
  /** Changes the model, and gives the standard output: text, or a value to print as JSON. */
  answer?(arrival: Arrival): string | object | false | void
  /** For a script that wraps another: what it makes of the inner one's reply. */
  wrap?(reply: Required<Reply>, text: string): Required<Reply>
}

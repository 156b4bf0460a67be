import type { Step } from '../engine/step.js'
import type { Host, Login } from '../remote/host.js'

export interface Pointing {
  /** The members that are logged in to. A login follows its machine to a new address. */
  machines: ReadonlyMap<string, { host: Host; login: Login }>
  /** The control planes whose API server is ready. */
  findHealthy(signal: AbortSignal): Promise<string[]>
  /** The members that are about to go. */
  leaving: readonly string[]
}

export interface StableServer {
  host: string
  port: number
  /** It leads to this cluster. With a CA that was kept, no certificate can tell. */
  leadsHere: boolean
  /** This run has pointed it here, so it may not answer yet. */
  isNew: boolean
  /** What is wrong with where it leads, as a sentence. */
  fault?: string
}

/** An address of the user's for the API, which outlives any machine. */
export interface StableAddress {
  /** A step of the runner's. It gives the members that have a new login address, each with its old one. */
  point(pointing: Pointing): Step<ReadonlyMap<string, string>>
  /** Only reads. Undefined while the cluster has not used one. */
  locate(signal: AbortSignal): Promise<StableServer | undefined>
}

import type { Node } from '../host/node.js'

/** What another feature adds to the dry run of a `rebuild`. */
export interface MoreDownloads {
  images: readonly string[]
  /** Throws unless its files could be had. */
  check(node: Node, signal: AbortSignal): Promise<void>
}

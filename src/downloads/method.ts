import type { JournalledRun } from '../host/change.js'
import type { Node } from '../host/node.js'
import type { Installer } from './artifacts.js'

/** One host's part in a download. `run` defines the journal's functions. */
export interface DownloadTarget {
  node: Node
  run: JournalledRun
  signal: AbortSignal
}

/** One value of `downloads.via`. */
export interface DownloadMethod {
  text(url: string, node: Node, signal: AbortSignal): Promise<string>
  install(installers: readonly Installer[], delivery: DownloadTarget): Promise<void>
  addImages(images: readonly string[], delivery: DownloadTarget): Promise<void>
  /** Throws unless these could be had. It changes nothing on the host. */
  checkImages(images: readonly string[], delivery: DownloadTarget): Promise<void>
  /** The images that a node has, and will not lose for good. */
  listImages(node: Node, signal: AbortSignal): Promise<string[]>
}

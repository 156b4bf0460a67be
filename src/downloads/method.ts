import type { JournalledRun } from '../host/change.js'
import { CTR } from '../host/clients.js'
import type { Node } from '../host/node.js'

import { sh, type Script } from '../remote/sh.js'
import type { Installer } from './artifacts.js'

/** The kubelet's garbage collection leaves an image with this label alone. */
export const PINNED = 'io.cri-containerd.pinned'
export const UPLOAD_TIMEOUT_MS = 60 * 60_000

/** One host's part in a download. `run` defines the journal's functions. */
export interface DownloadTarget {
  node: Node
  run: JournalledRun
  signal: AbortSignal
}

/** One value of `downloads.via`. */
export interface DownloadMethod {
  /** A small file's text. It leaves nothing on the host, so a check may ask for it. */
  text(url: string, node: Node, signal: AbortSignal): Promise<string>
  install(installers: readonly Installer[], delivery: DownloadTarget): Promise<void>
  addImages(images: readonly string[], delivery: DownloadTarget): Promise<void>
  /** Throws unless these could be had. It changes nothing on the host. */
  checkImages(images: readonly string[], delivery: DownloadTarget): Promise<void>
  /** The images that a node has, and will not lose for good. */
  listImages(node: Node, signal: AbortSignal): Promise<string[]>
}

export async function imagesOn({ host }: Node, filters: readonly string[], signal: AbortSignal): Promise<string[]> {
  return (await host.run(sh`${CTR} images list --quiet ${filters}`, { signal })).stdout.split('\n')
}

/** For a script that is `journalled`. */
export function removeOnUndo(images: readonly string[]): Script {
  return sh`on_undo ${sh`${CTR} images remove ${images} >/dev/null 2>&1 || :`.text}`
}

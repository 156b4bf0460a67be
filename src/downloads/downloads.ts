import type { Work } from '../engine/step.js'
import { journalledChange, type JournalledRun } from '../host/change.js'
import type { Node } from '../host/node.js'
import type { Inventory } from '../inventory/model.js'
import type { Installer } from './artifacts.js'
import { viaHosts } from './via-hosts.js'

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

/** The one way in which anything from outside reaches a host, so that no step need know of proxies or mirrors. */
export interface Downloads {
  /** A small file's text. It leaves nothing on the host, so a check may ask for it. */
  text(url: string, node: Node, signal: AbortSignal): Promise<string>
  install(node: Node, detail: string, installers: readonly Installer[]): Work<void>
  /** The work that gives a running containerd these images, or undefined if it has them. */
  images(node: Node, images: readonly string[], signal: AbortSignal): Promise<Work<void> | undefined>
  method(): Promise<DownloadMethod>
}

export function openDownloads(inventory: Inventory): Downloads {
  let opened: Promise<DownloadMethod> | undefined
  const open = async (): Promise<DownloadMethod> =>
    inventory.downloads.via === 'runner' ? (await import('./via-runner.js')).viaRunner(inventory) : viaHosts(inventory)
  const method = (): Promise<DownloadMethod> => (opened ??= open())
  return {
    method,
    text: async (url, node, signal) => (await method()).text(url, node, signal),
    install: (node, detail, installers) =>
      journalledChange(node, {
        detail,
        script: async (run, { signal }) => (await method()).install(installers, { node, run, signal }),
      }),
    async images(node, images, signal) {
      const present = await (await method()).listImages(node, signal)
      const missing = images.filter((image) => !present.includes(image))
      if (missing.length === 0) return undefined
      const verb = inventory.downloads.via === 'runner' ? 'send' : 'pull'
      return journalledChange(node, {
        detail: `${verb} ${missing.map((image) => image.replace(/.*\/|[:@].*/g, '')).join(', ')}`,
        script: async (run, { signal }) => (await method()).addImages(missing, { node, run, signal }),
        units: ['containerd'],
      })
    },
  }
}

import { createReadStream } from 'node:fs'
import { abortable } from '../core/abortable.js'
import { Failure } from '../core/failure.js'
import { CTR, importImages } from '../host/clients.js'
import type { DownloadSettings, Inventory } from '../inventory/model.js'
import { lines, sh } from '../remote/sh.js'
import type { Artifact } from './artifacts.js'
import { cacheFolder, DownloadCache, type Blob } from './cache.js'
import { ChecksumMismatch, findChecksum, pinMismatch, requireChecksum } from './checksums.js'
import { imageArchive } from './image-archive.js'
import { imagesOn, PINNED, removeOnUndo, UPLOAD_TIMEOUT_MS, type DownloadMethod } from './method.js'
import { mirrored, withoutLogin } from './mirrors.js'
import { loginsAfterReset, loginsFor } from './node-logins.js'
import { PINS } from './pins.js'
import { fetchImage } from './registry.js'
import { Web } from './web.js'

/** Into the runner's cache, held to its pin, or else to its published checksum. */
export async function fetchArtifact(
  artifact: Artifact,
  {
    web,
    cache,
    downloads,
    signal,
  }: { web: Web; cache: DownloadCache; downloads: DownloadSettings; signal: AbortSignal },
): Promise<Blob> {
  const url = mirrored(artifact.url, downloads)
  const source = withoutLogin(url)
  const published = async (): Promise<string> => {
    const sums = await web.bytes(mirrored(artifact.checksumUrl, downloads), { signal })
    const sha256 = findChecksum(sums.toString(), url.replace(/.*\//, ''))
    if (!sha256) throw new Failure(`No checksum is published for ${source}.`, { fix: 'Check the proxy or mirror.' })
    return sha256
  }
  const get = (sha256: string): Promise<Blob> => cache.blob(sha256, source, (store) => web.read(url, { signal }, store))
  const pinned = PINS[artifact.url]
  if (!pinned) return cache.named(source, published, get)
  return get(pinned).catch((thrown: unknown) => {
    throw thrown instanceof ChecksumMismatch ? pinMismatch(source, thrown.have, pinned) : thrown
  })
}

/** The runner fetches each thing once, and sends it to the hosts. */
export function viaRunner(inventory: Inventory): DownloadMethod {
  const { downloads, proxy } = inventory
  const web = new Web(proxy?.ca)
  const cache = new DownloadCache(cacheFolder(process.env))

  return {
    text: async (url, _, signal) => (await web.bytes(mirrored(url, downloads), { signal })).toString(),
    install: (installers, { run, signal }) =>
      settleAll(installers, async ({ artifact, path, before, after }) => {
        const blob = await abortable(fetchArtifact(artifact, { web, cache, downloads, signal }), signal)
        const store = lines(before, sh`cat >${path}`, requireChecksum(path, sh`${blob.sha256}`, artifact.url))
        const stdin = { size: blob.size, open: () => createReadStream(blob.path) }
        await run(store, { stdin, timeoutMs: UPLOAD_TIMEOUT_MS })
        // Once it has moved the file it cannot start again.
        await run(lines(sh`[ -e ${path} ] || exit 0`, after))
      }),
    async addImages(images, target) {
      const { node, run, signal } = target
      const source = {
        web,
        cache,
        registries: downloads.registries,
        logins: await loginsFor(inventory, target),
        signal,
      }
      await settleAll(images, async (name) => {
        const image = await abortable(fetchImage(name, node.architecture, source), signal)
        // containerd files what it imports under the digest that it computes, so a damaged layer is a missing one.
        const script = lines(removeOnUndo([name]), importImages({ local: true }))
        await run(script, { stdin: imageArchive(name, image), timeoutMs: UPLOAD_TIMEOUT_MS })
        await run(sh`${CTR} images label ${name} ${`${PINNED}=pinned`} >/dev/null`)
      })
    },
    async checkImages(images, target) {
      const { node, signal } = target
      const logins = await loginsAfterReset(inventory, target)
      const source = { web, cache, registries: downloads.registries, logins, signal }
      await settleAll(
        images,
        async (name) => void (await abortable(fetchImage(name, node.architecture, source), signal)),
      )
    },
    listImages: (node, signal) => imagesOn(node, [`labels."${PINNED}"==pinned`], signal),
  }
}

/** Fails only when nothing runs any more, so that a rollback meets no upload under way. */
async function settleAll<Item>(items: readonly Item[], act: (item: Item) => Promise<void>): Promise<void> {
  const failed = (await Promise.allSettled(items.map(act))).find((result) => result.status === 'rejected')
  if (failed) throw failed.reason
}

import { layoutArchive } from '../../../downloads/image-archive.js'
import { PINNED, removeOnUndo, UPLOAD_TIMEOUT_MS } from '../../../downloads/method.js'
import type { JournalledRun } from '../../../host/change.js'
import { CTR, importImages } from '../../../host/clients.js'
import type { Node } from '../../../host/node.js'
import { repositoryOf } from '../../../inventory/image-name.js'
import { lines, sh, type Script } from '../../../remote/sh.js'
import type { Build } from './read-archive.js'

/** The label of what we loaded, and so may take away. */
const LOADED = 'k8s-bootstrap=loaded'
const KEPT = [`${PINNED}=pinned`, LOADED]
const DIGEST = /sha256:[a-f\d]{64}/g

interface StoredImage {
  target: string
  isPinned: boolean
  isOurs: boolean
}

const isId = (name: string): boolean => name.startsWith('sha256:')

/** What a node's containerd holds. Beside each tag it keeps the image under its ID, which outlives the tag. */
export class ImageStore {
  readonly #images = new Map<string, StoredImage>()
  /** Each blob, with those that it refers to. */
  readonly #blobs = new Map<string, string[]>()

  /** In a plan the node may have no containerd yet. */
  static async of({ host }: Node, signal: AbortSignal): Promise<ImageStore> {
    const script = sh`systemctl -q is-active containerd && command -v ctr >/dev/null || exit 0
${CTR} images list; echo; ${CTR} content list`
    return new ImageStore((await host.run(script, { signal })).stdout)
  }

  constructor(listing: string) {
    const [images = '', blobs = ''] = listing.split('\n\n')
    for (const line of images.split('\n')) {
      const [name = '', , target = ''] = line.split(/\s+/)
      if (isId(target))
        this.#images.set(name, { target, isPinned: line.includes(KEPT[0]!), isOurs: line.includes(LOADED) })
    }
    for (const line of blobs.split('\n')) {
      const [digest, ...children] = line.match(DIGEST) ?? []
      if (digest) this.#blobs.set(digest, children)
    }
  }

  hasTag(name: string): boolean {
    return this.#images.has(name)
  }

  has(name: string, { id }: Build): boolean {
    return this.#partsOf(name).includes(id)
  }

  keeps(name: string, build: Build): boolean {
    return this.has(name, build) && this.#images.get(name)!.isPinned
  }

  /** The digests by which a pod's status may name this build, however it came to the node. */
  digestsOf({ id, manifest }: Build): string[] {
    const holders = [...this.#blobs.keys()].filter((digest) => this.#reach(digest).includes(id))
    return [id, `sha256:${manifest.sha256}`, ...holders]
  }

  /** Sends only the blobs that the node lacks. A build that it has under its tag is pinned, and no more. */
  async load(builds: ReadonlyMap<string, Build>, run: JournalledRun): Promise<void> {
    const held = new Set([...this.#images.keys()].flatMap((name) => this.#partsOf(name)))
    const isLacking = ({ sha256 }: { sha256: string }): boolean =>
      !held.has(`sha256:${sha256}`) || !this.#blobs.has(`sha256:${sha256}`)
    const due = [...builds].filter(([name, build]) => !this.has(name, build))
    if (due.length > 0) {
      const stdin = layoutArchive(
        new Map(due.map(([name, one]) => [name, { ...one, parts: one.parts.filter(isLacking) }])),
      )
      // A local import refuses a build for a later kind of processor.
      const isBaseline = due.every(([, { variant }]) => ['', 'v1', 'v8'].includes(variant))
      const script = lines(
        due.flatMap(([name, { id }]) => this.#journal(name, id)),
        importImages({ local: isBaseline }),
      )
      await run(script, { stdin, timeoutMs: UPLOAD_TIMEOUT_MS })
    }
    const found = [...builds].filter(([name, build]) => this.has(name, build))
    const unpinning = found.map(([name]) => sh`on_undo ${`${unpin(name).text} 2>&1 || :`}`)
    await run(
      lines(
        unpinning,
        [...builds].map(([name, { id }]) => pin(name, id)),
      ),
    )
  }

  /**
   * Removes what earlier runs replaced. What this one replaces stays, for a rollback. Our other tags of the same
   * repositories that nothing uses are left to the kubelet's garbage collection, as pulled images are.
   */
  async tidy(builds: ReadonlyMap<string, Build>, inUse: ReadonlySet<string>, run: JournalledRun): Promise<void> {
    const ours = [...this.#images].filter(([, { isOurs }]) => isOurs)
    const tagged = [...this.#images.keys()].flatMap((name) => (isId(name) ? [] : this.#partsOf(name)))
    const needed = new Set([...tagged, ...[...builds.values()].map(({ id }) => id)])
    const replaced = ours.flatMap(([name]) => (isId(name) && !needed.has(name) ? name : []))
    const repositories = new Set([...builds.keys()].map(repositoryOf))
    const superseded = ours.flatMap(([name, { isPinned }]) =>
      isPinned && repositories.has(repositoryOf(name)) && !builds.has(name) && !inUse.has(name) ? name : [],
    )
    if (replaced.length + superseded.length === 0) return
    await run(lines(replaced.length > 0 && sh`${CTR} images remove ${replaced} >/dev/null`, superseded.map(unpin)))
  }

  #journal(name: string, id: string): Script[] {
    const parts = this.#partsOf(name)
    const previous = [...this.#images.keys()].find((other) => isId(other) && parts.includes(other))
    const made = [...(previous ? [] : [name]), ...(this.#images.has(id) ? [] : [id])]
    const undoing = made.length > 0 ? [removeOnUndo(made)] : []
    if (!previous) return undoing
    // By the time of `down`, a later run may have removed it.
    const putBack = sh`${CTR} images list --quiet | grep -qxF ${previous} || exit 0; ${CTR} images tag --force ${previous} ${name} >/dev/null`
    const pinAgain = this.#images.get(name)?.isPinned ? sh` && ${CTR} images label ${name} ${KEPT} >/dev/null` : []
    return [...undoing, sh`on_undo ${sh`${putBack}${pinAgain}`.text}`]
  }

  #partsOf(name: string): string[] {
    const image = this.#images.get(name)
    return image ? this.#reach(image.target) : []
  }

  /** From an index to its manifests, and on to their parts. A layer that is not compressed refers to itself. */
  #reach(digest: string, depth = 3): string[] {
    const children = depth > 0 ? (this.#blobs.get(digest) ?? []) : []
    return [digest, ...children.flatMap((child) => this.#reach(child, depth - 1))]
  }
}

const unpin = (name: string): Script => sh`${CTR} images label ${name} ${`${PINNED}=`} >/dev/null`

/** The kubelet learns of an image a moment after the import, and containerd then labels it as managed. */
function pin(name: string, id: string): Script {
  return sh`
tries=0
until ${CTR} images list --quiet ${`name=="${name}",labels."io.cri-containerd.image"==managed`} | grep -q .; do
  tries=$((tries + 1))
  [ $tries -lt 300 ] || { echo "containerd has not taken up" ${name} >&2; exit 1; }
  sleep 0.1
done
${CTR} images label ${name} ${KEPT} >/dev/null
${CTR} images label ${id} ${LOADED} >/dev/null 2>&1 || :`
}

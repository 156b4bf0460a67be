import { isDeepStrictEqual } from 'node:util'
import { Failure } from '../../core/failure.js'
import type { Host } from '../../remote/host.js'
import { sh, type Script } from '../../remote/sh.js'
import { KUBECTL } from '../kubernetes/kubectl.js'
import type { Manifest } from './read-manifests.js'

/** On the server, as the annotation of a client-side apply cannot hold a large CRD. */
const APPLY = sh`apply --server-side --force-conflicts --field-manager k8s-bootstrap`

interface ApiObject {
  kind: string
  metadata: { uid?: string; resourceVersion?: string }
  items?: ApiObject[]
}

export class KubectlRefused extends Failure {}

/** Manifests that are applied together, through one control plane. */
export class ObjectBatch {
  readonly #host: Host
  readonly #text: string
  /** Those of the objects that existed before the first `apply`. */
  #before: ApiObject[] | undefined

  constructor(
    host: Host,
    readonly manifests: readonly Manifest[],
  ) {
    this.#host = host
    // A comment first, or kubectl would take a stream that starts with JSON for JSON throughout.
    this.#text = manifests.map(({ text }) => `# -\n${text}\n`).join('---\n')
  }

  /** Whether applying would change nothing. Only reads. */
  async isApplied(signal: AbortSignal): Promise<boolean> {
    try {
      const wanted = await this.#objects(sh`${APPLY} --dry-run=server`, signal)
      return isDeepStrictEqual(wanted, await this.#present(signal))
    } catch (thrown) {
      // Its namespace or its kind is yet to be made. Any other reason comes up again in `apply`.
      if (thrown instanceof KubectlRefused) return false
      throw thrown
    }
  }

  /** Returns a line for each object. */
  async apply(signal: AbortSignal): Promise<string[]> {
    this.#before ??= await this.#present(signal)
    const applied = await this.#kubectl(APPLY, this.#text, signal)
    return applied.trim().split('\n')
  }

  /** Deletes what `apply` made, and puts back what it changed. */
  async undo(signal: AbortSignal): Promise<void> {
    const before = this.#before
    if (!before) return
    const now = await this.#present(signal)
    const made = now.filter((object) => !before.some(({ metadata }) => metadata.uid === object.metadata.uid))
    const changed = before.filter((old) => !now.some((object) => isDeepStrictEqual(object, old)))
    const listOf = (items: ApiObject[]): string => JSON.stringify({ apiVersion: 'v1', kind: 'List', items })
    if (made.length > 0) await this.#kubectl(sh`delete --ignore-not-found --wait=false`, listOf(made.reverse()), signal)
    if (changed.length > 0) await this.#kubectl(sh`replace --field-manager k8s-bootstrap`, listOf(changed), signal)
  }

  #present(signal: AbortSignal): Promise<ApiObject[]> {
    return this.#objects(sh`get --ignore-not-found`, signal)
  }

  /** Without what changes by itself. */
  async #objects(command: Script, signal: AbortSignal): Promise<ApiObject[]> {
    const printed = await this.#kubectl(sh`${command} -o json`, this.#text, signal)
    const answer = printed.trim() ? (JSON.parse(printed) as ApiObject) : undefined
    return (answer?.kind === 'List' ? (answer.items ?? []) : answer ? [answer] : []).map((object) => ({
      ...object,
      metadata: { ...object.metadata, resourceVersion: undefined },
      status: undefined,
    }))
  }

  async #kubectl(command: Script, input: string, signal: AbortSignal): Promise<string> {
    const script = sh`printf %s ${input} | ${KUBECTL} ${command} -f -`
    const { code, stdout, stderr } = await this.#host.run(script, { signal, allowFailure: true })
    if (code === 0) return stdout
    // Standard output may hold a Secret.
    throw new KubectlRefused('The API server refused a manifest.', {
      output: stderr,
      fix: 'Correct the object that it names.',
    })
  }
}

import { isDeepStrictEqual } from 'node:util'
import { listOf, type Kube, type ManifestVerb } from '../kube/kube.js'
import { Failure } from '../../core/failure.js'
import { retry } from '../../core/retry.js'
import type { Manifest } from './read-manifests.js'
import { ownedFields, revertObject, type ApiObject } from './revert-object.js'
import { holdsSecret, withoutValues } from './secret-errors.js'

const MOST_CONFLICTS = 5

/** The objects on either side of one `apply`. */
interface Attempt {
  before: ApiObject[]
  after?: ApiObject[]
}

const counterpart = ({ metadata }: ApiObject, others: readonly ApiObject[]): ApiObject | undefined =>
  others.find((other) => other.metadata.uid === metadata.uid)

/** Without what changes by itself. */
function contentOf(object: ApiObject): object {
  return {
    ...object,
    metadata: { ...object.metadata, resourceVersion: undefined, managedFields: undefined },
    status: undefined,
  }
}

export class KubectlRefused extends Failure {}

/** Manifests that are applied together, through one control plane. */
export class ObjectBatch {
  readonly #text: string
  readonly #attempts: Attempt[] = []

  constructor(
    private readonly kube: Kube,
    readonly manifests: readonly Manifest[],
    private readonly mayBeUndone: boolean,
    private readonly origin: { areOurs?: boolean } = {},
  ) {
    // A comment first, or kubectl would take a stream that starts with JSON for JSON throughout.
    this.#text = manifests.map(({ text }) => `# -\n${text}\n`).join('---\n')
  }

  /** Whether applying would change nothing. Only reads. */
  async isApplied(signal: AbortSignal): Promise<boolean> {
    try {
      const wanted = await this.#objects('dry-run', signal)
      return isDeepStrictEqual(wanted.map(contentOf), (await this.#present(signal)).map(contentOf))
    } catch (thrown) {
      // Its namespace or its kind is yet to be made. Any other reason comes up again in `apply`.
      if (thrown instanceof KubectlRefused) return false
      throw thrown
    }
  }

  async dryRunErrors(signal: AbortSignal): Promise<string[]> {
    const { code, stderr } = await this.kube.manifests('validate', this.#text, signal)
    return code === 0 ? [] : this.#withoutSecrets(stderr).split('\n')
  }

  #withoutSecrets(errors: string): string {
    return this.manifests.some(holdsSecret) ? withoutValues(errors) : errors
  }

  /** Returns a line for each object. */
  async apply(signal: AbortSignal): Promise<string[]> {
    const attempt: Attempt | undefined = this.mayBeUndone ? { before: await this.#present(signal) } : undefined
    if (attempt) this.#attempts.push(attempt)
    try {
      return (await this.#kubectl('apply', this.#text, signal)).trim().split('\n')
    } finally {
      if (attempt) attempt.after = await this.#present(signal).catch(() => undefined)
    }
  }

  /** Deletes what `apply` made, and puts back the fields that it changed, unless others have written them since. */
  async undo(signal: AbortSignal): Promise<void> {
    for (const attempt of this.#attempts.toReversed()) {
      const { before, after = await this.#present(signal) } = attempt
      if (isDeepStrictEqual(before, after)) continue
      await retry(() => this.#revert(before, after, signal), {
        signal,
        delayMs: (error, tries) => (error instanceof KubectlRefused && tries < MOST_CONFLICTS ? 0 : undefined),
      })
    }
  }

  async #revert(before: ApiObject[], after: ApiObject[], signal: AbortSignal): Promise<void> {
    const made: ApiObject[] = []
    const reverted: ApiObject[] = []
    for (const now of await this.#present(signal)) {
      const [old, applied] = [counterpart(now, before), counterpart(now, after)]
      if (!applied || ownedFields(applied).length === 0) continue
      const wanted = old && revertObject(old, applied, now)
      if (!wanted) made.unshift(now)
      else if (!isDeepStrictEqual(wanted, now)) reverted.push(wanted)
    }
    if (made.length > 0) await this.#kubectl('delete', listOf(made), signal)
    // Each has its resourceVersion, so a write that came in between is not lost.
    if (reverted.length > 0) await this.#kubectl('replace', listOf(reverted), signal)
  }

  #present(signal: AbortSignal): Promise<ApiObject[]> {
    return this.#objects('get', signal)
  }

  async #objects(verb: ManifestVerb, signal: AbortSignal): Promise<ApiObject[]> {
    const printed = await this.#kubectl(verb, this.#text, signal)
    const answer = printed.trim() ? (JSON.parse(printed) as ApiObject) : undefined
    return answer?.kind === 'List' ? (answer.items ?? []) : answer ? [answer] : []
  }

  async #kubectl(verb: ManifestVerb, input: string, signal: AbortSignal): Promise<string> {
    const { code, stdout, stderr } = await this.kube.manifests(verb, input, signal, this.origin)
    if (code === 0) return stdout
    // Standard output may hold a Secret.
    throw new KubectlRefused('The API server refused a manifest.', {
      output: this.#withoutSecrets(stderr),
      fix: 'Correct the object that it names.',
    })
  }
}

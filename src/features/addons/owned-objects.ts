import type { Kube } from '../../cluster/kube/kube.js'
import { ObjectBatch } from '../../cluster/manifests/object-batch.js'
import { Failure } from '../../core/failure.js'
import type { AddonName } from '../../inventory/addon.js'
import type { AddonObject } from './addon.js'
import { kindAndNameOf, OWNER_LABEL } from './record.js'

/** To delete one of these is to delete what users keep in it. */
const HOLDS_DATA = ['Namespace', 'CustomResourceDefinition', 'PersistentVolume', 'PersistentVolumeClaim']

export const describeObject = ({ kind, metadata: { namespace, name } }: AddonObject): string =>
  `${kind} ${namespace ? `${namespace}/` : ''}${name}`

/** The objects of one add-on, which its label tells from the user's own of the same name. */
export class OwnedObjects {
  constructor(
    private readonly kube: Kube,
    private readonly addon: AddonName,
  ) {}

  batch(objects: readonly AddonObject[], mayBeUndone: boolean): ObjectBatch {
    const manifests = objects.map(({ metadata, ...rest }) => {
      const labels = { ...metadata.labels, [OWNER_LABEL]: this.addon }
      return { kind: rest.kind, text: JSON.stringify({ ...rest, metadata: { ...metadata, labels } }) }
    })
    return new ObjectBatch(this.kube, manifests, mayBeUndone, { areOurs: true })
  }

  async refuseOthers(objects: readonly AddonObject[], signal: AbortSignal): Promise<void> {
    const others = (await this.#present(objects, signal)).filter((object) => !this.#isOurs(object))
    if (others.length === 0) return
    throw new Failure(`The cluster has objects that the add-on ${this.addon} would overwrite.`, {
      output: others.map(describeObject).join('\n'),
      fix: `To keep your own, leave ${this.addon} out of \`addons\`. Else uninstall them first.`,
    })
  }

  /** Deletes those that are ours and hold no data, and gives them as they could be made again. */
  async delete(objects: readonly AddonObject[], signal: AbortSignal): Promise<AddonObject[]> {
    const present = await this.#present(objects, signal)
    const ours = present.filter((object) => this.#isOurs(object) && !HOLDS_DATA.includes(object.kind))
    if (ours.length > 0) await this.#ask('delete', ours.toReversed(), signal)
    return ours.map(({ metadata: { name, namespace, labels, annotations }, ...rest }) => ({
      ...{ ...rest, status: undefined },
      metadata: { name, namespace, labels, annotations },
    }))
  }

  #isOurs({ metadata }: AddonObject): boolean {
    return metadata.labels?.[OWNER_LABEL] === this.addon
  }

  async #present(objects: readonly AddonObject[], signal: AbortSignal): Promise<AddonObject[]> {
    const printed = objects.length > 0 ? await this.#ask('get', objects, signal) : ''
    const answer = JSON.parse(printed.trim() || '{"items":[]}') as AddonObject & { items?: AddonObject[] }
    return answer.items ?? [answer]
  }

  async #ask(verb: 'get' | 'delete', objects: readonly AddonObject[], signal: AbortSignal): Promise<string> {
    // As a stream, not a List, so that one unknown kind does not hide the other objects.
    const text = objects.map((object) => `# -\n${JSON.stringify(kindAndNameOf(object))}\n`).join('---\n')
    const { code, stdout, stderr } = await this.kube.manifests(verb, text, signal)
    // Where a CRD is not there, neither are its objects.
    const errors = stderr
      .split('\n')
      .filter((line) => line && !/no matches for kind|ensure CRDs are|^Warning/.test(line))
    if (code === 0 || (stderr && errors.length === 0)) return stdout
    throw new Failure(`Could not ${verb} the objects of the add-on ${this.addon}.`, { output: stderr })
  }
}

import { listOf, type Kube, type ObjectRef } from '../../../cluster/kube/kube.js'
import type { LiveObject } from '../../../cluster/kube/workload-state.js'
import { Failure } from '../../../core/failure.js'
import { readReleaseObjects, recordOf, type ReleaseName, type Revision } from './release.js'

const POLICY = 'helm.sh/resource-policy'
const CLAIM = 'PersistentVolumeClaim'
/** Deleting one of these deletes data, or other objects. */
const HOLDERS = [CLAIM, 'PersistentVolume', 'Namespace', 'CustomResourceDefinition']

type Rendered = Pick<LiveObject, 'kind' | 'metadata'> & { apiVersion: string; items?: Rendered[] }

function namesOf(objects: readonly unknown[], namespace: string): Rendered[] {
  return (objects as (Rendered | null)[]).flatMap((object) => {
    if (object?.items) return namesOf(object.items, namespace)
    if (!object?.metadata?.name) return []
    const { apiVersion, kind, metadata } = object
    const { name, annotations } = metadata
    return [{ apiVersion, kind, metadata: { name, namespace: metadata.namespace || namespace, annotations } }]
  })
}

const refOf = ({ kind, metadata: { name, namespace } }: Rendered): ObjectRef => ({
  object: `${kind}/${name}`,
  namespace,
})

/** Those that exist and may hold something. A claim that was never bound does not. */
async function holdersAmong(
  kube: Kube,
  objects: readonly Rendered[],
  signal: AbortSignal,
): Promise<Map<Rendered, LiveObject>> {
  const holders = new Map<Rendered, LiveObject>()
  for (const object of objects.filter(({ kind }) => HOLDERS.includes(kind))) {
    const live = await kube.get<LiveObject>(refOf(object), signal)
    if (live && (object.kind !== CLAIM || live.status?.phase !== 'Pending')) holders.set(object, live)
  }
  return holders
}

/** Runs a rollback, which would delete the claims that only the newer revision has. Helm heeds a live annotation. */
export async function keepingClaims(
  kube: Kube,
  release: ReleaseName,
  { made, previous }: { made: Revision; previous: Revision },
  signal: AbortSignal,
  rollBack: () => Promise<unknown>,
): Promise<void> {
  const read = async ({ number }: Revision): Promise<Rendered[]> =>
    namesOf((await readReleaseObjects(kube, release, number, signal)).objects, release.namespace)
  const older = new Set((await read(previous)).map((object) => JSON.stringify(refOf(object))))
  const added = (await read(made)).filter((object) => !older.has(JSON.stringify(refOf(object))))
  const unmarked = [...(await holdersAmong(kube, added, signal))].filter(
    ([, live]) => !live.metadata.annotations?.[POLICY],
  )
  const mark = async (policy: string | null): Promise<void> => {
    for (const [object] of unmarked)
      await kube.patch(refOf(object), { metadata: { annotations: { [POLICY]: policy } } }, signal)
  }
  await mark('keep')
  await rollBack().finally(() => mark(null))
}

/** Undoes a first install. `helm uninstall` would delete its claims too, whatever they hold. */
export async function removeRelease(
  kube: Kube,
  release: ReleaseName,
  { made, withNamespace }: { made?: Revision; withNamespace: boolean },
  signal: AbortSignal,
): Promise<void> {
  const { namespace } = release
  if (made) {
    const { objects, hooks } = await readReleaseObjects(kube, release, made.number, signal)
    const all = namesOf(objects, namespace)
    const holders = await holdersAmong(kube, all, signal)
    const own = all.filter((object) => !holders.has(object) && object.metadata.annotations?.[POLICY] !== 'keep')
    // A hook that never started would wait for ever.
    const jobs = namesOf(hooks, namespace).filter(({ kind }) => kind === 'Job')
    const doomed = [...own, ...jobs]
      .reverse()
      .map(({ metadata: { name, namespace }, ...type }) => ({ ...type, metadata: { name, namespace } }))
    const { code = 0, stderr } = doomed.length > 0 ? await kube.manifests('delete', listOf(doomed), signal) : {}
    if (code !== 0) throw new Failure(`The objects of ${release.name} could not all be deleted.`, { output: stderr })
    await kube.delete(recordOf(release, made.number), signal)
  }
  if (!withNamespace) return
  const claims = await kube.get<{ items: LiveObject[] }>({ object: CLAIM, namespace }, signal)
  if (claims?.items.some(({ status }) => status?.phase !== 'Pending')) return
  await kube.delete({ object: `namespaces/${namespace}` }, signal, { wait: false })
}

import * as z from 'zod'
import { CONTROL_PLANE_ROLE } from '../../../cluster/kube/registered-node.js'
import type { LiveObject } from '../../../cluster/kube/workload-state.js'
import { fullImageName, isLatest, shortImageName } from '../../../inventory/image-name.js'

const text = z.string().nullish()
const containers = z.array(z.object({ name: text, image: text, imagePullPolicy: text })).nullish()
const podShape = z.object({
  containers,
  initContainers: containers,
  nodeName: text,
  tolerations: z.array(z.object({ key: text, effect: text })).nullish(),
})

interface Nested {
  spec?: Nested
  template?: Nested
  jobTemplate?: Nested
}

/** One container's use of a tagged image. */
export interface ImageUse {
  object: LiveObject
  container: string
  /** The full name. */
  image: string
  isAlwaysPulled: boolean
  /** The node that it is on, or is bound to. */
  nodeName?: string
  toleratesControlPlane: boolean
}

/** Takes objects of any kind, live or as a user wrote them. */
export function imageUses(objects: readonly unknown[]): ImageUse[] {
  return (objects as (LiveObject & { items?: unknown })[]).flatMap((object) => {
    if (Array.isArray(object?.items)) return imageUses(object.items)
    const outer = (object as Nested | null)?.spec
    const spec = outer?.jobTemplate?.spec ?? outer
    const { data: pod } = podShape.safeParse(spec?.template?.spec ?? spec)
    if (!pod) return []
    const toleratesControlPlane = (pod.tolerations ?? []).some(
      ({ key, effect }) =>
        (key || CONTROL_PLANE_ROLE) === CONTROL_PLANE_ROLE && (effect || 'NoSchedule') === 'NoSchedule',
    )
    return [...(pod.initContainers ?? []), ...(pod.containers ?? [])].flatMap(
      ({ name, image: typed, imagePullPolicy }) => {
        const image = fullImageName(typed ?? '')
        if (!image) return []
        const isAlwaysPulled = imagePullPolicy ? imagePullPolicy === 'Always' : isLatest(image)
        const nodeName = pod.nodeName ?? undefined
        return { object, container: name ?? '', image, isAlwaysPulled, nodeName, toleratesControlPlane }
      },
    )
  })
}

/** Not what only records an earlier revision, or has run to its end. */
export function isActive({ kind, spec, status }: LiveObject): boolean {
  if (kind === 'ReplicaSet') return spec?.replicas !== 0
  if (kind === 'Job') return !status?.conditions?.some(({ type }) => type === 'Complete' || type === 'Failed')
  return status?.phase !== 'Succeeded' && status?.phase !== 'Failed'
}

export function titleOf({ kind, metadata }: LiveObject): string {
  return `${kind} ${[metadata?.namespace, metadata?.name].filter(Boolean).join('/')}`
}

export function alwaysPulled({ object, container, image }: ImageUse): { message: string; fix: string } {
  const why = isLatest(image)
    ? 'its pull policy is Always, the default for the tag `latest`'
    : 'its pull policy is Always'
  return {
    message: `${titleOf(object)} pulls ${shortImageName(image)} from a registry in place of the loaded one: ${why}.`,
    fix: `Set \`imagePullPolicy: IfNotPresent\` on its container "${container}".`,
  }
}

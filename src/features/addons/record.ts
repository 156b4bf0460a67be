import { inKubeSystem, type Kube } from '../../cluster/kube/kube.js'
import type { RegisteredNode } from '../../cluster/kube/registered-node.js'
import { Failure } from '../../core/failure.js'
import { ResultKey } from '../../engine/step.js'
import { ADDON_NAMES, nameOfRecord, type AddonName } from '../../inventory/addon.js'
import type { AddonObject } from './addon.js'

const FORMAT = '1'

/** On every object that an add-on has made. */
export const OWNER_LABEL = 'k8s-bootstrap/addon'
/** On the control planes' Nodes, which every run lists anyway: without it there is no record to look for. */
export const HAS_ADDONS = 'k8s-bootstrap/addons'

/** What the cluster remembers of an add-on, so that any later release can take it out. */
export interface AddonRecord {
  name: AddonName
  title: string
  /** Their kinds and names alone. */
  objects: readonly AddonObject[]
  /** It has been seen to work since they were last applied. */
  isVerified?: boolean
}

export const RECORDS = new ResultKey<readonly AddonRecord[]>("the add-ons' records")

export function kindAndNameOf({ apiVersion, kind, metadata: { name, namespace } }: AddonObject): AddonObject {
  return { apiVersion, kind, metadata: { name, namespace } }
}

export function recordObject({ name, title, objects }: AddonRecord): AddonObject {
  return {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: nameOfRecord(name), namespace: 'kube-system' },
    data: { format: FORMAT, title, objects: JSON.stringify(objects.map(kindAndNameOf)) },
  }
}

export function setVerified(kube: Kube, name: AddonName, isVerified: boolean, signal: AbortSignal): Promise<void> {
  const data = { verified: isVerified ? 'true' : null }
  return kube.patch(inKubeSystem(`configmap/${nameOfRecord(name)}`), { data }, signal)
}

export const mayHaveAddons = (nodes: readonly RegisteredNode[]): boolean =>
  nodes.some(({ annotations }) => HAS_ADDONS in annotations)

export async function readAddonRecords(kube: Kube, signal: AbortSignal): Promise<AddonRecord[]> {
  type Stored = AddonObject & { data: { format: string; title: string; objects: string; verified?: string } }
  const all = inKubeSystem(ADDON_NAMES.map((name) => `configmap/${nameOfRecord(name)}`))
  const { items = [] } = (await kube.get<{ items: Stored[] }>(all, signal)) ?? {}
  return ADDON_NAMES.flatMap((name) => {
    const data = items.find(({ metadata }) => metadata.name === nameOfRecord(name))?.data
    if (!data) return []
    if (data.format !== FORMAT) {
      throw new Failure(
        `The record of the add-on ${name} has format ${data.format}, which this release does not know.`,
        {
          fix: 'Use the release that installed it, or a later one.',
        },
      )
    }
    return {
      name,
      title: data.title,
      isVerified: 'verified' in data,
      objects: JSON.parse(data.objects) as AddonObject[],
    }
  })
}

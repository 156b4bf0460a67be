import { buildLocalManifests } from '../../../cluster/manifests/load-manifests.js'
import { objectOf } from '../../../cluster/manifests/read-manifests.js'
import type { Addon, AddonContext, AddonObject } from '../addon.js'
import { CLASS_NAME, imagesOf, IS_DEFAULT, LOCAL_PATH, localPathObjects } from './local-path.js'
import { TRIAL_CLAIM, tryClaim } from './trial-claim.js'

const DEFAULT_MARKS = [IS_DEFAULT, 'storageclass.beta.kubernetes.io/is-default-class']

async function listClasses({ kube, signal }: AddonContext): Promise<AddonObject[]> {
  return (JSON.parse(await kube.raw('/apis/storage.k8s.io/v1/storageclasses', signal)) as { items: AddonObject[] })
    .items
}

/**
 * In the cluster, or in the local manifests that this run is about to apply.
 * One that a chart or a URL brings is noticed only by the next `up`.
 */
async function hasOtherDefault(context: AddonContext): Promise<boolean> {
  const manifests = (await context.cluster.shared(buildLocalManifests)).flat()
  const coming = manifests
    .filter(({ kind }) => kind === 'StorageClass')
    .map((manifest) => objectOf(manifest) as Partial<AddonObject>)
  return [...(await listClasses(context)), ...coming].some(
    ({ metadata }) =>
      metadata?.name !== CLASS_NAME && DEFAULT_MARKS.some((mark) => metadata?.annotations?.[mark] === 'true'),
  )
}

export const storage: Addon = {
  name: 'storage',
  title: ({ versions }) => `local-path ${versions.localPath ?? LOCAL_PATH.version}`,
  images: imagesOf,
  runsOnEveryNode: true,
  objects: async (context) => localPathObjects(context.cluster.inventory, !(await hasOtherDefault(context))),
  // A claim waits for its provisioner.
  isSlow: true,
  async verify(context, changed) {
    if (changed) await tryClaim(context)
  },
  async findFault(context) {
    const isThere = (await listClasses(context)).some(({ metadata }) => metadata.name === CLASS_NAME)
    return isThere ? undefined : `the StorageClass ${CLASS_NAME} is gone`
  },
  beforeRemoval: ({ kube, signal }) => kube.delete(TRIAL_CLAIM, signal, { wait: false }),
  leaves: 'the claims, the volumes and their data',
}

import { INSPECTED, type Cluster, type Stage } from '../../../cluster/cluster.js'
import { CONTROL_PLANE_ROLE } from '../../../cluster/kube/registered-node.js'
import { objectOf, readLocalManifests } from '../../../cluster/manifests/read-manifests.js'
import { taintsOf, type ClusterSpec } from '../../../cluster/spec.js'
import { BadInput, type Problem } from '../../../core/bad-input.js'
import { architectureOf, type Architecture } from '../../../host/facts.js'
import { isLatest, shortImageName } from '../../../inventory/image-name.js'
import type { Taint } from '../../../inventory/model.js'
import { plannedObjects } from '../prepare-application.js'
import { alwaysPulled, imageUses, type ImageUse } from './image-uses.js'
import { localImages, type LocalImages } from './local-images.js'

/** Refuses images that could not be read or run, before anything changes. It follows the login. */
export const checkImages: Stage = {
  isNeeded: ({ inventory }) => inventory.images.length > 0,
  async prepare(cluster) {
    const { fleet, allNew, request } = cluster
    const images = await localImages(cluster)
    refuseAlwaysPulled([...images.keys()], imageUses(await plannedObjects(cluster)))
    if (!allNew && request.command !== 'rebuild') return
    requireBuilds(
      images,
      workloadHosts(cluster).flatMap((name) => fleet.lifecycle?.architecturesOf(name) ?? []),
    )
  },
  async perform(cluster) {
    const { run } = cluster
    if (run.result !== 'ok') return false
    const inspected = workloadHosts(cluster).filter((name) => run.results.has(INSPECTED, name))
    const architectures = inspected.flatMap((name) => architectureOf(run.results.get(INSPECTED, name).facts) ?? [])
    requireBuilds(await localImages(cluster), architectures)
    return true
  },
}

/** What `validate` can tell with no image at hand, and nothing rendered. */
export function checkImageNames({ inventory, log }: Pick<Cluster, 'inventory' | 'log'>): void {
  const names = inventory.images.flatMap(({ name }) => name ?? [])
  if (names.length === 0) return
  const parts = inventory.kubernetes.manifests.flatMap((source) => ('path' in source ? readLocalManifests(source) : []))
  const uses = imageUses(parts.flatMap((part) => ('manifests' in part ? part.manifests.map(objectOf) : [])))
  refuseAlwaysPulled(names, uses)
  pullWarner({ log })(names, uses)
}

/** Says each thing once. A live workload fails no run, as a later step of the job may be about to correct it. */
export function pullWarner({
  log,
}: Pick<Cluster, 'log'>): (names: readonly string[], uses: readonly ImageUse[]) => void {
  const said = new Set<string>()
  return (names, uses) => {
    const pulled = uses.filter(
      ({ object, image, isAlwaysPulled }) =>
        isAlwaysPulled && names.includes(image) && !object.metadata?.ownerReferences,
    )
    const unseen = names.filter((name) => isLatest(name) && !uses.some(({ image }) => image === name))
    for (const { message, fix } of [...pulled.map(alwaysPulled), ...unseen.map(pulledByDefault)]) {
      if (!said.has(message)) log.warn(`${message} ${fix}`)
      said.add(message)
    }
  }
}

const pulledByDefault = (name: string): Problem => ({
  message: `Kubernetes pulls ${shortImageName(name)} from a registry in place of the loaded one, as it does for the tag \`latest\` or none.`,
  fix: 'Use another tag, or set `imagePullPolicy: IfNotPresent`.',
})

function refuseAlwaysPulled(names: readonly string[], uses: readonly ImageUse[]): void {
  const problems = uses.filter(({ image, isAlwaysPulled }) => isAlwaysPulled && names.includes(image)).map(alwaysPulled)
  if (problems.length > 0) throw new BadInput(problems.map((problem) => ({ key: 'images', ...problem })))
}

export const isReserved = (taints: readonly Taint[]): boolean =>
  taints.some(({ key, effect }) => key === CONTROL_PLANE_ROLE && effect !== 'PreferNoSchedule')

/** A worker's taints do not count, as it is there for the pods that tolerate them. */
export function workloadHosts(spec: ClusterSpec): string[] {
  return [...spec.members.values()]
    .filter(
      (member) =>
        member.roles.includes('worker') ||
        (member.roles.includes('control-plane') && !isReserved(taintsOf(member, spec))),
    )
    .map(({ name }) => name)
}

/** In a cluster of both architectures, an image may be meant for one. */
function requireBuilds(images: LocalImages, architectures: readonly Architecture[]): void {
  if (architectures.length === 0) return
  const platforms = [...new Set(architectures.map((architecture) => `linux/${architecture}`))]
  const problems = [...images]
    .filter(([, builds]) => builds.size > 0 && !platforms.some((platform) => builds.has(platform)))
    .map(([name, builds]): Problem => ({
      key: 'images',
      message: `${shortImageName(name)} is built for ${[...builds.keys()].join(', ')}, and the nodes are ${platforms.join(', ')}.`,
      fix: `Build or pull it with \`--platform ${platforms.join(',')}\`.`,
    }))
  if (problems.length > 0) throw new BadInput(problems)
}

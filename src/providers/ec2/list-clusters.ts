import { BadInput } from '../../core/bad-input.js'
import type { ListedCluster } from '../../report/outcome.js'
import type { ClusterList, ProviderRequest } from '../provider.js'
import { Ec2, type Ec2Options } from './api.js'
import { tieOf } from './cluster.js'
import { countKinds, describeCost, hourlyCost, type Billed } from './describe-cluster.js'
import { allOf, clusterNamesIn, expiryOf, findResources, isLive, type FoundResources } from './find-resources.js'
import { splitGenerations } from './generations.js'
import { findInstanceTypes } from './instance-types.js'
import { NO_REPOSITORY } from './open.js'
import { describeResources } from './remove-cluster.js'
import { ec2SettingsOf } from './spec.js'
import { FORMAT, TAG, writeTime, type Resource } from './tags.js'

/** Finds the repository's clusters in one region. It only reads. */
export async function listClusters(request: ProviderRequest, options: Ec2Options): Promise<ClusterList> {
  const { repository, signal } = request
  if (!repository) throw new BadInput(NO_REPOSITORY)
  const ec2 = await Ec2.open(ec2SettingsOf(request.inventory).region, request, options)
  const found = await findResources(ec2, { repository: repository.toLowerCase() }, signal)
  const everything = { ...found, instances: found.instances.filter(isLive) }
  const types = await findInstanceTypes(
    ec2,
    everything.instances.map(({ type }) => type),
    signal,
  )

  // No tag and no call that we may make gives the size of a disk.
  const billed = ({ instances }: FoundResources): Billed[] =>
    instances.flatMap(({ type: name, spot, state, publicAddress }) => {
      const type = types.get(name)
      return type
        ? { type, spot, diskGib: 0, stopped: state.startsWith('stop'), hasPublicAddress: !!publicAddress }
        : []
    })

  const clusters = clusterNamesIn(everything).map((name): ListedCluster => {
    const own = <Item extends Resource>(items: Item[]): Item[] => items.filter(({ tags }) => tags[TAG.cluster] === name)
    const all = { instances: own(everything.instances), groups: own(found.groups), snapshots: own(found.snapshots) }
    const cost = billed(all).reduce((sum, each) => sum + hourlyCost(each), 0)
    const strange = allOf(all).find(({ tags }) => tags[TAG.format] !== FORMAT)
    const { current, others } = splitGenerations(all)
    const { instances } = strange ? all : current
    const size = countKinds(
      instances.map(({ type, spot, state }) => ({ typeName: type, spot, stopped: state.startsWith('stop') })),
    )
    const common = { name, instances: instances.length, size, costPerHour: Number(cost.toFixed(3)) }
    if (strange)
      return {
        ...common,
        note: `Its tags are of format ${strange.tags[TAG.format] ?? 'none'}, which this release cannot read.`,
      }

    const expiresAt = expiryOf([...instances, ...current.groups]) ?? expiryOf(current.snapshots)
    const notes = [
      ...(expiresAt !== undefined && expiresAt <= Date.now() ? ['It has expired, and reap removes it.'] : []),
      ...(instances.length === 0 && allOf(current).length > 0 ? [`It has only ${describeResources(current)}.`] : []),
      ...others.map((other) => {
        const doing = other.isPending
          ? 'is building a second cluster, or left it'
          : 'is removing the old cluster, or left it'
        return `A rebuild ${doing}: ${describeResources(other)}.`
      }),
    ]
    return {
      ...common,
      expires: expiresAt === undefined ? undefined : writeTime(expiresAt),
      pullRequest: tieOf(current.groups[0], instances)?.pullRequest,
      note: notes.join(' ') || undefined,
    }
  })
  const cost = clusters.length > 0 && { 'Estimated cost': describeCost(billed(everything)) }
  return { clusters, details: { Repository: repository, Region: ec2.region, ...cost } }
}

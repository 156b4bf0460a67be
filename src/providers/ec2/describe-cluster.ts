import type { Ec2Cluster } from './cluster.js'
import { describeCost, type Billed } from './cost.js'
import { expiryOf } from './find-resources.js'
import { listEc2Members } from './members.js'
import { TAG, writeTime } from './tags.js'

/** With `planned`, as the cluster would be after `up`. */
export function describeCluster(cluster: Ec2Cluster, planned: boolean): Record<string, string> {
  const { ec2, census, settings, types } = cluster
  const toLaunch = planned ? listEc2Members(settings).filter(({ name }) => !census.instances.has(name)) : []
  const instances = [
    ...[...census.instances.values()].map(({ type, spot, publicAddress, tags }) => ({
      typeName: type,
      spot,
      hasPublicAddress: publicAddress !== undefined,
      diskGib: settings.pools.find((pool) => pool.name === tags[TAG.pool])?.diskGib ?? 0,
    })),
    ...toLaunch.map(({ pool: { types, spot, diskGib } }) => ({
      typeName: types[0]!,
      spot,
      hasPublicAddress: settings.connect === 'public',
      diskGib,
    })),
  ]
  if (instances.length === 0) return { Region: ec2.region }

  const kinds = instances.map(({ typeName, spot }) => `${spot ? 'spot ' : ''}${typeName}`)
  const billed = instances.map((each) => ({ ...each, type: types.get(each.typeName) }))
  const expiresAt = planned ? cluster.expiresAt : expiryOf(census.resources)
  return {
    Region: ec2.region,
    Instances: [...new Set(kinds)]
      .map((kind) => `${kinds.filter((each) => each === kind).length} × ${kind}`)
      .join(', '),
    Expires: writeTime(expiresAt ?? Infinity),
    ...(billed.every((each) => each.type) ? { 'Estimated cost': describeCost(billed as Billed[]) } : {}),
  }
}

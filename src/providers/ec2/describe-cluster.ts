import { listNames } from '../../inventory/host-pattern.js'
import type { Ec2Cluster } from './cluster.js'
import { describeCost, type Billed } from './cost.js'
import { isLive } from './find-resources.js'
import { listEc2Members } from './members.js'
import { readTime, TAG, writeTime } from './tags.js'

/** With `planned`, as the cluster would be after `up`. */
export function describeCluster(cluster: Ec2Cluster, planned: boolean): Record<string, string> {
  const { ec2, census, settings, types } = cluster
  const toLaunch = planned ? listEc2Members(settings).filter(({ name }) => !census.instances.has(name)) : []
  const live = [...census.instances].filter(([, instance]) => isLive(instance))
  const instances = [
    ...live.map(([, { type, spot, state, publicAddress, tags }]) => ({
      stopped: state.startsWith('stop'),
      typeName: type,
      spot,
      hasPublicAddress: publicAddress !== undefined,
      diskGib: settings.pools.find((pool) => pool.name === tags[TAG.pool])?.diskGib ?? 0,
    })),
    ...toLaunch.map(({ pool: { types, spot, diskGib } }) => ({
      stopped: false,
      typeName: types[0]!,
      spot,
      hasPublicAddress: settings.connect === 'public',
      diskGib,
    })),
  ]
  if (instances.length === 0) return { Region: ec2.region }

  const kinds = instances.map(
    ({ typeName, spot, stopped }) => `${stopped ? 'stopped ' : ''}${spot ? 'spot ' : ''}${typeName}`,
  )
  const billed = instances.map((each) => ({ ...each, type: types.get(each.typeName) }))
  const expiries = new Map(live.map(([name, { tags }]) => [name, readTime(tags[TAG.expires])]))
  return {
    Region: ec2.region,
    Instances: [...new Set(kinds)]
      .map((kind) => `${kinds.filter((each) => each === kind).length} × ${kind}`)
      .join(', '),
    Expires: planned ? writeTime(cluster.expiresAt) : describeExpiries(expiries),
    ...(billed.every((each) => each.type) ? { 'Estimated cost': describeCost(billed as Billed[]) } : {}),
  }
}

/** They differ when an `up` did not reach every host. The earliest comes first. */
function describeExpiries(expiries: ReadonlyMap<string, number>): string {
  const times = [...new Set(expiries.values())].sort((a, b) => a - b)
  if (times.length === 1) return writeTime(times[0]!)
  const namesAt = (time: number): string[] => [...expiries].flatMap(([name, at]) => (at === time ? name : []))
  return times.map((time) => `${writeTime(time)} (${listNames(namesAt(time), 3)})`).join(', ')
}

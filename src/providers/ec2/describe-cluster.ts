import { listNames } from '../../inventory/host-pattern.js'
import type { Ec2Cluster } from './cluster.js'
import { describeCost, type Billed } from './cost.js'
import { clusterNamesIn, findInstances, findResources, isLive } from './find-resources.js'
import { readTime, TAG, writeTime } from './tags.js'

const NAMES_SHOWN = 30

/** In a plan, as the cluster would be after `up`. */
export function describeCluster(cluster: Ec2Cluster): Record<string, string> {
  const { ec2, resources, settings, types } = cluster
  const planned = cluster.request.intent === 'plan'
  const toLaunch = planned ? settings.members.filter(({ name }) => !resources.instances.has(name)) : []
  const live = [...resources.instances].filter(([, instance]) => isLive(instance))
  const instances = live.map(([, { type, spot, state, publicAddress, tags }]) => ({
    stopped: state.startsWith('stop'),
    typeName: type,
    spot,
    hasPublicAddress: publicAddress !== undefined,
    diskGib: settings.pools.find((pool) => pool.name === tags[TAG.pool])?.diskGib ?? 0,
  }))
  for (const { types, spot, diskGib } of toLaunch.map(({ pool }) => pool)) {
    instances.push({
      stopped: false,
      typeName: types[0]!,
      spot,
      hasPublicAddress: settings.connect === 'public',
      diskGib,
    })
  }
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

export async function describeClusterAnew(cluster: Ec2Cluster): Promise<Record<string, string>> {
  const { ec2, id, resources } = cluster
  const signal = AbortSignal.timeout(ec2.pace.requestMs / 4)
  const latest = resources.instances.size > 0 ? await findInstances(ec2, id, signal).catch(() => []) : []
  for (const instance of resources.instances.values()) {
    instance.state = latest.find((each) => each.id === instance.id)?.state ?? instance.state
  }
  return describeCluster(cluster)
}

/** For someone who asked for a cluster that is not there. */
export async function describeClusters({ ec2, id: { repository } }: Ec2Cluster, signal: AbortSignal): Promise<string> {
  const names = clusterNamesIn(await findResources(ec2, { repository }, signal))
  const which = names.length > 0 ? `these clusters: ${listNames(names, NAMES_SHOWN)}` : 'no cluster'
  return `In ${ec2.region}, ${repository} has ${which}.`
}

/** The hosts' expiries differ when an `up` did not reach every host. The earliest comes first. */
function describeExpiries(expiries: ReadonlyMap<string, number>): string {
  const times = [...new Set(expiries.values())].sort((a, b) => a - b)
  if (times.length === 1) return writeTime(times[0]!)
  const namesAt = (time: number): string[] => [...expiries].flatMap(([name, at]) => (at === time ? name : []))
  return times.map((time) => `${writeTime(time)} (${listNames(namesAt(time), 3)})`).join(', ')
}

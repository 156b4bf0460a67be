import { listNames } from '../../inventory/host-pattern.js'
import type { Ec2 } from './api.js'
import { findResources, allOf, type Resources } from './find-resources.js'
import { TAG } from './tags.js'

const NAMES_SHOWN = 30

export function clusterNamesIn(resources: Resources): string[] {
  return [...new Set(allOf(resources).flatMap(({ tags }) => tags[TAG.cluster] || []))].sort()
}

/** For someone who asked for a cluster that is not there. */
export async function describeClusters(ec2: Ec2, repository: string, signal: AbortSignal): Promise<string> {
  const names = clusterNamesIn(await findResources(ec2, { repository }, signal))
  const which = names.length > 0 ? `these clusters: ${listNames(names, NAMES_SHOWN)}` : 'no cluster'
  return `In ${ec2.region}, ${repository} has ${which}.`
}

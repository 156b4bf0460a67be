import type { InstanceQuery } from '../../inventory/source-text.js'
import { Ec2 } from './api.js'
import { listInstances } from './find-resources.js'

/** For an aws_ec2 inventory. The instances become existing hosts, which nothing of ours terminates. */
export async function discoverInstances(query: InstanceQuery, signal: AbortSignal): Promise<object[]> {
  const ec2 = await Ec2.open({ region: query.region, client: { profile: query.profile } })
  return listInstances(ec2, query.filters, signal)
}

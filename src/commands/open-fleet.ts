import { existingFleet } from '../providers/existing-hosts.js'
import type { Fleet } from '../providers/fleet.js'
import { createConnector } from '../remote/connector.js'
import { readCredentials } from '../providers/credentials.js'
import type { Job } from './job.js'

const DEFAULT_CLUSTER_NAME = 'default'

/** Finds the inventory's hosts through their provider. It changes nothing. */
export async function openFleet(job: Job): Promise<Fleet> {
  const { request, inventory, front } = job
  const { source } = inventory
  // The AWS SDK is half of the program, so only EC2 pays for loading it.
  if (source.kind === 'ec2') return (await import('../providers/ec2/open.js')).openEc2(job, source.ec2)
  const logins = source.hosts.map(({ login }) => login)
  const connector = createConnector(readCredentials(request, logins, front), front.log)
  job.closeAtEnd(connector)
  const fleet = existingFleet(inventory.name ?? DEFAULT_CLUSTER_NAME, source.hosts, connector)
  job.report({ clusterName: fleet.clusterName })
  return fleet
}

import { BadInput } from '../core/bad-input.js'
import { existingFleet } from '../providers/existing-hosts.js'
import type { Fleet } from '../providers/fleet.js'
import { createConnector } from '../remote/connector.js'
import { readCredentials } from './credentials.js'
import type { Job } from './job.js'

export const DEFAULT_CLUSTER_NAME = 'default'

/** Finds the inventory's hosts through their provider. It changes nothing. */
export async function openFleet(job: Job): Promise<Fleet> {
  const { request, inventory, front } = job
  const { source } = inventory
  if (source.kind === 'ec2') throw new BadInput({ key: 'ec2', message: 'It is not a key of this release.' })
  const logins = source.hosts.map(({ login }) => login)
  const connector = createConnector(readCredentials(request, logins, front), front.log)
  job.closeAtEnd(connector)
  const fleet = existingFleet(inventory.name ?? DEFAULT_CLUSTER_NAME, source.hosts, connector)
  job.report({ clusterName: fleet.clusterName })
  return Promise.resolve(fleet)
}

import { providerRequestOf } from '../cluster/execution.js'
import { BadInput } from '../core/bad-input.js'
import { providerOf } from '../providers/registry.js'
import { countOf } from '../report/wording.js'
import { defineCustomCommand } from './command.js'

export const listCommand = defineCustomCommand({
  about: "Lists the repository's EC2 clusters.",
  more: 'It shows the name, size, expiry, pull request and hourly cost of each one in the region.',
  purpose: 'inspect',
  examples: ['--repository acme/shop'],
  hasNoCluster: true,
  inventory: 'optional',
  async run(execution) {
    const { inventory, request, log, report } = execution
    const provider = providerOf(inventory)
    if (!provider.list) {
      const message = 'list is for EC2, and takes only the region from a spec.'
      throw new BadInput({ key: 'inventory', message, fix: 'Leave it out. For hosts that you brought, use `status`.' })
    }
    if (request.clusterName) log.warn('list does not use `cluster-name`. For one cluster, use `status`.')
    const listing = await provider.list(providerRequestOf(execution))
    report({ ...listing, verdict: `found ${countOf(listing.clusters.length, 'cluster')}` })
  },
})

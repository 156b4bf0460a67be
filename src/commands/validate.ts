import { checkImageNames } from '../features/deploy/images/check-images.js'
import { renderLocally } from '../features/deploy/prepare-application.js'
import { requireFittingEtcd } from '../inventory/etcd-version.js'
import { providerOf } from '../providers/registry.js'
import { checkUserFiles } from './check-user-files.js'
import { defineCustomCommand } from './command.js'
import { asBoolean, type Input } from './input.js'
import { limit } from './options.js'
import { limitedTo } from './procedure.js'

const showVars: Input<boolean | undefined> = {
  name: 'show-vars',
  about: "Show each host's variables, except secrets.",
  only: 'cli',
  isSwitch: true,
  read: asBoolean,
}

export const validate = defineCustomCommand({
  about: 'Checks the inventory, without logging in.',
  more: 'It reports every mistake at once, or lists the hosts.',
  purpose: 'inspect',
  examples: ['cluster.yml', 'hosts.ini --show-vars --json'],
  pulls: true,
  hasNoCluster: true,
  options: { limit, showVars },
  async run(execution, options) {
    const { inventory, log, report } = execution
    const { hosts } = inventory
    checkUserFiles({ inventory, hosts }, { withPatch: true })
    requireFittingEtcd(inventory)
    checkImageNames(execution)
    await renderLocally(execution)
    for (const warning of providerOf(inventory).warnings?.(inventory) ?? []) log.warn(warning)
    const names = limitedTo(options, inventory, hosts)
    const selected = names && new Set(names)
    const resolvedHosts = hosts
      .filter(({ name }) => selected?.has(name) ?? true)
      .map(({ name, login: { address = null, port, user }, roles, groups, vars, secretVars = [] }) => ({
        ...{ name, address, port, user, roles, groups },
        // Masking would leave the short ones.
        vars: options.showVars
          ? { ...vars, ...Object.fromEntries(secretVars.map((name) => [name, '***'])) }
          : undefined,
      }))
    report({ clusterName: inventory.name, resolvedHosts })
  },
})

import { applyPatch } from '../features/patch/patch-steps.js'
import { planPatch } from '../features/patch/plan-patch.js'
import { hostsToPatch, patchSettingsOf, patchTasksOf } from '../features/patch/plan.js'
import { preflightHost } from '../features/patch/preflight-host.js'
import { hostsForTasks } from '../tasks/place-tasks.js'
import { defineCommand } from './command.js'
import { limit } from './options.js'

export const patch = defineCommand({
  about: 'Patches every host, or none.',
  more: "It applies the inventory's patch section, and needs no cluster.",
  purpose: 'change',
  examples: ['cluster.yml', 'cluster.yml --limit worker-1'],
  options: { limit },
  hasNoTimeLimit: true,
  machines: 'use',
  locks: true,
  requires: [patchSettingsOf],
  select: hostsToPatch,
  // The others are needed only to ask the cluster, to keep other runs off it, and for delegated tasks.
  login(spec) {
    const { selected, controlPlanes, hosts } = spec
    const { delegates } = hostsForTasks(spec, patchTasksOf(patchSettingsOf(spec.inventory)), selected)
    const needed = [...selected, ...controlPlanes, ...delegates]
    return selected.length > 0 ? hosts.map(({ name }) => name).filter((name) => needed.includes(name)) : undefined
  },
  ifUnreachable: (host, { selected }) => (selected.includes(host) ? 'stop-run' : 'tolerate'),
  prepare({ selected, report, log }) {
    report({ hosts: selected })
    if (selected.length === 0) log.warn('The patch is for no host, so there is nothing to do.')
  },
  steps: (_, { selected }) => (selected.length > 0 ? [preflightHost, planPatch, applyPatch] : []),
})

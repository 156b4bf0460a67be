import type { ClusterSpec } from '../cluster/spec.js'
import { RUNNER } from '../engine/step.js'
import { readyTasks } from '../tasks/phases.js'
import { hostsForTasks, type TaskLogins } from '../tasks/place-tasks.js'
import { defineCommand } from './command.js'
import { limit } from './options.js'

const hostsOf = (spec: ClusterSpec): TaskLogins => hostsForTasks(spec, spec.inventory.tasks.ready, spec.selected)

export const runTasks = defineCommand({
  about: "Runs the inventory's `ready` tasks.",
  more: 'It needs no cluster.',
  purpose: 'change',
  examples: ['cluster.yml --limit worker-1'],
  options: { limit },
  machines: 'use',
  locks: true,
  inspects: false,
  login(spec) {
    const { targets, delegates } = hostsOf(spec)
    return [...targets, ...delegates]
  },
  // Nothing here can be undone, so a host that fails drops out and the others go on.
  onFailure: (host) => (host === RUNNER ? 'stop-run' : 'stop-host'),
  prepare(cluster) {
    const { targets } = cluster.shared(hostsOf)
    cluster.report({ hosts: targets })
    if (targets.length === 0) cluster.log.warn('No `ready` task is for any of the hosts, so there is nothing to run.')
  },
  ifUnreachable: (host, cluster) => (cluster.shared(hostsOf).delegates.includes(host) ? 'tolerate' : 'stop-host'),
  steps: () => [readyTasks],
})

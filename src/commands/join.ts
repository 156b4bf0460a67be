import type { Cluster } from '../cluster/cluster.js'
import { preflight } from '../cluster/preflight/preflight.js'
import { isControlPlane } from '../cluster/spec.js'
import { workerSteps } from '../features/addons/addon-steps.js'
import { startApiFailover } from '../features/install/api-failover.js'
import { installNodes } from '../features/install/install-nodes.js'
import { pullImages } from '../features/install/pull-images.js'
import { adoptSettings, refuseWhatNeedsAnAdmin } from '../features/join/check-join-inventory.js'
import { decodeJoinData, type JoinData } from '../features/join/join-data.js'
import {
  awaitOwnNode,
  joinWithData,
  labelOwnNode,
  readJoinData,
  reportLeftNodes,
} from '../features/join/join-with-data.js'
import { tasksAt } from '../tasks/phases.js'
import { checkUserFiles } from './check-user-files.js'
import { defineCustomCommand } from './command.js'
import type { Input } from './input.js'
import { encryptionKey, limit } from './options.js'
import { performProcedure, type Procedure } from './procedure.js'

const joinData: Input<string | undefined> = {
  name: 'join-data',
  about: 'The output of that name.',
  more: 'On the command line, `up` prints it with --json.',
  secret: true,
  read: (text) => text,
}

export const joinCommand = defineCustomCommand({
  about: 'Joins workers, with no login to a control plane.',
  more: 'It needs `join-data`, which `up` gives as an output.',
  purpose: 'build',
  examples: ['workers.yml'],
  pulls: true,
  hasNoCluster: true,
  options: { limit, joinData, encryptionKey },
  run(execution, { limit, joinData, encryptionKey }) {
    const data = decodeJoinData(joinData, encryptionKey, Date.now())
    for (const secret of [data.token, data.token.slice(7)]) execution.log.mask(secret)
    const inventory = adoptSettings(data, execution.inventory)
    return performProcedure(joining, { ...execution, inventory }, { limit, data })
  },
})

const joining: Procedure<{ limit?: string; data: JoinData }> = {
  machines: 'use',
  locks: true,
  // Hosts with no role are there for tasks.
  select: ({ hosts }) =>
    hosts
      .filter((host) => host.roles.length === 0 || (host.roles.includes('worker') && !isControlPlane(host)))
      .map(({ name }) => name),
  login: ({ targets }) => targets,
  onFailure: (_, { request }) => (request.onFailure === 'keep' ? 'stop-host' : 'stop-run'),
  prepare(cluster) {
    checkUserFiles(cluster)
    refuseWhatNeedsAnAdmin(cluster)
  },
  steps: ({ data }) => [
    readJoinData(data),
    tasksAt('start', readJoinData(data)),
    preflight,
    ...installNodes,
    (cluster: Cluster) => startApiFailover(cluster, { controlPlanes: data.controlPlaneAddresses }),
    tasksAt('installed'),
    joinWithData(data),
    labelOwnNode,
    tasksAt('joined'),
    awaitOwnNode,
    ...workerSteps({ runtime: pullImages, joined: labelOwnNode }),
    tasksAt('ready'),
  ],
  finish: reportLeftNodes,
}

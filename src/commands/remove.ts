import { findCluster } from '../cluster/find-cluster.js'
import { announceAddresses } from '../features/addons/load-balancer/announce-addresses.js'
import { dropSavedCa } from '../features/install/keep-ca/saved-ca.js'
import {
  changesApiAddresses,
  planRemoval,
  refuseEmptyOrWhole,
  stayingControlPlanes,
} from '../features/remove/plan-removal.js'
import { forgetControlPlanes, removeNodes } from '../features/remove/remove-nodes.js'
import { requireControlPlane } from '../inventory/check-hosts.js'
import { defineCommand } from './command.js'
import { required } from './input.js'
import { limit } from './options.js'

export const remove = defineCommand({
  about: 'Drains and removes nodes, even dead ones.',
  more: "It refuses to break etcd's quorum.",
  purpose: 'build',
  examples: ['cluster.yml --limit worker-2'],
  options: { limit: required(limit, 'Name the hosts to remove.') },
  machines: 'use',
  locks: true,
  requires: [requireControlPlane],
  login: (spec) =>
    changesApiAddresses(spec) ? [...spec.members.keys()] : [...stayingControlPlanes(spec), ...spec.targets],
  ifUnreachable: () => 'tolerate',
  prepare: refuseEmptyOrWhole,
  steps: () => [
    (cluster) => findCluster(cluster, stayingControlPlanes(cluster)),
    planRemoval,
    removeNodes,
    forgetControlPlanes,
    announceAddresses,
    dropSavedCa,
  ],
})

import { Unreachable } from '../core/failure.js'
import { openDownloads } from '../downloads/downloads.js'
import { Run } from '../engine/run.js'
import { makeStep, type Step } from '../engine/step.js'
import type { Machine } from '../providers/fleet.js'
import type { Cluster } from './cluster.js'
import type { Execution } from './execution.js'
import { inspectHosts } from './inspect-host.js'
import { lockHosts } from './lock-hosts.js'
import type { ClusterSpec } from './spec.js'

export interface ClusterParts extends Pick<Cluster, 'fleet' | 'loginHosts' | 'onFailure' | 'openTunnel' | 'close'> {
  spec: ClusterSpec
  /** There was a cluster of this name before the command, which a `rebuild` has removed. */
  existedBefore: boolean
}

export function openCluster(execution: Execution, parts: ClusterParts): Cluster {
  const { run, request, front, log } = execution
  const { spec, fleet, loginHosts, onFailure, openTunnel, close } = parts
  const connections: Step<Machine>[] = []
  const reachedLater = new Map<string, Machine>()
  const made = new Map<unknown, unknown>()

  const cluster: Cluster = {
    ...execution,
    ...spec,
    ...{ fleet, loginHosts, onFailure, openTunnel, close, connections },
    downloads: openDownloads(spec.inventory),

    beforeCreating() {
      // `cleanup` never touches a cluster that was there before the step.
      if (!parts.existedBefore)
        front.beforeCreating?.({ clusterName: spec.name, nameIsGenerated: fleet.nameIsGenerated })
    },

    perform(steps, policy = onFailure) {
      const made = steps.map((step) => (typeof step === 'function' ? makeStep(step, cluster) : step))
      return run.perform(made, policy)
    },

    loginSteps(hosts, { lock, launch = false, inspect, ifUnreachable = () => 'stop-run' }) {
      const { steps, connect } = fleet.access(hosts, { launch, onFailure: ifUnreachable })
      connections.push(connect)
      // No other run can know of machines that this one has just made.
      const areNew = launch && spec.allNew
      const locking = lock ? [lockHosts(connect, request.runLabel, areNew)] : []
      return [...steps, ...locking, ...(inspect ? [inspectHosts(connect, areNew ? [] : locking, log)] : [])]
    },

    async machine(name, signal) {
      const connect = connections.find((step) => run.results.has(step, name))
      const known = connect ? run.results.get(connect, name) : reachedLater.get(name)
      if (known) return known
      if (!spec.hosts.some((host) => host.name === name)) throw new Unreachable('It is not in the inventory.')
      const access = fleet.access([name], { launch: false })
      const unlogged = new Run({ signal, observer: () => {} })
      await unlogged.perform(access.steps)
      signal.throwIfAborted()
      const failure = unlogged.rows.find((row) => row.failure)?.failure
      if (failure) throw failure
      const machine = unlogged.results.get(access.connect, name)
      reachedLater.set(name, machine)
      return machine
    },

    hostOf: async (name, signal) => (await cluster.machine(name, signal)).host,

    shared<Value>(make: (cluster: Cluster) => Value): Value {
      if (!made.has(make)) made.set(make, make(cluster))
      return made.get(make) as Value
    },

    branch: (signal) => openCluster({ ...execution, signal, run: run.branch({ signal }) }, parts),
  }
  return cluster
}

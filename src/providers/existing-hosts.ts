import { Unreachable } from '../core/failure.js'
import { done, type Step } from '../engine/step.js'
import type { ExistingHost } from '../inventory/model.js'
import type { Connector } from '../remote/host.js'
import type { Fleet, Machine } from './fleet.js'

/** Hosts that the user brought. They are only ever logged in to. */
export function existingFleet(clusterName: string, hosts: readonly ExistingHost[], connector: Connector): Fleet {
  const byName = new Map(hosts.map((host) => [host.name, host]))
  return {
    clusterName,
    members: hosts,
    isMissing: () => false,
    describe: () => ({}),
    access(names, { onFailure }) {
      const connect: Step<Machine> = {
        name: 'Connect',
        hosts: names,
        onFailure,
        async check({ host: name, signal }) {
          const { login, loginProblem, nodeAddress } = byName.get(name) as ExistingHost
          if (loginProblem) throw new Unreachable(loginProblem)
          const host = await connector.connect(login, { signal })
          return done({ host, login, nodeAddress, labels: {} })
        },
      }
      return { steps: [connect], connect }
    },
  }
}

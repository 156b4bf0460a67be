import { Unreachable } from '../core/failure.js'
import { done, type Step } from '../engine/step.js'
import type { ExistingHost } from '../inventory/model.js'
import type { SshLogin } from '../remote/host.js'
import { readCredentials } from './credentials.js'
import type { Fleet, Machine } from './fleet.js'
import type { FleetRequest, Provider } from './provider.js'

/** Hosts that the user brought. They are only ever logged in to. */
export const existingHosts: Provider = {
  name: 'hosts',
  makesMachines: false,
  open: (request) => Promise.resolve(request).then(existingFleet),
}

/** Private addresses repeat behind different bastions. */
function placeOf({ address, port, proxyCommand, command, bastion }: SshLogin): string {
  return [address, port, proxyCommand, command?.configFile, bastion && placeOf(bastion)].join(' ')
}

function existingFleet(request: FleetRequest): Fleet {
  const hosts = request.inventory.hosts as readonly ExistingHost[]
  const byName = new Map(hosts.map((host) => [host.name, host]))
  const logins = hosts.map(({ login }) => login)
  const connector = request.createConnector(readCredentials(request.login, logins, request), request.log)
  return {
    clusterName: request.inventory.name ?? 'default',
    nameIsGenerated: false,
    places: hosts.filter(({ roles }) => roles.includes('control-plane')).map(({ login }) => placeOf(login)),
    members: hosts,
    isMissing: () => false,
    describe: () => ({}),
    close: () => connector.close(),
    routeTo(name) {
      const { login, loginProblem } = byName.get(name) as ExistingHost
      if (loginProblem) return undefined
      return login.connection === 'local' ? 'local' : connector.routeOf(login)
    },
    access(names, { onFailure }) {
      const connect: Step<Machine> = {
        name: 'Connect',
        hosts: names,
        onFailure,
        async check({ host: name, signal }) {
          const { login, loginProblem, nodeAddress } = byName.get(name) as ExistingHost
          if (loginProblem) throw new Unreachable(loginProblem)
          const host = await connector.connect(login, { signal })
          return done({ host, login, nodeAddress, hasProviderFirewall: false, labels: {} })
        },
      }
      return { steps: [connect], connect }
    },
  }
}

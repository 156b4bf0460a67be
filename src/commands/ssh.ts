import type { Cluster } from '../cluster/cluster.js'
import type { Execution } from '../cluster/execution.js'
import { BadInput } from '../core/bad-input.js'
import { didYouMean } from '../core/near-miss.js'
import { done, type Step } from '../engine/step.js'
import { listNames } from '../inventory/host-pattern.js'
import type { Member } from '../inventory/model.js'
import { lookUpIdentity } from '../tasks/task-environment.js'
import { defineCustomCommand } from './command.js'
import { asBoolean, type Input } from './input.js'
import { performProcedure } from './procedure.js'

const tty: Input<boolean | undefined> = {
  name: 'tty',
  about: 'Give the remote command a terminal.',
  only: 'cli',
  isSwitch: true,
  read: asBoolean,
}

const VISIT = { machines: 'use', locks: false, inspects: false } as const

export const ssh = defineCustomCommand({
  about: 'Opens a shell on a host, or runs a command.',
  more: 'It logs in as the login user. An inventory before the host must end in .yml, .yaml, .ini or .json, or have a slash, as in ./hosts. Flags after the start of COMMAND are its own.',
  purpose: 'access',
  examples: [
    'cluster.yml worker-1',
    'cluster.yml worker-1 sudo journalctl -u kubelet',
    '--cluster-name staging --repository acme/shop --tty worker-1 top',
  ],
  operands: 'HOST [COMMAND]',
  options: { tty },
  inventory: 'optional-if-named',
  hasNoTimeLimit: true,
  async run(execution) {
    const { front, run, signal } = execution
    const { session } = front
    if (!session) {
      const fix = 'Run ssh -F with the output ssh-config of `up` or `status`.'
      throw new BadInput({ key: 'command', message: 'ssh is for the command line.', fix })
    }
    const name = await inventoryNameOf(session.hostName, execution)
    if (run.result !== 'ok') return
    // The user may have come to repair sudo, and sshd may allow just one session.
    const createConnector: typeof front.createConnector = (credentials, log) =>
      front.createConnector(credentials, log, { needsRoot: false })
    const cluster = await performProcedure(
      { ...VISIT, login: ({ hosts }) => [requireHost(name, hosts)], steps: () => [] },
      { ...execution, front: { ...front, createConnector } },
      {},
    )
    if (run.result === 'ok') await session.attach(await cluster.hostOf(name, signal), signal)
  },
})

/** Only the hosts themselves know the Node names that the inventory does not give. */
async function inventoryNameOf(typed: string, execution: Execution): Promise<string> {
  const { hosts } = execution.inventory
  const listed =
    hosts.find(({ name }) => name === typed) ??
    hosts.find(({ nodeName }) => nodeName === typed) ??
    theOne(
      typed,
      hosts.filter(({ login }) => login.address === typed),
    )
  const unnamed = hosts.filter(({ roles, nodeName }) => roles.length > 0 && !nodeName)
  if (listed || unnamed.length === 0) return listed?.name ?? typed

  const readNodeName = (cluster: Cluster): Step<string> => ({
    name: "Read the Node's name",
    hosts: cluster.loginHosts,
    async check({ host, signal }) {
      const { name } = await lookUpIdentity(cluster.members.get(host)!, await cluster.machine(host, signal), signal)
      return done(name)
    },
  })
  const login = (): string[] => unnamed.map(({ name }) => name)
  const steps = (): (typeof readNodeName)[] => [readNodeName]
  const cluster = await performProcedure({ ...VISIT, login, steps, onFailure: () => 'tolerate' }, execution, {})
  await cluster.close()
  const nodeNames = cluster.run.results.byHost(readNodeName)
  return (
    theOne(
      typed,
      unnamed.filter(({ name }) => nodeNames.get(name) === typed),
    )?.name ?? typed
  )
}

function theOne(typed: string, hosts: readonly Member[]): Member | undefined {
  if (hosts.length < 2) return hosts[0]
  const names = listNames(hosts.map(({ name }) => name))
  throw new BadInput({ message: `Several hosts go by ${typed}.`, fix: `Use the inventory's name: ${names}.` })
}

function requireHost(name: string, hosts: readonly Member[]): string {
  const names = hosts.map((host) => host.name)
  if (names.includes(name)) return name
  const fix = didYouMean(name, names) ?? `Use one of ${listNames(names)}.`
  throw new BadInput({ message: `No host of the inventory, and no Node that answers, is named "${name}".`, fix })
}

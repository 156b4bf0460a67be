import { readFileSync, writeFileSync } from 'node:fs'
import { symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { startGateway, type Gateway } from './gateway.js'
import { installSshKeys, writeIdentity } from './host-disk.js'
import { LabHost } from './host.js'
import { Mirror } from './mirror.js'
import { outputOf, type ProcessOptions, type Result, type Running } from './process.js'
import { startAction, startCli, type ActionInputs, type CliOptions, type ProductOptions } from './product.js'
import { lockInCache } from './setup/cache.js'
import { HOST_SUITE, type HostSuite } from './setup/debian.js'
import { KUBERNETES } from './setup/kubernetes-site.js'
import { prepare, type Prepared } from './setup/prepare.js'
import { baseRoot } from './setup/root-fs.js'

export { GATEWAY } from './gateway.js'
export type { LabHost } from './host.js'
export { until } from './process.js'
export { condaTool } from './setup/conda.js'
export { KUBERNETES, OLDER_KUBERNETES } from './setup/kubernetes-site.js'
export { machinePackages } from './setup/machine.js'
export { debianLayer } from './setup/root-fs.js'

export interface LabOptions {
  /** Kubernetes will run here: waits until no other lab on this machine has a cluster. */
  cluster?: boolean
  /** The releases to serve. `versions` names the first, so for an upgrade put `OLDER_KUBERNETES` there. */
  kubernetes?: string[]
  /** More DNS names, with their addresses. The mirror's certificate covers them. */
  names?: Record<string, string>
}

export interface HostOptions {
  name: string
  /** In 10.77.0.0/16. By default the first free one from 10.77.0.11. */
  address?: string
  /** Debian 12 by default. `trixie` is Debian 13, with systemd-networkd, systemd-resolved, udev and sudo-rs. */
  suite?: HostSuite
  /** Folders that lie over the base system, topmost first; see `debianLayer`. */
  layers?: string[]
  /** False leaves the host with no host key and no authorized key, for cloud-init to supply. */
  sshKeys?: boolean
  /**
   * Runs before the first boot. Files written under `disk` lie over the layers. Use `usr/lib` and `usr/bin`, as `lib`
   * and `bin` are links.
   */
  prepare?: (disk: string) => unknown
  /** False leaves the host off until `powerOn`. */
  start?: boolean
}

export class Lab {
  readonly hosts: LabHost[] = []
  readonly mirror: Mirror
  /** The runner's working directory. */
  readonly workspace: string
  /** Paths of the login key, of a known_hosts file that follows `hosts`, and of the authority that hosts trust. */
  readonly keyFile: string
  readonly knownHostsFile: string
  readonly caFile: string
  /** What a spec must say to use the releases that this lab serves. */
  readonly versions: { kubernetes: { version: string }; versions: Prepared['versions'] }

  constructor(
    readonly gateway: Gateway,
    private readonly prepared: Prepared,
    kubernetes: string,
    /** Removes the lab and all that runs in it. */
    readonly stop: () => Promise<void>,
  ) {
    this.mirror = new Mirror(gateway)
    this.workspace = gateway.workspace
    this.keyFile = join(prepared.secrets, 'key')
    this.caFile = join(prepared.secrets, 'ca.crt')
    this.knownHostsFile = join(gateway.dir, 'known_hosts')
    this.versions = { kubernetes: { version: kubernetes }, versions: prepared.versions }
    this.#saveKnownHosts()
  }

  get key(): string {
    return readFileSync(this.keyFile, 'utf8')
  }

  get knownHosts(): string {
    return this.hosts.map(({ knownHostsLine }) => knownHostsLine && `${knownHostsLine}\n`).join('')
  }

  /** Boots a host, at any time. It has the users `root` and `admin` (with sudo), and no Python. */
  async addHost(options: HostOptions): Promise<LabHost> {
    const { name, address = this.#freeAddress(), layers = [], suite = HOST_SUITE } = options
    if (this.hosts.some((host) => host.name === name || host.address === address)) {
      throw new Error(`The lab already has a host named ${name} or at ${address}.`)
    }
    const stack = [...layers]
    const host: LabHost = new LabHost(this.gateway, name, address, stack, () => {
      this.hosts.splice(this.hosts.indexOf(host), 1)
      this.#saveKnownHosts()
    })
    this.hosts.push(host)

    // Only now, so that hosts get their addresses in the order in which they were asked for.
    stack.push(await baseRoot(suite))
    await writeIdentity(host.disk, name, address, suite)
    if (options.sshKeys !== false) {
      const hostKey = await installSshKeys(host.disk, readFileSync(`${this.keyFile}.pub`, 'utf8'))
      host.knownHostsLine = `${address} ${hostKey}`
      this.#saveKnownHosts()
    }
    await options.prepare?.(host.disk)
    if (options.start !== false) await host.powerOn()
    return host
  }

  /** Plain hosts, all at once, with addresses in the order of their names. */
  addHosts<Names extends string[]>(...names: Names) {
    return Promise.all(names.map((name) => this.addHost({ name }))) as Promise<{ [Index in keyof Names]: LabHost }>
  }

  /** Starts a program, or a script under `sh -e`, on the runner. */
  spawn(command: string | string[], options?: ProcessOptions): Running {
    return this.gateway.spawn(command, options)
  }

  /** Runs a program or a script on the runner, in a clean environment. */
  run(command: string | string[], options?: ProcessOptions): Promise<Result> {
    return this.spawn(command, options).done
  }

  /** Like `run`, for a command that has to succeed. Returns its trimmed stdout. */
  async check(command: string | string[], options?: ProcessOptions): Promise<string> {
    return outputOf([command].flat().join(' '), await this.run(command, options))
  }

  /** The trimmed stdout of a kubectl command that has to succeed. */
  kubectl(kubeconfig: string, args: string[], options?: ProcessOptions): Promise<string> {
    return this.check(['kubectl', '--kubeconfig', kubeconfig, ...args], options)
  }

  startCli(args: string[], options: CliOptions = {}) {
    const credentials = Object.entries({ '--ssh-key': this.keyFile, '--known-hosts': this.knownHostsFile })
    const missing = credentials.filter(([flag]) => options.credentials !== false && !args.includes(flag))
    return startCli(this.gateway, [...args, ...missing.flat()], options)
  }

  /** Runs dist/cli.js with `--json` and the lab's credentials. `startCli` does not wait. */
  cli(args: string[], options?: CliOptions) {
    return this.startCli(args, options).done
  }

  /** The lab's key and known hosts are given, unless `inputs` has those names. */
  startAction(inputs: ActionInputs, options: ProductOptions = {}) {
    return startAction(
      this.gateway,
      { 'ssh-private-key': this.key, 'known-hosts': this.knownHosts, ...inputs },
      options,
    )
  }

  /** Runs the action as GitHub's runner does. `startAction` does not wait. An `undefined` input is left out. */
  action(inputs: ActionInputs, options?: ProductOptions) {
    return this.startAction(inputs, options).done
  }

  #freeAddress(): string {
    for (let last = 11; last < 255; last++) {
      if (!this.hosts.some(({ address }) => address === `10.77.0.${last}`)) return `10.77.0.${last}`
    }
    throw new Error('The lab has no free address; give the host one.')
  }

  #saveKnownHosts(): void {
    writeFileSync(this.knownHostsFile, this.knownHosts)
  }
}

/**
 * Starts a sealed network with its stand-in internet, and no hosts yet. Any number can run at once, each with its own
 * 10.77.0.0/16 and the runner at 10.77.0.1. Hosts can `apt-get install` what setup/common-site.ts lists.
 */
export async function startLab({ cluster, kubernetes = [KUBERNETES], names = {} }: LabOptions = {}): Promise<Lab> {
  const prepared = await prepare(kubernetes)
  const release = cluster ? await lockInCache('cluster', "this machine's one cluster") : undefined
  let stopGateway: (() => Promise<void>) | undefined
  const stop = () => Promise.resolve(stopGateway?.()).finally(release)
  try {
    const started = await startGateway(join(prepared.secrets, 'ca.crt'))
    stopGateway = started.stop
    await symlink(join(prepared.binaries, 'kubectl'), join(started.gateway.dir, 'bin/kubectl'))
    const lab = new Lab(started.gateway, prepared, kubernetes[0] ?? KUBERNETES, stop)
    await lab.mirror.start(prepared.sites, names)
    return lab
  } catch (error) {
    await stop()
    throw error
  }
}

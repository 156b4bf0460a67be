import { existsSync, readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { GATEWAY, PREFIX_LENGTH, SYSTEM_PATH, type Gateway } from './gateway.js'
import { outputOf, scriptPath, start, until, type ProcessOptions, type Result, type Running } from './process.js'
import { machinePackages } from './setup/machine.js'

const ROOT_ENVIRONMENT = { PATH: SYSTEM_PATH, HOME: '/root', LANG: 'C.UTF-8' }

/** The process id of a running host's systemd, as the machine sees it. */
function initOf(gateway: Gateway, name: string): number | undefined {
  try {
    const pid = parseInt(readFileSync(join(gateway.dir, 'hosts', name, 'init'), 'utf8'))
    // The id of a dead host may have gone to another process.
    return readFileSync(`/proc/${pid}/cgroup`, 'utf8').includes(basename(gateway.dir)) ? pid : undefined
  } catch {
    return undefined
  }
}

/** The command line that runs `command` as root on a host, with the powers that the host itself has. */
export function enterHost(gateway: Gateway, name: string, command: string[]): string[] {
  const init = initOf(gateway, name)
  if (!init) throw new Error(`Host ${name} is not running.`)
  const limit = ['setpriv', '--bounding-set', '-sys_module,-sys_rawio,-sys_time']
  const environment = Object.entries(ROOT_ENVIRONMENT).map((pair) => pair.join('='))
  return ['nsenter', '--target', String(init), '--all', ...limit, 'env', '-i', ...environment, ...command]
}

/** A machine of the lab: systemd in namespaces of its own, on an overlay of the base system. */
export class LabHost {
  readonly dir: string
  /** What the host has written, lying over its layers. Change it only while the host is off. */
  readonly disk: string
  /** The gateway's end of the host's network cable, on `br0`. The host's network namespace there has its name. */
  readonly link: string
  /** Empty when the host was added with `sshKeys: false`. */
  knownHostsLine = ''

  readonly #powerOffListeners: (() => void)[] = []
  #power?: Running
  #switchingOff = false
  #isCutOff = false

  constructor(
    private readonly gateway: Gateway,
    readonly name: string,
    readonly address: string,
    /** Topmost first. */
    private readonly layers: string[],
    private readonly onRemoved: () => void,
  ) {
    this.dir = join(gateway.dir, 'hosts', name)
    this.disk = join(this.dir, 'disk')
    this.link = `v${this.#addressBytes().join('')}`
  }

  get isOn(): boolean {
    return this.#power !== undefined
  }

  /** Runs a script as root under `sh -e`, without going through sshd or the network. */
  async exec(script: string, options: Pick<ProcessOptions, 'input' | 'echo'> = {}): Promise<Result> {
    const running = start(enterHost(this.gateway, this.name, ['sh', '-ec', script]), options)
    // A shutdown stops every process, and nsenter then stops itself. Until it reaps its child, the host cannot go off.
    const waking = setInterval(() => running.kill('SIGCONT'), 1000)
    return running.done.finally(() => clearInterval(waking))
  }

  /** Like `exec`, for a script that has to succeed. Returns its trimmed stdout. */
  async check(script: string, options?: Pick<ProcessOptions, 'input' | 'echo'>): Promise<string> {
    return outputOf(`On ${this.name}, ${script}`, await this.exec(script, options))
  }

  /** Resolves when systemd has finished starting up. */
  async powerOn(): Promise<void> {
    if (!this.#power) {
      const mac = ['02', '00', ...this.#addressBytes()].join(':')
      const network = [this.link, `${this.address}/${PREFIX_LENGTH}`, mac, GATEWAY]
      const lower = this.layers.join(':')
      this.#switchingOff = false
      this.#power = this.gateway.spawn([scriptPath('power'), this.gateway.dir, this.dir, ...network, lower])
      void this.#power.done.then(({ code }) => {
        this.#power = undefined
        if (code === 0 && !this.#switchingOff) this.#powerOffListeners.forEach((listener) => listener())
      })
    }
    await this.#booted()
  }

  /** Pulls the plug. */
  async powerOff(): Promise<void> {
    this.#switchingOff = true
    await until(`${this.name} to go off`, () => {
      const init = initOf(this.gateway, this.name)
      if (init) void start(['kill', '-KILL', String(init)]).done
      return !this.isOn
    })
  }

  /** An orderly reboot. Resolves when the host is up again. */
  async reboot(): Promise<void> {
    const before = initOf(this.gateway, this.name)
    await this.exec('systemctl reboot')
    await until(`${this.name} to go down`, () => initOf(this.gateway, this.name) !== before, 300_000)
    await this.#booted()
  }

  /** Calls back whenever the host powers itself off. */
  onPowerOff(listener: () => void): void {
    this.#powerOffListeners.push(listener)
  }

  /**
   * Drops the host's packets without a word, across reboots too. It still answers ARP, as a router or EC2 would for it,
   * so a dial waits out its whole time limit. With the host off, one fails in three seconds.
   */
  async cutOff(): Promise<void> {
    await machinePackages(['nftables'])
    await this.#setFilter(`table bridge ${this.link} {
      chain sent { type filter hook prerouting priority 0; iifname "${this.link}" ether type != arp drop; }
      chain received { type filter hook postrouting priority 0; oifname "${this.link}" ether type != arp drop; }
    }`)
    this.#isCutOff = true
  }

  /** Undoes `cutOff`. */
  async reconnect(): Promise<void> {
    if (this.#isCutOff) await this.#setFilter(`delete table bridge ${this.link}`)
    this.#isCutOff = false
  }

  /** Frees the host's name and address. */
  async remove(): Promise<void> {
    await this.powerOff()
    if (!existsSync(this.dir)) return
    await this.reconnect()
    await rm(this.dir, { recursive: true, force: true })
    this.onRemoved()
  }

  async #setFilter(rules: string): Promise<void> {
    outputOf('nft', await this.gateway.spawn(['nft', rules]).done)
  }

  async #booted(): Promise<void> {
    const power = this.#power
    const isUp = async () => {
      if (!this.isOn) throw new Error(`${this.name} went off while it was booting.\n${(await power?.done)?.log ?? ''}`)
      const state = await this.exec('systemctl is-system-running --wait').catch(() => undefined)
      return /^(running|degraded)/.test(state?.stdout ?? '')
    }
    await until(`${this.name} to boot`, isUp, 300_000)
  }

  #addressBytes(): string[] {
    return this.address.split('.').map((byte) => Number(byte).toString(16).padStart(2, '0'))
  }
}

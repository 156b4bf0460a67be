import { setTimeout as sleep } from 'node:timers/promises'
import type { Lab, LabHost } from '../lab.js'
import { cloudImage, seedCloudInit } from './cloud-image.js'
import { creationTags, itemsOf, refusal, valuesOf, type Behaviour, type Call, type Next, type Reply } from './wire.js'

const PENDING_MS = 300
const SHUTTING_DOWN_MS = 500
const STATE_CODES = { pending: 0, running: 16, 'shutting-down': 32, terminated: 48, stopped: 80 }

export interface LabInstance {
  id: string
  state: keyof typeof STATE_CODES
  reason?: string
  /** The RunInstances call that made it. */
  call: Call
  /** As they were at launch. */
  tags: Record<string, string>
  groups: string[]
  userData: Buffer
  privateAddress: string
  /** On no interface: the runner's packets for it are translated, as by an internet gateway. */
  publicAddress?: string
  /** It was terminated with `SkipOsShutdown`. */
  skippedShutdown?: boolean
  host?: Promise<LabHost>
}

/** Gives instances their states, their lab addresses and, where `boots` says so, a host that runs their user data. */
export class Instances extends Map<string, LabInstance> {
  boots: (instance: LabInstance) => boolean = () => true
  /** How many vCPUs may be pending or running at once. A dry run does not see it. */
  vcpuQuota = Infinity
  /** How long a terminated instance goes on shutting its system down, unless the call skips that. */
  gracefulMs = 0
  readonly #byToken = new Map<string, { params: string; reply: Reply }>()
  readonly #types = new Map<string, Reply['body']>()

  constructor(
    private readonly lab: Lab,
    private readonly moto: Next,
    /** Brings the network in line with the instances. */
    private readonly updateNetwork: () => Promise<void>,
  ) {
    super()
  }

  get live(): LabInstance[] {
    return [...this.values()].filter(({ state }) => state !== 'terminated')
  }

  readonly behaviour: Behaviour = async (call, next) => {
    const { action, params } = call
    if (action === 'RunInstances') return this.#run(call, next)
    if (action === 'GetConsoleOutput') return this.#console(this.get(params.get('InstanceId')!)!)
    if (action === 'DeleteSecurityGroup' && this.live.some(({ groups }) => groups.includes(params.get('GroupId')!))) {
      return refusal('DependencyViolation', `resource ${params.get('GroupId')} has a dependent object`)
    }
    if (action === 'TerminateInstances' && !params.has('DryRun')) {
      return this.#terminate(call)
    }
    const reply = await next(call)
    if (action === 'DescribeInstances') itemsOf(reply.body.reservationSet).forEach((each) => this.#correct(each))
    return reply
  }

  /** Terminates an instance, as a call, a power-off or the reclaiming of a spot instance does. */
  async end(id: string, reason: string, afterMs = 0): Promise<void> {
    const instance = this.get(id)!
    if (instance.state === 'shutting-down' || instance.state === 'terminated') return
    Object.assign(instance, { state: 'shutting-down', reason })
    if (afterMs > 0) await sleep(afterMs)
    await Promise.allSettled([
      this.moto({
        ...instance.call,
        action: 'TerminateInstances',
        params: new URLSearchParams({ 'InstanceId.1': id }),
      }),
      instance.host?.then((host) => host.remove()),
      sleep(SHUTTING_DOWN_MS),
    ])
    instance.state = 'terminated'
  }

  async #terminate(call: Call): Promise<Reply> {
    const named = valuesOf(call, /^InstanceId\./).map((id) => this.get(id)!)
    const skips = call.params.get('SkipOsShutdown') === 'true'
    for (const { id, call } of skips ? named : []) {
      if ((await this.#typeOf(call)).hypervisor !== 'xen') continue
      return refusal('OperationNotPermitted', `The instance '${id}' does not support SkipOsShutdown.`)
    }
    for (const instance of named) {
      instance.skippedShutdown ??= skips
      void this.end(instance.id, 'Client.UserInitiatedShutdown', skips ? 0 : this.gracefulMs)
    }
    return { status: 200, body: {} }
  }

  /** Of what a RunInstances call asks for. */
  async #typeOf(call: Call): Promise<Reply['body']> {
    const name = call.params.get('InstanceType') ?? 'm1.small'
    if (!this.#types.has(name)) {
      const params = new URLSearchParams({ 'InstanceType.1': name })
      const { body } = await this.moto({ ...call, action: 'DescribeInstanceTypes', params })
      this.#types.set(name, itemsOf(body.instanceTypeSet)[0] ?? {})
    }
    return this.#types.get(name)
  }

  async #exceedsQuota(call: Call): Promise<boolean> {
    if (this.vcpuQuota === Infinity || call.params.has('DryRun')) return false
    const counted = [...this.values()].filter(({ state }) => state === 'pending' || state === 'running')
    const types = await Promise.all([call, ...counted.map((each) => each.call)].map((each) => this.#typeOf(each)))
    return types.reduce((sum, type) => sum + Number(type.vCpuInfo.defaultVCpus), 0) > this.vcpuQuota
  }

  async #run(call: Call, next: Next): Promise<Reply> {
    const { params } = call
    // With a subnet, a token holds for one zone only.
    const token = `${params.get('ClientToken')} ${valuesOf(call, /SubnetId$/)}`
    const earlier = this.#byToken.get(token)
    if (earlier) return earlier.params === String(params) ? earlier.reply : refusal('IdempotentParameterMismatch')
    const userData = Buffer.from(params.get('UserData') ?? '', 'base64')
    if (userData.length > 16_384) return refusal('InvalidParameterValue', 'User data is limited to 16384 bytes')
    if (await this.#exceedsQuota(call)) {
      const message = `You have requested more vCPU capacity than your current vCPU limit of ${this.vcpuQuota} allows.`
      return refusal('VcpuLimitExceeded', message)
    }

    const reply = await next(call)
    if (reply.status !== 200) return reply
    this.#byToken.set(token, { params: String(params), reply })
    const number = this.size + 1
    const address = (block: number) => `10.77.${block + (number >> 7)}.${(number & 127) + 1}`
    const instance: LabInstance = {
      id: itemsOf(reply.body.instancesSet)[0].instanceId,
      state: 'pending',
      call,
      tags: creationTags(call).instance ?? {},
      groups: valuesOf(call, /SecurityGroupId\.\d+$/),
      userData,
      privateAddress: address(16),
      publicAddress: valuesOf(call, /AssociatePublicIpAddress$/)[0] === 'true' ? address(32) : undefined,
    }
    this.set(instance.id, instance)
    if (this.boots(instance)) await this.#boot(instance)
    setTimeout(() => instance.state === 'pending' && (instance.state = 'running'), PENDING_MS)
    this.#correct(reply.body)
    return reply
  }

  async #boot(instance: LabInstance): Promise<void> {
    const { id, privateAddress: address, userData, call } = instance
    const name = `ip-${address.replaceAll('.', '-')}`
    const prepare = (disk: string) => seedCloudInit(disk, id, name, userData)
    instance.host = this.lab.addHost({
      name,
      address,
      layers: [await cloudImage()],
      sshKeys: false,
      start: false,
      prepare,
    })
    const host = await instance.host
    await this.updateNetwork()
    host.onPowerOff(() => {
      if (call.params.get('InstanceInitiatedShutdownBehavior') !== 'terminate') instance.state = 'stopped'
      else void this.end(id, 'Client.InstanceInitiatedShutdown')
    })
    // It may be terminated while it boots.
    host.powerOn().catch(() => {})
  }

  #correct(reservation: Reply['body']): void {
    for (const item of itemsOf(reservation.instancesSet)) {
      const { state, reason, privateAddress, publicAddress } = this.get(item.instanceId)!
      item.instanceState = { code: STATE_CODES[state], name: state }
      item.stateReason = reason && { code: reason, message: reason }
      item.privateIpAddress = state === 'terminated' ? undefined : privateAddress
      item.privateDnsName = `ip-${privateAddress.replaceAll('.', '-')}.ec2.internal`
      item.ipAddress = state === 'running' ? publicAddress : undefined
      item.dnsName = item.ipAddress ? `ec2-${item.ipAddress.replaceAll('.', '-')}.compute-1.amazonaws.com` : ''
      // These hold addresses that moto made up, which nothing may dial.
      delete item.networkInterfaceSet
    }
  }

  async #console({ id, host }: LabInstance): Promise<Reply> {
    const journal = await host?.then((each) => each.check('journalctl --boot --no-pager')).catch(() => '')
    const output = Buffer.from(journal ?? 'No bootable device.\r\n').toString('base64')
    return { status: 200, body: { instanceId: id, output } }
  }
}

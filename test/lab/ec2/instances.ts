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
  host?: Promise<LabHost>
}

/** Gives instances their states, their lab addresses and, where `boots` says so, a host that runs their user data. */
export class Instances extends Map<string, LabInstance> {
  boots: (instance: LabInstance) => boolean = () => true
  readonly #byToken = new Map<string, { params: string; reply: Reply }>()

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
      for (const id of valuesOf(call, /^InstanceId\./)) void this.end(id, 'Client.UserInitiatedShutdown')
      return { status: 200, body: {} }
    }
    const reply = await next(call)
    if (action === 'DescribeInstances') itemsOf(reply.body.reservationSet).forEach((each) => this.#correct(each))
    return reply
  }

  /** Terminates an instance, as a call, a power-off or the reclaiming of a spot instance does. */
  async end(id: string, reason: string): Promise<void> {
    const instance = this.get(id)!
    if (instance.state === 'shutting-down' || instance.state === 'terminated') return
    Object.assign(instance, { state: 'shutting-down', reason })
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

  async #run(call: Call, next: Next): Promise<Reply> {
    const { params } = call
    // With a subnet, a token holds for one zone only.
    const token = `${params.get('ClientToken')} ${valuesOf(call, /SubnetId$/)}`
    const earlier = this.#byToken.get(token)
    if (earlier) return earlier.params === String(params) ? earlier.reply : refusal('IdempotentParameterMismatch')
    const userData = Buffer.from(params.get('UserData') ?? '', 'base64')
    if (userData.length > 16_384) return refusal('InvalidParameterValue', 'User data is limited to 16384 bytes')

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
      item.privateIpAddress = privateAddress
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

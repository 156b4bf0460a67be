import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Lab } from '../lab.js'
import { projectPath } from '../process.js'
import type { Instances, LabInstance } from './instances.js'
import type { Network } from './network.js'

const CHECK_INTERVAL_MS = 500
/** Checks in a row that change a target's state. */
const THRESHOLD = 2

export interface BalancerOptions {
  /** Default: `instance`, whose targets see the client's address. Those of `ip` see the balancer's. */
  type?: 'instance' | 'ip'
  /** Of its listener. Default: 443. */
  port?: number
  /** Default: all. */
  zones?: string[]
  /** The deregistration delay. Default: 2000. */
  drainMs?: number
  /** Fields that take the place of the usual ones, in the answers about each. */
  group?: object
  balancer?: object
  listener?: object
}

interface Target {
  id: string
  port: number
  state: 'initial' | 'healthy' | 'unhealthy' | 'draining'
  results: boolean[]
  goneAt?: number
}

/** A target group, and the Network Load Balancer in front of it, which checks its targets and carries traffic. */
export class TargetGroup {
  readonly name: string
  readonly arn: string
  readonly balancerArn: string
  readonly dnsName: string
  /** Where its checks come from. */
  readonly privateAddress: string
  /** Decides the checks of instances that boot nothing. */
  passes: (instance: LabInstance) => boolean = () => true
  stop = () => {}
  readonly #targets = new Map<string, Target>()

  constructor(
    private readonly number: number,
    readonly options: BalancerOptions & { vpcId: string; zones: string[] },
    private readonly instances: Instances,
  ) {
    const [arn, id] = ['arn:aws:elasticloadbalancing:eu-west-1:123456789012', String(number).padStart(16, '0')]
    this.name = `api-${number}`
    this.arn = `${arn}:targetgroup/${this.name}/${id}`
    this.balancerArn = `${arn}:loadbalancer/net/${this.name}/${id}`
    this.dnsName = `${this.name}-${id}.elb.eu-west-1.amazonaws.com`
    this.privateAddress = `10.77.42.${number}`
  }

  get port(): number {
    return this.options.port ?? 443
  }

  get server(): string {
    return `https://${this.dnsName}:${this.port}`
  }

  /** With those that drain. An instance that has ended leaves by itself, and an IP address never does. */
  get targets(): Target[] {
    const isGone = ({ id, goneAt = Infinity }: Target) =>
      goneAt <= Date.now() || this.instances.get(id)?.state === 'terminated'
    return [...this.#targets.values()].filter((target) => !isGone(target))
  }

  /** The ids of those that do not drain. */
  get registered(): string[] {
    return this.targets.flatMap(({ id, state }) => (state === 'draining' ? [] : id)).sort()
  }

  register(id: string, port = 6443): void {
    const { state = 'draining' } = this.#targets.get(`${id} ${port}`) ?? {}
    if (state === 'draining') this.#targets.set(`${id} ${port}`, { id, port, state: 'initial', results: [] })
  }

  deregister(id: string, port = 6443): void {
    const target = this.#targets.get(`${id} ${port}`)
    if (!target || target.state === 'draining') return
    Object.assign(target, { state: 'draining', goneAt: Date.now() + (this.options.drainMs ?? 2000) })
  }

  async start(lab: Lab, network: Network): Promise<void> {
    const address = `10.77.41.${this.number}`
    await lab.check(`ip address add ${address}/32 dev br0; ip address add ${this.privateAddress}/32 dev br0`)
    await appendFile(join(lab.gateway.dir, 'etc/hosts'), `${address} ${this.dnsName}\n`)
    const settings = { address, port: this.port, ownAddress: this.privateAddress, intervalMs: CHECK_INTERVAL_MS }
    const command = [process.execPath, projectPath('test/lab/ec2/balancer-node.js'), JSON.stringify(settings)]
    const node = spawn('nsenter', [`--net=/proc/${lab.gateway.pid}/ns/net`, ...command], {
      stdio: ['ignore', 2, 2, 'ipc'],
    })
    await once(node, 'message')
    node.on('message', ({ key, passed }: { key: string; passed: boolean }) => this.#note(key, passed))

    const tell = () => {
      const live = this.targets.flatMap(({ id, port, state }) => {
        const instance = this.instances.live.find((each) => each.id === id || each.privateAddress === id)
        const key = `${id} ${port}`
        if (!instance?.host) this.#note(key, instance?.state === 'running' && this.passes(instance))
        return instance?.host && state !== 'draining' ? { key, host: instance.privateAddress, port, state } : []
      })
      const inState = (wanted: string) => live.filter(({ state }) => state === wanted)
      // With no healthy target it fails open.
      const serving = inState(inState('healthy').length > 0 ? 'healthy' : 'unhealthy')
      const source = this.options.type === 'ip' ? this.privateAddress : network.runnerAddress
      node.send({ checked: live, serving, source })
    }
    const telling = setInterval(tell, 200)
    this.stop = () => {
      clearInterval(telling)
      node.kill()
    }
  }

  #note(key: string, passed: boolean): void {
    const target = this.#targets.get(key)
    if (!target || target.state === 'draining') return
    target.results = [...target.results, passed].slice(-THRESHOLD)
    const isSettled = target.results.filter((each) => each === passed).length === THRESHOLD
    if (isSettled) target.state = passed ? 'healthy' : 'unhealthy'
  }
}

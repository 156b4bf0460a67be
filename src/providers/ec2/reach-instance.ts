import { asFailure, Unreachable, type Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import type { Connector, Login, SshRoute } from '../../remote/host.js'
import type { Machine, Waiting } from '../fleet.js'
import { heldElasticIp } from './address/address.js'
import type { Ec2Cluster } from './cluster.js'
import { findInstances, isLive, type FoundInstance } from './find-resources.js'
import { hasBootHostKey, trustedHostKeys } from './host-key.js'
import { TAG } from './tags.js'

const CONSOLE_LINES = 60

/** Waits for instances to run, and logs in to them. */
export class InstanceReacher {
  #reading: { at: number; instances: Promise<FoundInstance[]> } | undefined

  constructor(
    readonly cluster: Ec2Cluster,
    readonly connector: Connector,
  ) {}

  async reach(instance: FoundInstance, context: Waiting): Promise<Machine> {
    const { ec2, runnerWatch } = this.cluster
    await this.#waitUntilRunning(instance, context)
    const login = this.#loginTo(instance)
    context.waitingFor(`SSH on ${instance.id} at ${login.address}`)
    try {
      const connecting = this.connector.connect(login, {
        signal: context.signal,
        pinnedHostKeys: () => trustedHostKeys(instance),
        // Even a host that is long up needs a moment for the runner's new rule to take effect.
        bootTimeoutMs: hasBootHostKey(instance) ? ec2.pace.bootMs : ec2.pace.lagMs,
      })
      const host = await (runnerWatch?.during(connecting) ?? connecting)
      const labels = {
        'topology.kubernetes.io/region': ec2.region,
        'topology.kubernetes.io/zone': instance.zone,
        'node.kubernetes.io/instance-type': instance.type,
      }
      const { privateAddress: nodeAddress, id: instanceId } = instance
      return { host, login, nodeAddress, instanceId, hasProviderFirewall: true, labels }
    } catch (thrown) {
      context.signal.throwIfAborted()
      throw await this.#explain(instance, asFailure(thrown), context.signal)
    }
  }

  routeTo(instance: FoundInstance | undefined): SshRoute | undefined {
    if (!instance || !isLive(instance) || !this.#addressOf(instance)) return undefined
    return this.connector.routeOf(this.#loginTo(instance), trustedHostKeys(instance))
  }

  #loginTo(instance: FoundInstance): Login {
    const { user, ...route } = this.cluster.settings.ssh
    const address = this.#addressOf(instance)!
    return { ...route, connection: 'ssh', address, user: instance.tags[TAG.user] ?? user, hostKeys: 'strict' }
  }

  #addressOf(instance: FoundInstance): string | undefined {
    return this.cluster.settings.connect === 'public' ? instance.publicAddress : instance.privateAddress
  }

  /** One call serves all the hosts that are waiting. */
  async #update(instance: FoundInstance, signal: AbortSignal): Promise<void> {
    const { ec2, id } = this.cluster
    if (!this.#reading || Date.now() - this.#reading.at >= ec2.pace.pollMs / 2) {
      this.#reading = { at: Date.now(), instances: findInstances(ec2, id, signal) }
    }
    const latest = (await this.#reading.instances).find((each) => each.id === instance.id)
    // We know our own tags better than a read that may lag.
    Object.assign(instance, latest, { tags: instance.tags })
  }

  async #waitUntilRunning(instance: FoundInstance, { signal, waitingFor }: Waiting): Promise<void> {
    const { pollMs, bootMs } = this.cluster.ec2.pace
    waitingFor(`${instance.id} to start`)
    // One that has just lost the Elastic IP, as to its successor in a rebuild, soon gets an address of its own.
    const hadElasticIp = heldElasticIp(this.cluster.resources.group, instance)
    const isStarting = (): boolean =>
      instance.state === 'pending' || (hadElasticIp && instance.state === 'running' && !this.#addressOf(instance))
    const hasStarted = async (): Promise<true | undefined> => {
      if (isStarting()) await this.#update(instance, signal)
      return !isStarting() || undefined
    }
    const onTimeout = (): Failure => {
      const lack = instance.state === 'pending' ? 'is still pending' : 'still has no public address'
      return new Unreachable(`${instance.id} ${lack}.`, { fix: 'Run again.' })
    }
    await poll(hasStarted, { signal, intervalMs: pollMs / 2, timeoutMs: bootMs, onTimeout })
    if (instance.state !== 'running') throw notRunning(instance)
    if (!this.#addressOf(instance)) {
      throw new Unreachable(`${instance.id} has no public address.`, {
        fix: 'Set ec2.connect to private, as it was when the instance was launched.',
      })
    }
  }

  async #explain(instance: FoundInstance, failure: Failure, signal: AbortSignal): Promise<Failure> {
    const [output] = await Promise.all([
      this.#consoleOutput(instance, signal),
      this.#update(instance, signal).catch(() => {}),
    ])
    const logs = { ...failure.detail.logs, [`Console output of ${instance.id}`]: output }
    const { message, detail } = instance.state === 'running' ? failure : notRunning(instance)
    const usual = hasBootHostKey(instance)
      ? 'Check that the image runs cloud-init or Ignition, and that no network ACL or firewall is in the way.'
      : '`ssh-private-key` must be the key that the cluster was launched with, or one of ssh.authorized-keys.'
    const fix =
      instance.state === 'running'
        ? `${usual} If SSH leaves the runner from another address than HTTPS does, put that address in ec2.allow.`
        : detail.fix
    return new Unreachable(message, { ...detail, fix, logs, cause: failure })
  }

  async #consoleOutput({ id }: FoundInstance, signal: AbortSignal): Promise<string> {
    const ask = (Latest: boolean): Promise<{ Output?: string }> =>
      this.cluster.ec2.call('GetConsoleOutput', { InstanceId: id, Latest }, signal)
    try {
      // Only Nitro instances give the latest.
      const { Output = '' } = await ask(true).catch(() => ask(false))
      const text = Buffer.from(Output, 'base64').toString().trimEnd()
      return text ? text.split(/\r?\n/).slice(-CONSOLE_LINES).join('\n') : 'EC2 has none yet.'
    } catch (error) {
      return asFailure(error).message
    }
  }
}

function notRunning(instance: FoundInstance): Unreachable {
  const { id, state, reason } = instance
  const ended = /InternalError|KMS/.test(reason ?? '')
    ? "If the account's default EBS key is your own, let these credentials use that key."
    : 'Run `up` to replace it.'
  return new Unreachable(`${id} is ${state}${reason ? ` (${reason})` : ''}.`, {
    fix: isLive(instance) ? 'Start it, or terminate it and run `up` to replace it.' : ended,
  })
}

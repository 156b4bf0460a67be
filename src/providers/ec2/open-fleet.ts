import { asFailure, Unreachable, type Failure } from '../../core/failure.js'
import type { Log } from '../../core/log.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { Ec2Settings, Member, Role } from '../../inventory/model.js'
import type { Connector } from '../../remote/host.js'
import type { Access, AccessOptions, Creator, Fleet, Machine } from '../fleet.js'
import { Ec2, type Ec2Options } from './api.js'
import { Census, type Ec2Cluster, type RunId } from './cluster.js'
import { describeCluster } from './describe-cluster.js'
import { ExpiryHold } from './expiry-hold.js'
import { findInstances } from './find-resources.js'
import { findInstanceTypes } from './instance-types.js'
import { planLaunch, type LaunchPlan } from './launch-plan.js'
import { describeClusters } from './list-clusters.js'
import type { Lock } from './lock.js'
import { listEc2Members } from './members.js'
import { InstanceReacher } from './reach-instance.js'
import { terminate } from './remove-cluster.js'
import { RootVolume } from './root-volume.js'
import { admitThisRunner, type Admission } from './steps/admit-runner.js'
import { claimCluster } from './steps/claim-cluster.js'
import { launchInstances } from './steps/launch-instances.js'
import { openPorts } from './steps/open-ports.js'
import { rehearseRebuild } from './steps/rehearse-rebuild.js'
import { releaseCluster } from './steps/release-cluster.js'
import { renewOthers, secureInstances } from './steps/secure-instances.js'
import type { ClusterRanges } from './subnets.js'
import { TAG, type ClusterId } from './tags.js'

export interface Ec2FleetOptions extends Omit<Ec2Options, 'region'> {
  cluster: ClusterId
  settings: Ec2Settings
  ranges: ClusterRanges
  run: RunId
  /**
   * `build` may launch and `plan` shows what that would do: their members are the inventory's. `use` and `remove`
   * also take in instances that the inventory lacks. `cleanup` is `remove` in the post step of the run that built.
   */
  purpose: 'build' | 'plan' | 'use' | 'remove' | 'cleanup'
  nameIsGenerated: boolean
  /** How long the cluster lives from now, if it is built. */
  ttlMs: number
  /** The public half of the key that new instances accept. */
  loginKey: string
  /** How long a run that does not renew the expiry must be safe from it. */
  holdMs?: number
  connector: Connector
  checkBastion?: () => Promise<void>
  onLostLock?: (reason: Failure) => void
  admission: Admission
  log: Log
  signal: AbortSignal
}

/** Finds a cluster's instances by their tags. It only reads. */
export async function openEc2Fleet(options: Ec2FleetOptions): Promise<Ec2Fleet> {
  const { cluster: id, settings, ranges, run, purpose, log, signal } = options
  const ec2 = await Ec2.open({ ...options, region: settings.region })
  const census = new Census()
  await census.refresh(ec2, id, signal)
  const typeNames = [
    ...settings.pools.flatMap((pool) => pool.types),
    ...[...census.instances.values()].map(({ type }) => type),
  ]
  const removes = purpose === 'remove' || purpose === 'cleanup'
  const types = await findInstanceTypes(ec2, removes ? [] : typeNames, signal)
  const expiresAt = Date.now() + options.ttlMs
  return new Ec2Fleet({ ec2, id, run, settings, ranges, types, census, expiresAt, log }, options)
}

class Ec2Fleet implements Fleet {
  readonly clusterName: string
  readonly members: readonly Member[]
  readonly creator: Creator | undefined
  readonly #cluster: Ec2Cluster
  readonly #options: Ec2FleetOptions
  #plan: Promise<LaunchPlan> | undefined
  readonly #hold: ExpiryHold
  readonly #background: Promise<void>[] = []

  constructor(cluster: Ec2Cluster, options: Ec2FleetOptions) {
    this.#cluster = cluster
    this.#options = options
    this.#hold = new ExpiryHold(cluster, options.holdMs ? Date.now() + options.holdMs : 0)
    this.clusterName = cluster.id.name
    this.creator = cluster.census.creator
    const listed = listEc2Members(cluster.settings)
    const unlisted = [...cluster.census.instances]
      .filter(([name]) => !listed.some((member) => member.name === name))
      .map(([name, { tags }]): Member => {
        const [roles, groups] = [[tags[TAG.role] as Role], [tags[TAG.pool] ?? 'workers']]
        return { name, nodeName: name, roles, groups, labels: {}, taints: [], vars: {} }
      })
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    const builds = options.purpose === 'build' || options.purpose === 'plan'
    this.members = builds ? listed : [...listed, ...unlisted]
    if (builds && unlisted.length > 0) {
      cluster.log.warn(
        `Not in the inventory, but still running and billed: ${unlisted.map(({ name }) => name).join(', ')}.`,
      )
    }
  }

  /** Stays true for a member that this run launches, whose steps are undone by terminating it. */
  isMissing(name: string): boolean {
    const instance = this.#cluster.census.instances.get(name)
    return !instance || instance.tags[TAG.run] === this.#cluster.run.id
  }

  hasMachine(name: string): boolean {
    return this.#cluster.census.instances.has(name)
  }

  access(names: readonly string[], { launch, onFailure }: AccessOptions): Access {
    const cluster = this.#cluster
    const { admission, connector, loginKey, purpose } = this.#options
    const { census } = cluster
    const plan = async (signal: AbortSignal): Promise<LaunchPlan | undefined> =>
      launch && names.some((name) => !census.instances.has(name))
        ? (this.#plan ??= planLaunch(cluster, signal))
        : this.#plan
    const reacher = new InstanceReacher(cluster, connector)
    const admit = admitThisRunner({
      cluster,
      admission,
      plan,
      planOnly: purpose === 'plan',
      inBackground: this.#inBackground,
    })
    const claim = claimCluster({ cluster, plan, onLock: this.#onLock })
    const launching = launchInstances({ cluster, loginKey, plan, hosts: names, afterAll: [claim], onFailure })
    const connect: Step<Machine> = {
      name: 'Connect',
      hosts: names,
      afterAll: [admit],
      onFailure,
      async check(context) {
        const instance = launch ? context.resultOf(launching) : census.instances.get(context.host)
        if (!instance) {
          const message = `Cluster ${cluster.id.name} of ${cluster.id.repository} has no instance ${context.host} in ${cluster.ec2.region}.`
          throw new Unreachable(message, { fix: 'Check the name and the region, or run `up` to launch it.' })
        }
        // A plan for a runner that is not admitted ends here.
        if (census.group) context.resultOf(admit, RUNNER)
        const machine = await reacher.reach(instance, context)
        return done(machine, `${instance.id} at ${machine.login.address}`)
      },
    }
    if (!launch)
      return { steps: [admit, connect, ...(this.#options.holdMs ? [this.#hold.step(connect)] : [])], connect }
    const others = [...census.instances.keys()].filter((name) => !names.includes(name))
    const renewals = others.length > 0 ? [renewOthers(cluster, reacher, others)] : []
    return {
      steps: [
        claim,
        openPorts(cluster, claim),
        admit,
        launching,
        connect,
        secureInstances(cluster, connect),
        ...renewals,
      ],
      connect,
    }
  }

  readonly release = (): Step<unknown>[] =>
    releaseCluster({
      cluster: this.#cluster,
      names: this.members.map(({ name }) => name).filter((name) => this.hasMachine(name)),
      nameIsGenerated: this.#options.nameIsGenerated,
      isCleanup: this.#options.purpose === 'cleanup',
      onLock: this.#onLock,
    })

  terminate(name: string): Step {
    const { ec2, census } = this.#cluster
    const instance = census.instances.get(name)
    return {
      name: `Terminate ${name}`,
      hosts: [RUNNER],
      check() {
        if (!instance) return done()
        return {
          kind: 'change',
          detail: `terminate ${instance.id}`,
          async apply({ signal }) {
            await terminate(ec2, [instance.id], signal)
            instance.state = 'shutting-down'
          },
        }
      },
    }
  }

  rehearse(): Step {
    return rehearseRebuild({ ...this.#options, cluster: this.#cluster })
  }

  rootDisk(name: string): RootVolume | undefined {
    const instance = this.#cluster.census.instances.get(name)
    return instance && new RootVolume(this.#cluster, instance, () => this.#hold.noteRestored(name))
  }

  describe(): Record<string, string> {
    return describeCluster(this.#cluster, this.#options.purpose === 'plan')
  }

  async describeAnew(): Promise<Record<string, string>> {
    const { ec2, id, census } = this.#cluster
    if (census.instances.size === 0) return this.describe()
    const latest = await findInstances(ec2, id, AbortSignal.timeout(ec2.pace.requestMs / 4)).catch(() => [])
    for (const instance of census.instances.values()) {
      instance.state = latest.find((each) => each.id === instance.id)?.state ?? instance.state
    }
    return this.describe()
  }

  describeClusters(signal: AbortSignal): Promise<string> {
    return describeClusters(this.#cluster.ec2, this.#cluster.id.repository, signal)
  }

  /** Puts back what it held for the run. The connections must still be open. */
  async close(): Promise<void> {
    await Promise.all([this.#cluster.lock?.release(), this.#hold.end(), ...this.#background])
  }

  get #removes(): boolean {
    return this.#options.purpose === 'remove' || this.#options.purpose === 'cleanup'
  }

  readonly #onLock = (lock: Lock): void => {
    this.#cluster.lock = lock
    lock.lost.addEventListener('abort', () => this.#options.onLostLock?.(lock.lost.reason as Failure))
  }

  readonly #inBackground = (work: (signal: AbortSignal) => Promise<void>): void => {
    const { signal, log } = this.#options
    // The rule is about to go with its group.
    if (this.#removes) return
    const warn = (error: unknown): void => {
      if (!signal.aborted) log.warn(`Another job may close the cluster to this runner. ${asFailure(error).message}`)
    }
    this.#background.push(work(signal).catch(warn))
  }
}

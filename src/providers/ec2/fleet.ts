import { Unreachable } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { Member, Role } from '../../inventory/model.js'
import type { Connector } from '../../remote/host.js'
import type { Access, AccessOptions, Fleet, Machine } from '../fleet.js'
import { checkStableAddress } from './address/check-address.js'
import { ec2StableAddress } from './address/stable-address.js'
import type { Ec2Cluster } from './cluster.js'
import { describeCluster, describeClusterAnew, describeClusters } from './describe-cluster.js'
import { ExpiryHold } from './expiry-hold.js'
import { planLaunch, type FindLaunchPlan, type LaunchPlan } from './launch-plan.js'
import { leftoverSteps } from './leftovers.js'
import { InstanceReacher } from './reach-instance.js'
import { RootVolume } from './root-volume.js'
import { allowRunner } from './steps/allow-runner.js'
import { authorizeKeys } from './steps/authorize-keys.js'
import { claimCluster } from './steps/claim-cluster.js'
import { dryRunRebuild } from './steps/dry-run-rebuild.js'
import { launchInstances } from './steps/launch-instances.js'
import { openPorts } from './steps/open-ports.js'
import { releaseCluster, terminateMember } from './steps/release-cluster.js'
import { promoteCluster } from './steps/replace-cluster.js'
import { renewOthers, secureInstances } from './steps/secure-instances.js'
import { standBy } from './steps/stand-by.js'
import { TAG } from './tags.js'

export function ec2Fleet(cluster: Ec2Cluster, connector: Connector): Fleet {
  const { ec2, id, resources, request } = cluster
  const members = membersOf(cluster)
  const hold = new ExpiryHold(cluster, request.holdMs ? Date.now() + request.holdMs : 0)
  const nameIsGenerated = request.workflowStep?.cleansUp?.nameIsGenerated ?? request.inventory.name === undefined
  const hasMachine = (name: string): boolean => resources.instances.has(name)
  let launchPlan: Promise<LaunchPlan> | undefined

  function access(names: readonly string[], { launch, onFailure }: AccessOptions): Access {
    const plan: FindLaunchPlan = async (signal) =>
      launch && !names.every(hasMachine) ? (launchPlan ??= planLaunch(cluster, signal)) : launchPlan
    const reacher = new InstanceReacher(cluster, connector)
    const allow = allowRunner(cluster, plan)
    const claim = claimCluster(cluster, plan)
    const launching = { ...launchInstances(cluster, names, plan), afterAll: [claim], onFailure }
    const connect: Step<Machine> = {
      name: 'Connect',
      hosts: names,
      afterAll: [allow],
      onFailure,
      async check(context) {
        const instance = launch ? context.resultOf(launching) : resources.instances.get(context.host)
        if (!instance) {
          const message = `Cluster ${id.name} of ${id.repository} has no instance ${context.host} in ${ec2.region}.`
          throw new Unreachable(message, { fix: 'Check the name and the region, or run `up` to launch it.' })
        }
        // A plan ends here if the security group does not allow this runner.
        if (resources.group) context.requireDone(allow, RUNNER)
        const machine = await reacher.reach(instance, context)
        return done(machine, `${instance.id} at ${machine.login.address}`)
      },
    }
    if (!launch) return { steps: [allow, connect, ...(request.holdMs ? [hold.step(connect)] : [])], connect }
    const others = [...resources.instances.keys()].filter((name) => !names.includes(name))
    const opening = [...checkStableAddress(cluster, plan), claim, openPorts(cluster, claim), allow]
    const steps = [...opening, launching, connect, secureInstances(cluster, connect)]
    steps.push(
      ...authorizeKeys(cluster, { connect, allow, reacher, others, isNew: (name) => isMissing(cluster, name) }),
    )
    return { steps: others.length > 0 ? [...steps, renewOthers(cluster, reacher, others)] : steps, connect }
  }

  return {
    clusterName: id.name,
    nameIsGenerated,
    places: [[id.repository, cluster.account, ec2.region].join(' ')],
    members,
    access,
    routeTo: (name) => new InstanceReacher(cluster, connector).routeTo(resources.instances.get(name)),
    isMissing: (name) => isMissing(cluster, name),
    describe: () => describeCluster(cluster),
    // Putting the expiry back needs the connections.
    async close() {
      await Promise.all([cluster.lock?.release(), hold.end(), ...cluster.background]).finally(() => connector.close())
    },
    lifecycle: {
      creator: resources.creator,
      stableAddress: ec2StableAddress(cluster),
      hasMachine,
      release: () => releaseCluster(cluster, members.map(({ name }) => name).filter(hasMachine), nameIsGenerated),
      terminate: (name) => terminateMember(cluster, name),
      architecturesOf: (name) =>
        (cluster.settings.members.find((member) => member.name === name)?.pool.types ?? []).flatMap((typed) => {
          const type = cluster.types.get(typed)
          return type ? [type.architecture === 'arm64' ? 'arm64' : 'amd64'] : []
        }),
      checkReplacement: () => dryRunRebuild(cluster, connector),
      hasMachines: () => resources.instances.size > 0,
      standBy: () => standBy(cluster, new InstanceReacher(cluster, connector)),
      promote: () => promoteCluster(cluster),
      leftovers: (mayRemove) => leftoverSteps(cluster, mayRemove),
      rootDisk(name) {
        const instance = resources.instances.get(name)
        return instance && new RootVolume(cluster, instance, () => hold.noteRestored(name))
      },
      describeAnew: () => describeClusterAnew(cluster),
      describeClusters: (signal) => describeClusters(cluster, signal),
    },
  }
}

/** Stays true for a member that this run launches, whose steps are undone by terminating it. */
export function isMissing({ resources, run }: Ec2Cluster, name: string): boolean {
  const instance = resources.instances.get(name)
  return !instance || instance.tags[TAG.run] === run.id
}

function membersOf({ settings: { members }, resources, request, log }: Ec2Cluster): readonly Member[] {
  const unlisted = [...resources.instances]
    .filter(([name]) => !members.some((member) => member.name === name))
    .map(([name, { tags }]): Member => {
      const [roles, groups] = [[tags[TAG.role] as Role], [tags[TAG.pool] ?? 'workers']]
      return { name, nodeName: name, roles, groups, labels: {}, taints: [], vars: {} }
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
  if (request.intent === 'use' || request.intent === 'remove') return [...members, ...unlisted]
  const names = unlisted.map(({ name }) => name)
  if (names.length > 0 && request.intent !== 'replace') {
    log.warn(`Not in the inventory, but still running and billed: ${names.join(', ')}. ${howToRemove(names)}`)
  }
  return members
}

function howToRemove(names: readonly string[]): string {
  return `To drain and terminate them, repeat this with \`remove\` and \`limit: ${names.join(',')}\`.`
}

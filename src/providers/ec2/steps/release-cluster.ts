import { pause } from '../../../core/poll.js'
import { done, RUNNER, skipped, type Step, type Work } from '../../../engine/step.js'
import type { Lifecycle } from '../../fleet.js'
import { turnAddressAway } from '../address/point-address-at.js'
import type { Ec2 } from '../api.js'
import type { Ec2Cluster } from '../cluster.js'
import { ignoringNotFound } from '../ec2-error.js'
import { allOf, findResources, type FoundInstance } from '../find-resources.js'
import { generationIn } from '../generations.js'
import { isLockedByAnother } from '../lock.js'
import { noteRebuild } from '../saved-state.js'
import { describeResources, removeCluster } from '../remove-cluster.js'
import { TAG } from '../tags.js'
import { terminate } from '../terminate.js'
import { holdLock } from './claim-cluster.js'

export function releaseCluster(
  cluster: Ec2Cluster,
  names: readonly string[],
  nameIsGenerated: boolean,
): ReturnType<Lifecycle['release']> {
  const { ec2, id, resources, request } = cluster
  const claim = request.workflowStep?.cleansUp ? findWhatWasCreated(cluster, nameIsGenerated) : lockForRemoval(cluster)
  const generation = request.side && resources.generation
  const turnAway = turnAddressAway(cluster, { isAlone: generation !== undefined }, claim)
  const terminateInstances: Step = {
    name: 'Terminate instances',
    hosts: names,
    afterAll: [claim, ...turnAway],
    // The next step tries again, for whatever is left.
    onFailure: () => 'stop-host',
    check(context) {
      if (!context.hasResult(claim, RUNNER)) return skipped()
      const instance = resources.instances.get(context.host)
      return instance ? termination(ec2, instance, true) : done(undefined, 'no instance')
    },
  }
  const removeTheRest: Step = {
    name: 'Remove the other resources',
    hosts: [RUNNER],
    afterAll: [terminateInstances],
    async check(context) {
      if (!context.hasResult(claim, RUNNER)) return skipped()
      const all = await findResources(ec2, id, context.signal)
      const found = generation === undefined ? all : generationIn(all, generation)
      if (resources.group && found.groups.length === 0) found.groups.push(resources.group)
      if (allOf(found).length === 0) return done(undefined, 'nothing is left')
      return {
        kind: 'change',
        detail: `remove ${describeResources(found)}`,
        async apply(context) {
          await removeCluster(cluster, found, context, generation)
          noteRebuild(cluster, 'settled')
          resources.group = undefined
          resources.instances.clear()
        },
      }
    },
  }
  return { claim, removal: [...turnAway, terminateInstances, removeTheRest] }
}

export function terminateMember({ ec2, resources }: Ec2Cluster, name: string): Step {
  const instance = resources.instances.get(name)
  return {
    name: `Terminate ${name}`,
    hosts: [RUNNER],
    check: () => (instance ? termination(ec2, instance, false) : done()),
  }
}

function termination(ec2: Ec2, instance: FoundInstance, abruptly: boolean): Work<void> {
  return {
    kind: 'change',
    detail: `terminate ${instance.id}`,
    async apply({ signal }) {
      await terminate(ec2, [instance], { abruptly, signal })
      instance.state = 'shutting-down'
    },
  }
}

function lockForRemoval(cluster: Ec2Cluster): Step {
  return {
    name: 'Claim the cluster',
    hosts: [RUNNER],
    check() {
      const groupId = cluster.resources.group?.id
      if (!groupId) return done(undefined, 'no security group')
      return {
        kind: 'action',
        detail: 'lock it',
        apply: (context) => holdLock(cluster, groupId, context).catch(ignoringNotFound),
      }
    },
  }
}

/** Takes no lock, as nothing may keep a job from cleaning up. It stands back only from the winner of a race. */
function findWhatWasCreated({ ec2, id, run, resources }: Ec2Cluster, nameIsGenerated: boolean): Step {
  return {
    name: 'Find the cluster',
    hosts: [RUNNER],
    async check(context) {
      const { signal } = context
      context.waitingFor('EC2 to list what the main step made last')
      // The group is made first, so until it shows, nothing can be said to be absent.
      for (const deadline = Date.now() + ec2.pace.lagMs; !resources.group && Date.now() < deadline;) {
        await pause(ec2.pace.pollMs, signal)
        await resources.refresh(ec2, id, signal)
      }
      const makers = [...resources.instances.values()].map(({ tags }) => tags[TAG.run])
      const { group } = resources
      // No other run can have raced for a generated name.
      if (!group || nameIsGenerated || [...makers, group.tags[TAG.replaces]].includes(run.id)) return done()
      const isOursAlone = group.tags[TAG.run] === run.id && makers.length === 0
      if (isOursAlone && !(await isLockedByAnother(ec2, group.id, run, signal))) return done()
      return skipped('another run created it')
    },
  }
}

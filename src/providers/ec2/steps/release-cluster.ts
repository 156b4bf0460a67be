import { pause } from '../../../core/poll.js'
import { done, RUNNER, skipped, type Step } from '../../../engine/step.js'
import type { Ec2Cluster } from '../cluster.js'
import { ignoringNotFound } from '../ec2-error.js'
import { allOf, findResources } from '../find-resources.js'
import { isLockedByAnother, takeLock, type Lock } from '../lock.js'
import { describeResources, removeCluster, terminate } from '../remove-cluster.js'
import { TAG } from '../tags.js'

export interface ReleaseOptions {
  cluster: Ec2Cluster
  names: readonly string[]
  /** Whether this is the post step of the run that set out to create the cluster. */
  isCleanup: boolean
  /** Nobody else can have raced for such a name. */
  nameIsGenerated: boolean
  onLock: (lock: Lock) => void
}

export function releaseCluster(options: ReleaseOptions): Step<unknown>[] {
  const { ec2, id, census } = options.cluster
  const claim = options.isCleanup ? findWhatWasCreated(options) : lockForRemoval(options)
  const terminateInstances: Step = {
    name: 'Terminate instances',
    hosts: options.names,
    afterAll: [claim],
    // The next step tries again, for whatever is left.
    onFailure: () => 'stop-host',
    check(context) {
      const instance = census.instances.get(context.host)
      if (!context.hasResult(claim, RUNNER)) return skipped()
      if (!instance) return done(undefined, 'no instance')
      return {
        kind: 'change',
        detail: `terminate ${instance.id}`,
        apply: ({ signal }) => terminate(ec2, [instance.id], signal),
      }
    },
  }
  const removeTheRest: Step = {
    name: 'Remove the rest',
    hosts: [RUNNER],
    afterAll: [terminateInstances],
    async check(context) {
      if (!context.hasResult(claim, RUNNER)) return skipped()
      const found = await findResources(ec2, id, context.signal)
      if (census.group && found.groups.length === 0) found.groups.push(census.group)
      if (allOf(found).length === 0) return done(undefined, 'nothing is left')
      return {
        kind: 'change',
        detail: `remove ${describeResources(found)}`,
        async apply(context) {
          await removeCluster({ ...context, ec2, cluster: id, lock: options.cluster.lock }, found)
          census.group = undefined
          census.instances.clear()
        },
      }
    },
  }
  return [claim, terminateInstances, removeTheRest]
}

function lockForRemoval({ cluster: { ec2, id, run, census }, onLock }: ReleaseOptions): Step {
  return {
    name: 'Claim the cluster',
    hosts: [RUNNER],
    check() {
      const groupId = census.group?.id
      if (!groupId) return done(undefined, 'no security group')
      return {
        kind: 'action',
        detail: 'lock it',
        async apply(context) {
          const lock = await takeLock({ ...context, ec2, cluster: id, groupId, run }).catch(ignoringNotFound)
          if (lock) onLock(lock)
        },
      }
    },
  }
}

/** Takes no lock, as nothing may keep a job from cleaning up. It stands back only from the winner of a race. */
function findWhatWasCreated({ cluster: { ec2, id, run, census }, nameIsGenerated }: ReleaseOptions): Step {
  return {
    name: 'Find the cluster',
    hosts: [RUNNER],
    async check(context) {
      const { signal } = context
      context.waitingFor('EC2 to list what the main step made last')
      // The group is made first, so until it shows, nothing can be said to be absent.
      for (const deadline = Date.now() + ec2.pace.lagMs; !census.group && Date.now() < deadline;) {
        await pause(ec2.pace.pollMs, signal)
        await census.refresh(ec2, id, signal)
      }
      const makers = [...census.instances.values()].map(({ tags }) => tags[TAG.run])
      const { group } = census
      if (!group || nameIsGenerated || [...makers, group.tags[TAG.replaces]].includes(run.id)) return done()
      const isOursAlone = group.tags[TAG.run] === run.id && makers.length === 0
      if (isOursAlone && !(await isLockedByAnother(ec2, group.id, run, signal))) return done()
      return skipped('another run created it')
    },
  }
}

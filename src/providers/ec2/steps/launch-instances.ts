import pLimit from 'p-limit'
import { Failure } from '../../../core/failure.js'
import { done, type Step, type StepContext } from '../../../engine/step.js'
import type { Ec2Cluster } from '../cluster.js'
import { Ec2Error } from '../ec2-error.js'
import { findInstances, type FoundInstance } from '../find-resources.js'
import { launchInstance } from '../launch-instance.js'
import { describeCandidate, type FindLaunchPlan } from '../launch-plan.js'
import { terminate } from '../remove-cluster.js'
import { TAG } from '../tags.js'
import { refuseIfTakenOver } from './claim-cluster.js'

/** EC2 takes a burst of five RunInstances calls. */
const LAUNCHES_AT_ONCE = 5

export function launchInstances(
  cluster: Ec2Cluster,
  hosts: readonly string[],
  plan: FindLaunchPlan,
): Step<FoundInstance> {
  const { ec2, resources, loginKey, log } = cluster
  const members = new Map(cluster.settings.members.map((member) => [member.name, member]))
  // Not the step's own limit, which would also hold back its undoing.
  const limit = pLimit(LAUNCHES_AT_ONCE)

  return {
    name: 'Launch instances',
    hosts,
    async check({ host, signal }) {
      const member = members.get(host)
      const existing = resources.instances.get(host)
      if (existing) {
        if (member && !member.pool.types.includes(existing.type)) {
          log.warn(`${host} stays a ${existing.type}, as \`up\` only adds. Run \`rebuild\` to change its type.`)
        }
        return done(existing, existing.id)
      }
      const cannotLaunch = new Failure(`${host} has no instance, and this run cannot launch one.`, { fix: 'Run `up`.' })
      if (!member) throw cannotLaunch
      const candidates = (await plan(signal))!.candidatesFor(member)
      const { image } = candidates[0]!
      let mayExist = false
      return {
        kind: 'change',
        detail: `launch ${describeCandidate(candidates[0]!)}, ${member.pool.diskGib} GiB, from ${image.ImageId} (${image.Name})`,
        apply: ({ signal }) =>
          limit(async () => {
            signal.throwIfAborted()
            if (!loginKey) throw cannotLaunch
            mayExist = true
            const instance = await launchInstance(cluster, member, candidates, signal).catch((error: unknown) => {
              mayExist = !wasRefused(error)
              throw error
            })
            resources.instances.set(host, instance)
            return instance
          }),
        async undo(context) {
          const instance =
            resources.instances.get(host) ?? (mayExist ? await findUnconfirmed(cluster, context) : undefined)
          if (instance) await refuseIfTakenOver(cluster, context.signal)
          if (instance) await terminate(ec2, [instance.id], context.signal)
          resources.instances.delete(host)
        },
      }
    },
  }
}

function wasRefused(error: unknown): boolean {
  return error instanceof Ec2Error ? error.wasRefused : error instanceof Failure && wasRefused(error.cause)
}

/** A launch that got no answer may have happened all the same. */
function findUnconfirmed({ ec2, id, run }: Ec2Cluster, context: StepContext): Promise<FoundInstance | undefined> {
  const isOurs = ({ tags }: FoundInstance): boolean => tags[TAG.run] === run.id && tags[TAG.member] === context.host
  return ec2.waitOutLag(context.signal, async () => (await findInstances(ec2, id, context.signal)).find(isOurs))
}

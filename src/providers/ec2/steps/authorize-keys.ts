import { orTimeout } from '../../../core/abortable.js'
import { asFailure, Failure } from '../../../core/failure.js'
import { done, goesWithEarlierWork, RUNNER, type Step, type StepContext, type Work } from '../../../engine/step.js'
import { listNames } from '../../../inventory/host-pattern.js'
import { describeKey, type PublicKey } from '../../../remote/public-keys.js'
import type { Machine } from '../../fleet.js'
import { readAuthorizedKeys, writeAuthorizedKeys } from '../authorized-keys.js'
import type { Ec2Cluster } from '../cluster.js'
import type { InstanceReacher } from '../reach-instance.js'

/** A host outside the run that never booted must not hold it up for as long as a boot may take. */
const VISIT_TIMEOUT_MS = 60_000

const lackedBy = (keys: readonly PublicKey[], others: readonly PublicKey[]): PublicKey[] =>
  keys.filter(({ key }) => !others.some((other) => other.key === key))

const describe = (verb: string, keys: readonly PublicKey[]): string[] =>
  keys.length > 0 ? [`${verb} ${listNames(keys.map(describeKey), 5)}`] : []

const write = ({ host, login }: Machine, keys: readonly PublicKey[], { signal }: StepContext): Promise<void> =>
  host.run(writeAuthorizedKeys(login.user, keys), { signal }).then(() => {})

interface Visit {
  connect: Step<Machine>
  /** It lets the runner in. */
  allow: Step
  reacher: InstanceReacher
  /** The instances that `limit` or the inventory leaves out. */
  others: readonly string[]
  isNew: (name: string) => boolean
}

/** Gives every instance the keys of `ssh.authorized-keys`, and takes off those that it no longer has. */
export function authorizeKeys(cluster: Ec2Cluster, { connect, allow, reacher, others, isNew }: Visit): Step[] {
  const { loginKey, log, resources } = cluster
  const wanted = cluster.request.inventory.authorizedKeys

  async function compare(name: string, machine: Machine, signal: AbortSignal): Promise<Work<void> | undefined> {
    const found = await readAuthorizedKeys(machine.host, machine.login.user, signal)
    const isTeammates = found.ours.some(({ key }) => key === loginKey && !found.hasElsewhere(key))
    if (isTeammates && connect.hosts.some(isNew)) {
      throw new Failure(
        "An instance that is launched with a teammate's key would keep it for good, and lack the cluster's own.",
        {
          fix: 'Run this with the key that the cluster was launched with.',
        },
      )
    }
    const [added, removed] = [lackedBy(wanted, found.ours), lackedBy(found.ours, wanted)]
    if (added.length + removed.length === 0) return undefined
    for (const key of removed.filter(({ key }) => found.hasElsewhere(key))) {
      log.warn(`${name} still takes ${describeKey(key)}: it is the cluster's own key, or someone added it by hand.`)
    }
    return {
      kind: 'change',
      detail: [...describe('add', added), ...describe('take off', removed)].join('; '),
      apply: (context) => write(machine, wanted, context),
      // A key that was taken off stays off, whatever else fails.
      undo: removed.length > 0 ? undefined : (context) => write(machine, found.ours, context),
    }
  }

  const onOwn: Step = {
    name: "Set teammates' keys",
    hosts: connect.hosts.filter((name) => wanted.length > 0 || !isNew(name)),
    after: [connect],
    async check(context) {
      if (!isNew(context.host))
        return (await compare(context.host, context.resultOf(connect), context.signal)) ?? done()
      const apply = (context: StepContext): Promise<void> => write(context.resultOf(connect), wanted, context)
      return { kind: 'change', detail: describe('add', wanted).join(), apply, undo: goesWithEarlierWork }
    },
  }

  const onOthers: Step = {
    name: "Set teammates' keys on the other hosts",
    hosts: others.length > 0 ? [RUNNER] : [],
    async check(context) {
      context.requireDone(allow)
      const signal = orTimeout(context.signal, VISIT_TIMEOUT_MS)
      const visit = async (name: string): Promise<Work<void>[]> => {
        try {
          const instance = resources.instances.get(name)
          const work = instance && (await compare(name, await reacher.reach(instance, { ...context, signal }), signal))
          return work ? [{ ...work, detail: `${name}: ${work.detail}` }] : []
        } catch (error) {
          context.signal.throwIfAborted()
          log.warn(`${name} keeps any teammates' keys that it has: ${asFailure(error).message}`)
          return []
        }
      }
      const works = (await Promise.all(others.map(visit))).flat()
      const onEach = (act: 'apply' | 'undo') => async (context: StepContext) => {
        const acts = works.map(async (work) => work[act]?.(context))
        await Promise.allSettled(acts)
        await Promise.all(acts)
      }
      if (works.length === 0) return done()
      const undo = works.every((work) => work.undo !== undefined) ? onEach('undo') : undefined
      return {
        kind: 'change',
        detail: listNames(
          works.map(({ detail }) => detail),
          5,
        ),
        apply: onEach('apply'),
        undo,
      }
    },
  }
  return [onOwn, onOthers]
}

import { Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import type { Waiting } from '../fleet.js'
import type { Ec2 } from './api.js'
import type { Ec2Cluster } from './cluster.js'
import { Ec2Error, ignoring, ignoringNotFound } from './ec2-error.js'
import { allOf, findResources, isLive, type FoundResources } from './find-resources.js'

/** One bad id fails a whole call, so each instance gets its own when the call for all is refused. */
export async function terminate(ec2: Ec2, ids: readonly string[], signal: AbortSignal): Promise<void> {
  if (ids.length === 0) return
  try {
    await ec2.call('TerminateInstances', { InstanceIds: [...ids] }, signal)
  } catch (error) {
    if (!(error instanceof Ec2Error && (error.isNotFound || ids.length > 1))) throw error
    const each = ids.map((id) =>
      ec2.callOnNew('TerminateInstances', { InstanceIds: [id] }, signal).catch(ignoringNotFound),
    )
    await Promise.allSettled(each)
    await Promise.all(each)
  }
}

/**
 * Removes whatever carries the cluster's tags, until none is listed. A read may miss a new instance, but EC2 will
 * not delete the security group while that instance lives, nor launch into the group once it is gone.
 */
export async function removeCluster(
  { ec2, id: cluster, lock }: Pick<Ec2Cluster, 'ec2' | 'id' | 'lock'>,
  known: FoundResources,
  { signal, waitingFor }: Waiting,
): Promise<void> {
  const ended = new Set<string>()
  const groups = new Set(known.groups.map(({ id }) => id))
  let left: string[] = []
  let firstRound: FoundResources | undefined = known
  let instancesSeenAt = Date.now()
  const onTimeout = (): Failure =>
    new Failure(`EC2 has not removed ${left.join(', ')}.`, {
      fix: 'Look for a network interface or another security group that uses the group, then run `down` again.',
    })

  const round = async (): Promise<true | undefined> => {
    const found = firstRound ?? (await findResources(ec2, cluster, signal))
    const live = found.instances.filter((instance) => isLive(instance) && !ended.has(instance.id)).map(({ id }) => id)
    await terminate(ec2, live, signal)
    for (const id of live) ended.add(id)
    for (const { id } of found.snapshots.filter((snapshot) => !ended.has(snapshot.id))) {
      await ec2.call('DeleteSnapshot', { SnapshotId: id }, signal).catch(ignoringNotFound)
      ended.add(id)
    }
    for (const { id } of found.groups) if (!ended.has(id)) groups.add(id)
    for (const id of found.instances.length === 0 ? groups : []) {
      lock?.expectRemoval()
      const deletion = ec2.callOnNew('DeleteSecurityGroup', { GroupId: id }, signal).catch(ignoringNotFound)
      const isGone = await deletion.then(() => true, ignoring(/^DependencyViolation$/))
      if (!isGone) continue
      groups.delete(id)
      ended.add(id)
    }
    left = [...new Set([...allOf(found).map(({ id }) => id), ...groups])]
    waitingFor(`EC2 to remove ${left.join(', ')}`)
    if (found.instances.length > 0) instancesSeenAt = Date.now()
    else if (left.length > 0 && Date.now() - instancesSeenAt > ec2.pace.detachMs) throw onTimeout()
    const wasRead = !firstRound
    firstRound = undefined
    return (wasRead && left.length === 0) || undefined
  }

  await poll(round, { signal, intervalMs: 2 * ec2.pace.pollMs, timeoutMs: ec2.pace.terminationMs, onTimeout })
}

export function describeResources({ instances, groups, snapshots }: FoundResources): string {
  return Object.entries({ instance: instances, 'security group': groups, snapshot: snapshots })
    .filter(([, found]) => found.length > 0)
    .map(([noun, { length }]) => `${length} ${noun}${length === 1 ? '' : 's'}`)
    .join(', ')
}

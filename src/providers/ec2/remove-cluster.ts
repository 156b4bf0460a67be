import { Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import type { Waiting } from '../fleet.js'
import type { Ec2Cluster } from './cluster.js'
import { ignoring, ignoringNotFound } from './ec2-error.js'
import { allOf, findResources, isLive, type FoundResources } from './find-resources.js'
import { generationIn } from './generations.js'
import { terminate } from './terminate.js'

/**
 * Removes whatever carries the cluster's tags, or those of one generation, until none is listed. A read may miss a new
 * instance, but EC2 will not delete the security group while that lives, nor launch into the group once it is gone.
 */
export async function removeCluster(
  { ec2, id: cluster, lock }: Pick<Ec2Cluster, 'ec2' | 'id' | 'lock'>,
  known: FoundResources,
  { signal, waitingFor }: Waiting,
  generation?: number,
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
    const all = firstRound ?? (await findResources(ec2, cluster, signal))
    const found = generation === undefined ? all : generationIn(all, generation)
    const live = found.instances.filter((instance) => isLive(instance) && !ended.has(instance.id))
    await terminate(ec2, live, { abruptly: true, signal })
    for (const { id } of live) ended.add(id)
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

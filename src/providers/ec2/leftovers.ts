import { asFailure } from '../../core/failure.js'
import { pause } from '../../core/poll.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { Waiting } from '../fleet.js'
import { pointAddressAt } from './address/point-address-at.js'
import type { Ec2Cluster } from './cluster.js'
import { ignoringNotFound } from './ec2-error.js'
import { findResources } from './find-resources.js'
import { splitGenerations, type Generation } from './generations.js'
import { LockIsHeld, takeEc2Lock, type Ec2Lock } from './lock.js'
import { describeResources, removeCluster } from './remove-cluster.js'

type Remover = Pick<Ec2Cluster, 'ec2' | 'id' | 'run' | 'log'>

export function describeLeftovers(others: readonly Generation[]): string {
  const each = others.map(
    (other) => `${other.isPending ? 'an unfinished' : 'the old'} cluster (${describeResources(other)})`,
  )
  return `${each.join(' and ')} of a rebuild`
}

/** Removes the generations that do not answer to the name, but for one whose `rebuild` still runs. Says if any went. */
export async function removeLeftovers(
  cluster: Remover,
  seen: readonly Generation[],
  waiting: Waiting,
): Promise<boolean> {
  const { ec2, id, log } = cluster
  // It grows when a read that lagged had taken the one for the other.
  const suspects = new Map(seen.map(({ number, groups }) => [number, groups[0]]))
  let isRemoved = false
  for (const [number, group] of suspects) {
    let lock: Ec2Lock | undefined
    try {
      lock = group && (await takeEc2Lock(cluster, group.id, waiting).catch(ignoringNotFound))
      const signal = AbortSignal.any([waiting.signal, ...(lock ? [lock.lost] : [])])
      // The lock's last holder may have promoted or demoted one a moment ago.
      waiting.waitingFor("EC2 to show the rebuild's last write")
      await pause(ec2.pace.lagMs, signal)
      const { current, others } = splitGenerations(await findResources(ec2, id, signal))
      for (const other of others) suspects.set(other.number, other.groups[0])
      const leftover = others.find((other) => other.number === number)
      if (!leftover) continue
      await pointAddressAt(cluster, current, [leftover], { ...waiting, signal })
      await removeCluster({ ec2, id, lock }, leftover, { ...waiting, signal }, number)
      log.info(`Removed ${describeLeftovers([leftover])} of ${id.name}.`)
      isRemoved = true
    } catch (error) {
      if (!(error instanceof LockIsHeld)) throw error
      log.warn(`Cluster ${id.name} is being rebuilt by ${error.holder}.`)
    } finally {
      await lock?.release()
    }
  }
  return isRemoved
}

/** It fails no run: the cluster that answers to the name needs nothing from it. */
export function leftoverSteps(cluster: Ec2Cluster, mayRemove: boolean): Step[] {
  const { ec2, id, resources, request, log } = cluster
  const { others } = resources
  // A rebuild has looked already, and a removal takes every generation.
  if (others.length === 0 || request.side || request.intent === 'remove') return []
  const what = describeLeftovers(others)
  const stays = `Cluster ${id.name} has beside it ${what}. Unless that still runs, \`up\` or \`reap\` removes it.`
  return [
    {
      name: 'Remove what a rebuild left',
      hosts: [RUNNER],
      check() {
        if (!mayRemove) return done(log.warn(stays), 'this command only reads')
        return {
          kind: 'action',
          detail: `remove ${what}, unless that still runs`,
          async apply(context) {
            await removeLeftovers(cluster, others, context).catch((error: unknown) => {
              context.signal.throwIfAborted()
              log.warn(`${stays} ${asFailure(error).message}`)
            })
            await resources.refresh(ec2, id, context.signal)
          },
        }
      },
    },
  ]
}

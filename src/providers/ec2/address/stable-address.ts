import type { StableAddress } from '../../stable-address.js'
import type { Ec2Cluster } from '../cluster.js'
import { isServing, recordedAddress } from './address.js'
import { findAddress } from './find-address.js'
import { moveAddress } from './move-address.js'

/** Undefined for a cluster that neither has one nor is to have one, which then costs no call. */
export function ec2StableAddress(cluster: Ec2Cluster): StableAddress | undefined {
  const { ec2, resources, settings } = cluster
  if (!settings.stableAddress && !recordedAddress(resources.group)) return undefined
  let isNew = false
  return {
    point: (pointing) => moveAddress(cluster, pointing, () => (isNew = true)),
    async locate(signal) {
      const id = recordedAddress(resources.group)
      if (!id) return undefined
      const look = async () => {
        const address = await findAddress(ec2, id, signal)
        const serving = [...resources.instances].filter(([, instance]) => isServing(instance))
        const behind = serving.filter(([, instance]) => address.targets.has(address.targetOf(instance)))
        return { address, behind }
      }
      const afterMove = () => look().then((found) => (found.behind.length > 0 ? found : undefined))
      const { address, behind } = (isNew && (await ec2.waitOutLag(signal, afterMove))) || (await look())
      const down = [...address.targets].flatMap(([target, isUp]) =>
        isUp ? [] : (behind.find(([, instance]) => address.targetOf(instance) === target)?.[0] ?? target),
      )
      const where = behind.length === 0 ? 'no running control plane' : down.length > 0 && `unhealthy ${down.join(', ')}`
      const fault = where ? `${address.title.replace(/^t/, 'T')} leads to ${where}.` : undefined
      return { ...(await address.findServer(signal)), leadsHere: behind.length > 0, isNew, fault }
    },
  }
}

import { orTimeout } from '../../../core/abortable.js'
import { asFailure } from '../../../core/failure.js'
import { RUNNER, type Step } from '../../../engine/step.js'
import type { Host } from '../../../remote/host.js'
import type { Machine } from '../../fleet.js'
import type { Ec2Cluster } from '../cluster.js'
import { renewExpiry, tagExpiry } from '../expiry.js'
import type { FoundInstance } from '../find-resources.js'
import { hasBootHostKey, replaceHostKey } from '../host-key.js'
import type { InstanceReacher } from '../reach-instance.js'
import { writeTime } from '../tags.js'

/** A host that never booted must not hold the run up for as long as a boot may take. */
const RENEWAL_TIMEOUT_MS = 60_000

async function renew(cluster: Ec2Cluster, instance: FoundInstance, host: Host, signal: AbortSignal): Promise<void> {
  const { ec2, resources, expiresAt } = cluster
  await host.run(renewExpiry(expiresAt), { signal })
  await tagExpiry(ec2, [instance, resources.group!], expiresAt, signal)
}

/** Neither half is undone: the old host key is no secret, and a longer life harms no cluster. */
export function secureInstances(cluster: Ec2Cluster, connect: Step<Machine>): Step {
  const { ec2, resources, expiresAt } = cluster
  return {
    name: 'Set host key and expiry',
    hosts: connect.hosts,
    after: [connect],
    onFailure: connect.onFailure,
    check(context) {
      const { host } = context.resultOf(connect)
      const instance = resources.instances.get(context.host)!
      const isNew = hasBootHostKey(instance)
      return {
        kind: isNew ? 'change' : 'action',
        detail: `${isNew ? 'replace the host key from user data, ' : ''}expire ${writeTime(expiresAt)}`,
        async apply({ signal }) {
          await renew(cluster, instance, host, signal)
          if (isNew) await replaceHostKey(ec2, instance, host, signal)
        },
      }
    },
  }
}

/** A cluster expires as one, so hosts that `limit` or the inventory leaves out are renewed too. */
export function renewOthers(cluster: Ec2Cluster, reacher: InstanceReacher, names: readonly string[]): Step {
  return {
    name: 'Renew the other hosts',
    hosts: [RUNNER],
    check: () => ({
      kind: 'action',
      detail: names.join(', '),
      async apply(context) {
        const signal = orTimeout(context.signal, RENEWAL_TIMEOUT_MS)
        const visit = async (name: string): Promise<void> => {
          const instance = cluster.resources.instances.get(name)
          if (!instance) return
          try {
            const { host } = await reacher.reach(instance, { ...context, signal })
            await renew(cluster, instance, host, signal)
          } catch (error) {
            context.signal.throwIfAborted()
            cluster.log.warn(`${name} keeps its earlier expiry: ${asFailure(error).message}`)
          }
        }
        await Promise.all(names.map(visit))
      },
    }),
  }
}

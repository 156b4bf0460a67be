import { Unreachable } from '../../../core/failure.js'
import { poll } from '../../../core/poll.js'
import { retry } from '../../../core/retry.js'
import type { Waiting } from '../../fleet.js'
import type { Pointing } from '../../stable-address.js'
import type { Ec2Cluster } from '../cluster.js'
import { findInstances, type FoundInstance } from '../find-resources.js'
import type { Address } from './address.js'

/**
 * An Elastic IP replaces the public address of the instance that gets it, and one that loses it gets a new one some
 * time later. This brings our record of them up to date, and logs in to `machines` again where they now are.
 */
export async function followAddresses(
  { ec2, id, resources, settings }: Ec2Cluster,
  addresses: readonly Address[],
  machines: Pointing['machines'],
  { signal, waitingFor }: Waiting,
): Promise<void> {
  const { pollMs, addressMs } = ec2.pace
  const elastic = addresses.flatMap(({ publicIp }) => publicIp ?? [])

  function awaitOwnAddress(instance: FoundInstance): Promise<string> {
    waitingFor(`EC2 to give ${instance.id} a public address`)
    const ask = async (): Promise<string | undefined> => {
      const found = (await findInstances(ec2, id, signal)).find((each) => each.id === instance.id)?.publicAddress
      return found && !elastic.includes(found) ? found : undefined
    }
    const onTimeout = (): Error =>
      new Unreachable(`${instance.id} has no public address in place of its Elastic IP.`, { fix: 'Run again.' })
    return poll(ask, { signal, intervalMs: pollMs, timeoutMs: addressMs, onTimeout })
  }

  async function follow([name, instance]: [string, FoundInstance]): Promise<void> {
    const held = addresses.find(({ publicIp, targets }) => publicIp && targets.has(instance.id))?.publicIp
    if (held || elastic.includes(instance.publicAddress ?? '')) instance.publicAddress = held
    const { host, login } = machines.get(name) ?? {}
    if (!host || !login || settings.connect === 'private') return
    instance.publicAddress ??= await awaitOwnAddress(instance)
    if (login.address === instance.publicAddress) return
    login.address = instance.publicAddress
    waitingFor(`SSH on ${instance.id} at ${login.address}`)
    // For a moment the address may still lead to its last holder, whose host key is refused.
    const deadline = Date.now() + addressMs
    const delayMs = (error: unknown): number | undefined =>
      error instanceof Unreachable && Date.now() < deadline ? pollMs : undefined
    await retry(() => host.reconnect(signal), { signal, delayMs })
  }

  if (elastic.length === 0) return
  const following = [...resources.instances].map(follow)
  await Promise.allSettled(following)
  await Promise.all(following)
}

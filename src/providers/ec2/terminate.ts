import type { Ec2 } from './api.js'
import { Ec2Error, ignoringNotFound } from './ec2-error.js'
import type { FoundInstance } from './find-resources.js'

/** `abruptly` is for a cluster that goes whole: its pods have nowhere to move to, so no shutdown is waited for. */
export async function terminate(
  ec2: Ec2,
  instances: readonly FoundInstance[],
  { abruptly, signal }: { abruptly: boolean; signal: AbortSignal },
): Promise<void> {
  const send = (some: readonly FoundInstance[], how: 'call' | 'callOnNew'): Promise<unknown> => {
    const request = { InstanceIds: some.map(({ id }) => id) }
    const gracefully = (): Promise<unknown> => ec2[how]('TerminateInstances', request, signal)
    if (!abruptly || some.some(({ hasLastingVolume }) => hasLastingVolume)) return gracefully()
    return ec2[how]('TerminateInstances', { ...request, SkipOsShutdown: true }, signal).catch((error: unknown) => {
      // Xen instance types cannot skip it.
      if (error instanceof Ec2Error && error.code === 'OperationNotPermitted') return gracefully()
      throw error
    })
  }
  if (instances.length === 0) return
  try {
    await send(instances, 'call')
  } catch (error) {
    if (!(error instanceof Ec2Error && (error.isNotFound || instances.length > 1))) throw error
    // One bad id fails a whole call.
    const each = instances.map((instance) => send([instance], 'callOnNew').catch(ignoringNotFound))
    await Promise.allSettled(each)
    await Promise.all(each)
  }
}

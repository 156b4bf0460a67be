import { action, RUNNER, type Step, type StepContext } from '../engine/step.js'
import { awaitApi } from './await-api.js'
import { ifApiDown } from './kube/kube.js'
import { waitUntil, type Lack } from './kube/waits.js'
import { NODE } from './results.js'

/** A Node gets its pod CIDR some seconds after it has joined, and a task that reads it should not have to know. */
export function awaitPodCidr(hosts: readonly string[]): Step {
  async function wait(context: StepContext): Promise<void> {
    const [{ name }, { kube }] = [context.resultOf(NODE), context.resultOf(awaitApi, RUNNER)]
    const findLack = async (): Promise<Lack | undefined> => {
      const node = await kube.node(name, context.signal).catch(ifApiDown)
      return node?.podCidr ? undefined : { lacking: `${name} to be given a pod CIDR` }
    }
    await waitUntil(findLack, context, { intervalMs: 500, fix: 'Check the log of kube-controller-manager.' })
  }
  return { name: 'Wait for the pod CIDR', readOnly: true, hosts, check: () => action('the Node has one', wait) }
}

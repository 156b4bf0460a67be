import { awaitApi, type ApiRoute } from '../../cluster/await-api.js'
import { readyStep } from '../../cluster/await-ready.js'
import { WORKERS_JOINED, type Cluster } from '../../cluster/cluster.js'
import { ifApiDown } from '../../cluster/kube/kube.js'
import type { RegisteredNode } from '../../cluster/kube/registered-node.js'
import { labelStep } from '../../cluster/label-node.js'
import { action, done, RUNNER, type Step, type StepContext, type StepRef } from '../../engine/step.js'
import { waitUntil, type Lack } from '../../engine/wait-until.js'
import { explainFailure } from '../../host/explain-failure.js'
import { applyPodNetwork } from './pod-network.js'

const throughLeader = (...afterAll: StepRef[]): ApiRoute => ({
  afterAll: [awaitApi, ...afterAll],
  kube: (context) => context.resultOf(awaitApi, RUNNER).kube,
  registered: (context) => context.resultOf(awaitApi, RUNNER).registered,
})

export const labelNodes = (cluster: Cluster): Step => labelStep(cluster, throughLeader())

export const awaitReady = (cluster: Cluster): Step<RegisteredNode> => readyStep(cluster, throughLeader(applyPodNetwork))

/** The API refuses pods until the controller manager has made this account. */
export function awaitServiceAccount(): Step {
  async function wait(context: StepContext): Promise<void> {
    const { kube } = context.resultOf(awaitApi)
    const findLack = async (): Promise<Lack | undefined> => {
      const found = await kube
        .raw('/api/v1/namespaces/default/serviceaccounts/default', context.signal)
        .catch(ifApiDown)
      return found === undefined ? { lacking: 'the default service account' } : undefined
    }
    await waitUntil(findLack, context, { fix: 'Look at the log of the kube-controller-manager pod.' }).catch(
      explainFailure(kube.host, ['kubelet'], context.signal),
    )
  }
  return {
    name: 'Wait for the default service account',
    hosts: [RUNNER],
    after: [awaitApi],
    afterAll: [WORKERS_JOINED],
    // The controller manager gives out pod CIDRs too, so an earlier run has seen it at work.
    check: (context) =>
      context.resultOf(awaitApi).registered.some(({ podCidr }) => podCidr) ? done() : action('it exists', wait),
  }
}

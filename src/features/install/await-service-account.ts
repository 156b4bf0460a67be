import { awaitApi } from '../../cluster/await-api.js'
import { ifApiDown } from '../../cluster/kube/kube.js'
import { waitUntil, type Lack } from '../../cluster/kube/waits.js'
import { WORKERS_JOINED } from '../../cluster/results.js'
import { action, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { explainFailure } from '../../host/explain-failure.js'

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
    check: () => action('it exists', wait),
  }
}

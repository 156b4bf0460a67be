import { Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import { RUNNER, type Step } from '../../engine/step.js'
import { sh } from '../../remote/sh.js'
import type { ControlPlane } from '../../cluster/await-api.js'
import { explainFailure } from '../../host/explain-failure.js'
import { KUBECTL } from '../../cluster/kube/kubectl.js'

/** The API refuses pods until the controller manager has made this account. */
export function awaitServiceAccount(api: Step<ControlPlane>, afterAll: readonly Step<unknown>[]): Step {
  const script = sh`${KUBECTL} get --raw /api/v1/namespaces/default/serviceaccounts/default`
  return {
    name: 'Wait for the default service account',
    hosts: [RUNNER],
    after: [api],
    afterAll,
    check: () => ({
      kind: 'action',
      detail: 'the default service account exists',
      async apply(context) {
        const { signal } = context
        const { host } = context.resultOf(api).leader
        const exists = async (): Promise<true | undefined> =>
          (await host.run(script, { signal, allowFailure: true })).code === 0 || undefined
        const onTimeout = (): Failure =>
          new Failure('The default service account was not made within two minutes.', {
            fix: 'Look at the log of the kube-controller-manager pod.',
          })
        await poll(exists, { signal, intervalMs: 1000, timeoutMs: 120_000, onTimeout }).catch(
          explainFailure(host, ['kubelet'], signal),
        )
      },
    }),
  }
}

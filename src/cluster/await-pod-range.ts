import { Failure } from '../core/failure.js'
import { poll } from '../core/poll.js'
import { RUNNER, type Step } from '../engine/step.js'
import { sh } from '../remote/sh.js'
import type { ControlPlane } from './await-api.js'
import type { ClusterSpec } from './spec.js'
import { KUBECTL } from './kube/kubectl.js'
import type { Node } from '../host/node.js'

const TIMEOUT_MS = 3 * 60_000

/** A Node gets its range some seconds after it has joined, and a task that reads it should not have to know. */
export function awaitPodRange(
  { members }: ClusterSpec,
  hosts: readonly string[],
  nodes: Step<Node>,
  api: Step<ControlPlane>,
): Step {
  return {
    name: 'Wait for the pod range',
    readOnly: true,
    hosts: hosts.filter((name) => members.get(name)?.roles.some((role) => role !== 'etcd')),
    check: () => ({
      kind: 'action',
      detail: 'the Node has its pod range',
      async apply(context) {
        const { signal } = context
        const { name } = context.resultOf(nodes)
        const { leader } = context.resultOf(api, RUNNER)
        const ask = sh`${KUBECTL} get node ${name} -o 'jsonpath={.spec.podCIDR}'`
        const onTimeout = (): Failure =>
          new Failure(`The Node ${name} was given no pod range.`, { fix: 'Check the log of kube-controller-manager.' })
        const look = async (): Promise<string | undefined> =>
          (await leader.host.run(ask, { signal, allowFailure: true })).stdout || undefined
        await poll(look, { signal, intervalMs: 500, timeoutMs: TIMEOUT_MS, onTimeout })
      },
    }),
  }
}

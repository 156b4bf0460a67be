import { Failure } from '../core/failure.js'
import { poll } from '../core/poll.js'
import type { Step, StepContext } from '../engine/step.js'
import { sh } from '../remote/sh.js'
import type { ClusterSpec } from './spec.js'
import { findPodTrouble } from './network/check-pod-network.js'
import { explainFailure } from '../host/explain-failure.js'
import { NETWORK_UNIT, TUNNEL_PORT } from './network/builtin-network.js'
import { sharedNodeList, type ClusterView } from './kube/cluster-view.js'
import type { RegisteredNode } from './kube/kubectl.js'
import { UPSTREAM_NETWORKS } from './network/upstream-networks.js'
import type { Node } from '../host/node.js'

const READY_TIMEOUT_MS = 5 * 60_000
/** While pods have no network, a listing of the Nodes serves only to say why, which a short wait need not. */
const QUIET_MS = 8000

/**
 * Ready as the contract has it: the Node is Ready, and a pod on it reaches the cluster's DNS and API.
 * With no network it can be neither, and need only be registered.
 */
export function awaitReady(
  blueprint: ClusterSpec,
  nodes: Step<Node>,
  view: ClusterView,
  after?: readonly Step<unknown>[],
): Step<RegisteredNode> {
  const listNodes = sharedNodeList()
  const { kubernetes } = blueprint.inventory
  const { network } = kubernetes
  const hasNetwork = network !== 'none'

  async function wait(context: StepContext): Promise<RegisteredNode> {
    const { signal } = context
    const node = context.resultOf(nodes)
    const client = view.from(context)
    const quietUntil = Date.now() + QUIET_MS
    let lacking = ''
    let trouble: Awaited<ReturnType<typeof findPodTrouble>>
    const look = async (): Promise<RegisteredNode | undefined> => {
      trouble = hasNetwork ? await findPodTrouble(node.host, kubernetes, signal) : undefined
      if (trouble && Date.now() < quietUntil) return undefined
      const all = await listNodes(client, signal)
      const own = all?.find(({ name }) => name === node.name)
      if (own && (!hasNetwork || (own.ready && !trouble))) return own
      if (!own) lacking = all ? `${node.name} to register` : 'the API server to answer'
      else lacking = own.ready && trouble ? trouble.lacking : `${node.name} to be Ready (${own.reason})`
      context.waitingFor(lacking)
      return undefined
    }
    const onTimeout = async (): Promise<Failure> => {
      const pods = await client.host.run(sh`${client.kubectl} get pods -n kube-system -o wide 2>&1 || :`, { signal })
      return new Failure(`Waited ${READY_TIMEOUT_MS / 60_000} minutes for ${lacking}.`, {
        output: `${trouble?.output ?? ''}${pods.stdout}`,
        fix: `Check the pods above, and that the nodes can reach each other on UDP ${UPSTREAM_NETWORKS[network]?.port ?? TUNNEL_PORT}, TCP 6443 and TCP 10250.`,
      })
    }
    return poll(look, { signal, intervalMs: 100, timeoutMs: READY_TIMEOUT_MS, onTimeout }).catch(
      explainFailure(node.host, ['kubelet', 'containerd', NETWORK_UNIT], signal),
    )
  }

  return {
    name: 'Wait until ready',
    hosts: blueprint.nodeTargets,
    after,
    afterAll: view.afterAll,
    check: () => ({
      kind: 'action',
      detail: hasNetwork ? 'the node is Ready, and a pod reaches DNS and the API' : 'the node is registered',
      apply: wait,
    }),
  }
}

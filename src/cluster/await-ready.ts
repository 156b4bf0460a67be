import { Failure } from '../core/failure.js'
import { action, RUNNER, type Step, type StepContext } from '../engine/step.js'
import { waitUntil, type Lack } from '../engine/wait-until.js'
import { explainFailure } from '../host/explain-failure.js'
import type { KubernetesSettings } from '../inventory/model.js'
import { awaitApi, type ApiRoute } from './await-api.js'
import { NODE, type Cluster } from './cluster.js'
import { ifApiDown } from './kube/kube.js'
import type { RegisteredNode } from './kube/registered-node.js'
import { awaitNode, sharedNodeList } from './kube/waits.js'
import { NETWORK_UNIT, TUNNEL_DEVICE } from './network/builtin-network.js'
import { hurryDns } from './network/hurry-dns.js'
import { probePodNetwork } from './network/pod-probe.js'
import { UPSTREAM_NETWORKS } from './network/upstream-networks.js'

/** Whether a listing of the Nodes from that time may be used again. A Node's own status lags by more. */
const isRecent = (at: number): boolean => Date.now() - at < 8000

function howToMend({ network, vxlanPort, apiPort }: KubernetesSettings): string {
  const check = `Check the pods below, and that the nodes can reach each other on UDP ${vxlanPort}, TCP ${apiPort} and TCP 10250.`
  if (network === 'none') return check
  const offload = `ethtool -K ${UPSTREAM_NETWORKS[network]?.device ?? TUNNEL_DEVICE} tx-checksum-ip-generic off`
  const cure =
    network === 'builtin' ? `install ethtool, and the network runs \`${offload}\`` : `run \`${offload}\` on each node`
  return `${check} On VMware, NSX may drop that UDP port: set another \`kubernetes.vxlan-port\`. If vmxnet3 spoils checksums, ${cure}.`
}

/** Waits until each Node is Ready, and a pod on it reaches the cluster's DNS and API. */
export function readyStep(cluster: Cluster, route: ApiRoute): Step<RegisteredNode> {
  const listNodes = sharedNodeList()
  const { kubernetes } = cluster.inventory
  const hasNetwork = kubernetes.network !== 'none'
  const fix = howToMend(kubernetes)
  let last: { nodes: readonly RegisteredNode[]; at: number } | undefined
  const whenDnsIsUp = hurryDns()

  /** A run that has changed nothing may go by the listing that it began with. */
  function asFound(context: StepContext): readonly RegisteredNode[] {
    const { rows } = cluster.run
    const holds = rows.every(({ status, startedAt }) => status !== 'changed' && isRecent(startedAt))
    return (holds && route.registered(context)) || []
  }

  function wait(context: StepContext): Promise<RegisteredNode> {
    const { signal } = context
    const [{ name, host }, kube] = [context.resultOf(NODE), route.kube(context)]
    const isNew = route.registered(context)?.length === 0
    const probe = (): Promise<Lack | undefined> => probePodNetwork(host, kubernetes, signal)
    let podLack: Lack | undefined = hasNetwork ? { lacking: "a pod's network" } : undefined
    // Each listing starts a kubectl on the control plane, which is at its busiest.
    const look = async (): Promise<readonly RegisteredNode[]> => {
      podLack &&= await (isNew ? whenDnsIsUp(host, kube, probe, signal) : probe())
      // While pods have no network, a listing serves only to say why.
      if (podLack && last && isRecent(last.at)) return last.nodes
      const found = asFound(context)
      if (found.some((node) => node.name === name && node.ready)) return found
      last = { at: Date.now(), nodes: await listNodes(kube, signal) }
      return last.nodes
    }
    const withPods = async (thrown: unknown): Promise<never> => {
      if (!(thrown instanceof Failure) || thrown.detail.fix !== fix) throw thrown
      throw new Failure(thrown.message, {
        fix,
        output: `${podLack?.output ?? ''}${await kube.describeSystemPods(signal)}`,
      })
    }
    const options = { listNodes: look, also: () => podLack, mustBeReady: hasNetwork, intervalMs: 300, fix }
    return awaitNode(name, options, context)
      .catch(withPods)
      .catch(explainFailure(host, ['kubelet', 'containerd', NETWORK_UNIT], signal))
  }

  const detail = hasNetwork ? 'the node is Ready, and a pod reaches DNS and the API' : 'the node is registered'
  return {
    name: 'Wait until ready',
    hosts: cluster.nodeTargets,
    afterAll: route.afterAll,
    check: () => action(detail, wait),
  }
}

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

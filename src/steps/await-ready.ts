import { Failure } from '../core/failure.js'
import { poll } from '../core/poll.js'
import type { Step, StepContext } from '../engine/step.js'
import { dnsDomainOf } from '../inventory/kubeadm-documents.js'
import { sh, type Script } from '../remote/sh.js'
import type { Blueprint } from './blueprint.js'
import { explainFailure } from './explain-failure.js'
import { NETWORK_UNIT, TUNNEL_PORT } from './kubernetes/builtin-network.js'
import { sharedNodeList, type ClusterView } from './kubernetes/cluster-view.js'
import type { RegisteredNode } from './kubernetes/kubectl.js'
import { serviceAddresses } from './kubernetes/service-addresses.js'
import { UPSTREAM_NETWORKS } from './networks/upstream-networks.js'
import type { Node } from './node.js'

const READY_TIMEOUT_MS = 5 * 60_000
/** While DNS is silent, a listing of the Nodes serves only to say why, which a short wait need not. */
const QUIET_MS = 8000

/**
 * Asks the DNS Service from the host, for a few seconds. Hosts need have no dig: getent does it, with a resolv.conf
 * that exists in its own mount namespace only. Most tries are short, as a query sent too early is never answered.
 */
export function askClusterDns(address: string, domain: string): Script {
  const ask = sh`
mount -n -t tmpfs tmpfs /etc
echo ${`nameserver ${address}`} >/etc/resolv.conf
for patience in 0.3 0.3 0.3 0.3 0.3 0.3 0.3 0.3 1; do
  ! timeout $patience getent -s dns ahostsv4 ${`kubernetes.default.svc.${domain}.`} || exit 0
  sleep 0.1
done
exit 1`
  return sh`unshare --mount --propagation private sh -ec ${ask.text}`
}

/**
 * Ready as the contract has it: the Node is Ready, and the cluster's DNS Service answers on its host.
 * With no network it can be neither, and need only be registered.
 */
export function awaitReady(
  blueprint: Blueprint,
  nodes: Step<Node>,
  view: ClusterView,
  after?: readonly Step<unknown>[],
): Step<RegisteredNode> {
  const listNodes = sharedNodeList()
  const { network, serviceCidr, config } = blueprint.inventory.kubernetes
  const hasNetwork = network !== 'none'
  const dnsProbe = askClusterDns(serviceAddresses(serviceCidr).dns, dnsDomainOf(config))

  async function wait(context: StepContext): Promise<RegisteredNode> {
    const { signal } = context
    const node = context.resultOf(nodes)
    const client = view.from(context)
    const quietUntil = Date.now() + QUIET_MS
    let lacking = ''
    const look = async (): Promise<RegisteredNode | undefined> => {
      const dnsAnswers = hasNetwork && (await node.host.run(dnsProbe, { signal, allowFailure: true })).code === 0
      if (hasNetwork && !dnsAnswers && Date.now() < quietUntil) return undefined
      const all = await listNodes(client, signal)
      const own = all?.find(({ name }) => name === node.name)
      if (own && (!hasNetwork || (own.ready && dnsAnswers))) return own
      if (!own) lacking = all ? `${node.name} to register` : 'the API server to answer'
      else lacking = own.ready ? 'the cluster DNS to answer' : `${node.name} to be Ready (${own.reason})`
      context.waitingFor(lacking)
      return undefined
    }
    const onTimeout = async (): Promise<Failure> => {
      const pods = await client.host.run(sh`${client.kubectl} get pods -n kube-system -o wide 2>&1 || :`, { signal })
      return new Failure(`Waited ${READY_TIMEOUT_MS / 60_000} minutes for ${lacking}.`, {
        output: pods.stdout,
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
      detail: hasNetwork ? 'the node is Ready, and DNS answers' : 'the node is registered',
      apply: wait,
    }),
  }
}

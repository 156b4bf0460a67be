import { inKubeSystem } from '../../../cluster/kube/kube.js'
import { lackOfApi } from '../../../cluster/kube/waits.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import { sh } from '../../../remote/sh.js'
import type { AddonContext } from '../addon.js'
import { balancerConditionOf, GUARD, type ServiceObject } from './names.js'
import { nodePortRange } from './reserved-ports.js'

const NAME = 'k8s-bootstrap-trial'
export const TRIAL = inKubeSystem(`service/${NAME}`)
/** CoreDNS is in every cluster, and answers /health there. */
const DNS_HEALTH_PORT = 8080

const trialService = (port: number): ServiceObject => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name: NAME, namespace: 'kube-system' },
  spec: {
    type: 'LoadBalancer',
    allocateLoadBalancerNodePorts: false,
    selector: { 'k8s-app': 'kube-dns' },
    ports: [{ port, targetPort: DNS_HEALTH_PORT }],
  },
})

/** Makes a Service, and waits until it answers at a node's address and cannot be moved to the kubelet's port. */
export async function tryService(context: AddonContext): Promise<void> {
  const { kube, leader, cluster, signal } = context
  const { first, last } = nodePortRange(cluster.inventory)
  const port = first > 20000 ? first - 1 : last + 1
  async function findLack(): Promise<Lack | undefined> {
    const service = await kube.get<ServiceObject>(TRIAL, signal)
    const addresses = service?.status?.loadBalancer?.ingress?.map(({ ip }) => ip) ?? []
    const address = addresses.includes(leader.address) ? leader.address : addresses.at(-1)
    if (!address)
      return { lacking: 'a Service to get addresses', output: service && balancerConditionOf(service)?.message }
    const url = `http://${address}:${port}/health`
    const ask = sh`curl -q -fsS --noproxy '*' --max-time 1 ${url}`
    const answer = await leader.host.run(ask, { signal, allowFailure: true })
    if (answer.code !== 0) return { lacking: `a Service to answer at ${url}`, output: answer.stderr }
    const edit = await kube.manifests('validate', JSON.stringify(trialService(10250)), signal, { areOurs: true })
    return edit.stderr.includes(GUARD)
      ? undefined
      : { lacking: `the policy ${GUARD} to guard the nodes' ports`, output: edit.stderr }
  }
  try {
    await kube.apply([trialService(port)], signal)
    const fix =
      'Check that kube-proxy runs, and that the API server has the admission plugin ValidatingAdmissionPolicy on.'
    await waitUntil(() => findLack().catch(lackOfApi), context, { intervalMs: 500, minutes: 2, fix })
  } finally {
    if (!signal.aborted) await kube.delete(TRIAL, signal, { wait: false })
  }
}

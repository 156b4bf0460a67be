import { Kube } from '../../../cluster/kube/kube.js'
import type { RegisteredNode } from '../../../cluster/kube/registered-node.js'
import { lackOfApi } from '../../../cluster/kube/waits.js'
import { NODE } from '../../../cluster/cluster.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import { explainFailure } from '../../../host/explain-failure.js'
import { JOINED_FILE } from '../../../host/paths.js'
import { lines, sh, shellFile } from '../../../remote/sh.js'
import type { Addon, AddonContext } from '../addon.js'
import { hostService } from '../host-service.js'
import { addressesOf } from './addresses.js'
import { guardObjects } from './guard.js'
import { ADDRESSES_KEY, CONDITION, balancerConditionOf, GUARD, PORTS_KEY, type ServiceObject } from './names.js'
import { nodePortRange, reservedPorts } from './reserved-ports.js'
import { STATE_TEMPLATE } from './state-template.js'
import { TRIAL, tryService } from './try-service.js'

/** Traefik copies them to each Gateway, which takes no more. */
const MOST_ADDRESSES = 16
const UNITS = ['k8s-bootstrap-load-balancer', 'k8s-bootstrap-ports']

const controller = hostService({
  name: 'load-balancer',
  about: 'the load balancer',
  script(_, { inventory }) {
    const { first: FIRST_NODE_PORT, last: LAST_NODE_PORT } = nodePortRange(inventory)
    const RESERVED_PORTS = reservedPorts(inventory)
    const values = { RESERVED_PORTS, FIRST_NODE_PORT, LAST_NODE_PORT, MOST_ADDRESSES, CONDITION }
    return lines(
      shellFile('features/addons/load-balancer/assign.sh', values),
      shellFile('features/addons/load-balancer/controller.sh', { STATE_TEMPLATE }),
    )
  },
})

export const portReport = hostService({
  name: 'ports',
  about: "the report of the node's ports",
  on: 'nodes',
  async script(node) {
    const { sshPort } = node.facts
    return shellFile('features/addons/load-balancer/report-ports.sh', {
      ...{ ADDRESSES_KEY, PORTS_KEY, JOINED_FILE, NODE_NAME: node.name },
      ADDRESSES: (await addressesOf(node)).join(','),
      // Also while sshd restarts.
      OWN_PORTS: sshPort ? [`${sshPort}/TCP`] : [],
    })
  },
  // A report that nothing keeps up to date must not be trusted.
  afterStop: ({ host, name }, signal) => {
    const annotations = { [ADDRESSES_KEY]: null, [PORTS_KEY]: null }
    return new Kube(host, 'kubelet').patch({ object: `node/${name}` }, { metadata: { annotations } }, signal)
  },
})

const silentAmong = (nodes: readonly RegisteredNode[]): string[] =>
  nodes.flatMap(({ name, ready, annotations }) => (ready && !(ADDRESSES_KEY in annotations) ? name : []))

export async function servedBy({ kube, signal }: Pick<AddonContext, 'kube' | 'signal'>): Promise<ServiceObject[]> {
  const { items } = JSON.parse(await kube.raw('/api/v1/services', signal)) as { items: ServiceObject[] }
  return items.filter(balancerConditionOf)
}

export const loadBalancer: Addon = {
  name: 'load-balancer',
  title: () => 'the built-in load balancer',
  objects: ({ cluster }) => guardObjects(cluster.inventory),
  hostParts: [portReport, controller],
  isSlow: true,
  leaves: 'the Services, with no addresses',

  async verify(context, changed) {
    const { kube, leader, cluster, signal } = context
    const own = cluster.nodeTargets.flatMap((host) => context.resultsOf(NODE).get(host)?.name ?? [])
    async function findLack(): Promise<Lack | undefined> {
      const silent = silentAmong(await kube.nodes(signal)).filter((name) => own.includes(name))
      return silent.length > 0 ? { lacking: `${silent.join(', ')} to report the ports in use` } : undefined
    }
    const fix = 'Look at `journalctl -u k8s-bootstrap-ports` there.'
    await waitUntil(() => findLack().catch(lackOfApi), context, { intervalMs: 500, minutes: 1, fix })
    if (changed) await tryService(context).catch(explainFailure(leader.host, UNITS, signal))
  },

  async findFault(context) {
    const { kube, signal } = context
    const { code } = await kube.host.run(sh`systemctl -q is-active k8s-bootstrap-load-balancer`, {
      signal,
      allowFailure: true,
    })
    if (code !== 0) return 'the service k8s-bootstrap-load-balancer does not run'
    const pending = (await servedBy(context)).filter(
      ({ spec, status }) => spec?.type === 'LoadBalancer' && !status?.loadBalancer?.ingress,
    )
    for (const service of pending) {
      const { namespace, name } = service.metadata
      context.cluster.log.warn(
        `The Service ${namespace}/${name} has no address. ${balancerConditionOf(service)?.message}`,
      )
    }
    return (await kube.nodes(signal)).some(({ ready, annotations }) => ready && ADDRESSES_KEY in annotations)
      ? undefined
      : 'no ready node has reported its ports'
  },

  /** Addresses that stayed would keep the nodes' ports, with nothing to guard them. */
  async beforeRemoval(context) {
    const { kube, signal } = context
    // The controllers do nothing without it.
    await kube.delete({ object: `validatingadmissionpolicybinding/${GUARD}` }, signal)
    await kube.delete(TRIAL, signal)
    async function withdraw(): Promise<Lack | undefined> {
      const services = await servedBy(context)
      for (const { metadata, status } of services) {
        const isOurs = status?.loadBalancer?.ingress?.[0]?.ports !== undefined
        const conditions = [{ type: CONDITION, $patch: 'delete' }]
        const patch = JSON.stringify({ status: { conditions, ...(isOurs && { loadBalancer: { ingress: null } }) } })
        const script = sh`${kube.kubectl} patch service ${metadata.name} --namespace ${metadata.namespace ?? ''} --subresource status --patch ${patch}`
        await kube.host.run(script, { signal, allowFailure: true })
      }
      return services.length > 0 ? { lacking: 'the Services to lose their addresses' } : undefined
    }
    await waitUntil(withdraw, context, { minutes: 1 })
  },
}

import type { Cluster } from '../../cluster/cluster.js'
import { ifApiDown, type Kube } from '../../cluster/kube/kube.js'
import type { RegisteredNode } from '../../cluster/kube/registered-node.js'
import { asFailure } from '../../core/failure.js'
import { linksOf, type Gateway, type HttpRoute, type IngressObject } from './links.js'
import { ADDRESSES_KEY, balancerConditionOf, type ServiceObject } from './load-balancer/names.js'

const GATEWAY_API = '/apis/gateway.networking.k8s.io/v1'

/** Reports the output `app-address` and the links, where there is a load balancer. It never fails the command. */
export async function reportApplication(cluster: Cluster, kube: Kube, known: readonly RegisteredNode[]): Promise<void> {
  const { inventory, signal, log } = cluster
  const mayHaveOne =
    inventory.addons.includes('load-balancer') || known.some((node) => ADDRESSES_KEY in node.annotations)
  if (!mayHaveOne || cluster.planOnly || signal.aborted) return
  const list = async <Item>(path: string): Promise<Item[]> =>
    (JSON.parse(await kube.raw(path, signal)) as { items: Item[] }).items
  try {
    const [nodes, services, ingresses, httpRoutes = []] = await Promise.all([
      kube.nodes(signal),
      list<ServiceObject>('/api/v1/services'),
      list<IngressObject>('/apis/networking.k8s.io/v1/ingresses'),
      // Its CRDs need not be there.
      list<HttpRoute>(`${GATEWAY_API}/httproutes`).catch(ifApiDown),
    ])
    const appAddress = chooseAddress(nodes, services)
    if (!appAddress) return
    const gateways = httpRoutes.length > 0 ? await list<Gateway>(`${GATEWAY_API}/gateways`) : []
    const links = linksOf({ ingresses, httpRoutes, gateways }, appAddress)
    cluster.report({ appAddress, links, details: { 'Application address': appAddress } })
  } catch (thrown) {
    log.warn(`Could not read the application's address: ${asFailure(thrown).message}`)
  }
}

/** That of the Service on port 80, else of any, else the one that the next would get first. */
function chooseAddress(nodes: readonly RegisteredNode[], services: readonly ServiceObject[]): string | undefined {
  const firsts = services.filter(balancerConditionOf).flatMap(({ status }) => status?.loadBalancer?.ingress?.[0] ?? [])
  const served = firsts.find(({ ports }) => ports?.some(({ port }) => port === 80)) ?? firsts[0]
  const serving = nodes.filter(({ ready, annotations }) => ready && ADDRESSES_KEY in annotations)
  const node = serving.find(({ controlPlane }) => controlPlane) ?? serving[0]
  return served?.ip ?? /^[\d.]+/.exec(node?.annotations[ADDRESSES_KEY] ?? '')?.[0]
}

import { NODE } from '../../../cluster/cluster.js'
import { inKubeSystem } from '../../../cluster/kube/kube.js'
import { refusedAs } from '../../../cluster/kube/waits.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import type { Node } from '../../../host/node.js'
import type { Inventory } from '../../../inventory/model.js'
import { sh } from '../../../remote/sh.js'
import { imageOf, type Addon, type AddonContext, type AddonObject, type PinnedImage } from '../addon.js'
import { balancerConditionOf, type ServiceObject } from '../load-balancer/names.js'
import { OWNER_LABEL } from '../record.js'
import { downloadCrds, GATEWAY_GROUP, installCrds, servesGatewayApi } from './gateway-crds.js'
import { INGRESS_CONTROLLER, IS_DEFAULT_CLASS, PING_HOST, TRAEFIK, traefikObjects, type Duties } from './traefik.js'

const IMAGE: PinnedImage = {
  repository: 'docker.io/library/traefik',
  version: '3.7.18',
  tagPrefix: 'v',
  digest: 'sha256:9c437ac4f09ce6f4980a8544902d3475fdf70a1a7c578729581d2535dfa7d635',
}

const imageFor = ({ versions }: Inventory): string => imageOf(IMAGE, versions.traefik)

async function findDuties(context: AddonContext): Promise<Duties> {
  type Classes = { items: (AddonObject & { spec: { controller: string } })[] }
  const classes = await context.kube.get<Classes>({ object: 'ingressclasses' }, context.signal)
  const theirs = classes?.items.filter(({ metadata }) => metadata.labels?.[OWNER_LABEL] !== 'ingress') ?? []
  const defaults = theirs.filter(({ metadata }) => metadata.annotations?.[IS_DEFAULT_CLASS] === 'true')
  return {
    defaultClass: defaults.length === 0,
    otherClasses: defaults.every(({ spec }) => spec.controller === INGRESS_CONTROLLER),
    nginx: !theirs.some(({ metadata }) => metadata.name === 'nginx'),
    gateway: await servesGatewayApi(context),
  }
}

/** Each node passes on the load balancer's traffic by rules of its own. Only a worker may have no curl. */
async function askTraefik(nodes: readonly Node[], { kube, signal }: AddonContext): Promise<Lack | undefined> {
  const service = await kube.get<ServiceObject>(inKubeSystem(`service/${TRAEFIK.name}`), signal)
  const addresses = service?.status?.loadBalancer?.ingress?.flatMap(({ ip }) => ip ?? []) ?? []
  if (addresses.length === 0) {
    const lacking = "Traefik's Service to get an address, which needs ports 80 and 443 to be free"
    return { lacking, output: service && balancerConditionOf(service)?.message }
  }
  const lacks = await Promise.all(
    nodes.map(async ({ host, name, address }) => {
      // The first may be a public one, where a request that comes too early would hang.
      const url = `http://${addresses.includes(address) ? address : addresses.at(-1)}/`
      const script = sh`
command -v curl >/dev/null || exit 0
answer=$(curl -q -fsS --noproxy '*' --max-time 3 --header ${`Host: ${PING_HOST}`} ${url})
[ "$answer" = OK ] || { echo 'Another server has answered.' >&2; exit 1; }`
      const { code, stderr } = await host.run(script, { signal, allowFailure: true })
      return code === 0 ? undefined : { lacking: `Traefik to answer ${name} at ${url}`, output: stderr }
    }),
  )
  return lacks.find(Boolean)
}

async function askGateway({ kube, signal }: AddonContext): Promise<Lack | undefined> {
  type Gateway = {
    status?: { addresses?: unknown[]; conditions?: { type: string; status: string; message: string }[] }
  }
  const { status } = (await kube.get<Gateway>(inKubeSystem(`gateway.${GATEWAY_GROUP}/${TRAEFIK.name}`), signal)) ?? {}
  const programmed = status?.conditions?.find(({ type }) => type === 'Programmed')
  if (programmed?.status === 'True' && status?.addresses?.length) return undefined
  return {
    lacking: 'Traefik to program its Gateway',
    output: status?.conditions?.map(({ message }) => message).join('\n'),
  }
}

export const ingress: Addon = {
  name: 'ingress',
  title: ({ versions }) => `Traefik ${versions.traefik ?? IMAGE.version}`,
  images: (inventory) => [imageFor(inventory)],
  checkDownloads: downloadCrds,
  prepare: installCrds,
  objects: async (context) => traefikObjects(imageFor(context.cluster.inventory), await findDuties(context)),
  async verify(context) {
    const nodes = context.cluster.nodeTargets.flatMap((name) => context.resultsOf(NODE).get(name) ?? [])
    const hasGateway = await servesGatewayApi(context)
    const findLack = async (): Promise<Lack | undefined> =>
      (await askTraefik(nodes, context)) ?? (hasGateway ? askGateway(context) : undefined)
    await waitUntil(() => findLack().catch(refusedAs('the API server to answer')), context, {
      minutes: 2,
      fix: 'See `kubectl -n kube-system describe service traefik` and `kubectl -n kube-system logs deployment/traefik`.',
    })
  },
  async findFault(context) {
    const lack = await askTraefik([context.leader], context)
    return lack && `waiting for ${lack.lacking}`
  },
  leaves: "the Gateway API's CRDs, and your Ingresses, Gateways and routes",
}

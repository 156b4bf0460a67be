import lt from 'semver/functions/lt.js'
import { parseAllDocuments } from 'yaml'
import { awaitApi } from '../../../cluster/await-api.js'
import type { Cluster } from '../../../cluster/cluster.js'
import { ObjectBatch } from '../../../cluster/manifests/object-batch.js'
import { Failure } from '../../../core/failure.js'
import { sha256Of } from '../../../downloads/cache.js'
import { mirrored, withoutLogin } from '../../../downloads/mirrors.js'
import { goesWithEarlierWork, RUNNER, type Work } from '../../../engine/step.js'
import { waitUntil } from '../../../engine/wait-until.js'
import type { Node } from '../../../host/node.js'
import type { Inventory } from '../../../inventory/model.js'
import type { AddonContext, AddonObject } from '../addon.js'

const DEFAULT_RELEASE = '1.6.1@sha256:24d931f22abd8e40c973264319ead7cfa09d0fb7716b7ab1ee2ff174cb063a73'

export const GATEWAY_GROUP = 'gateway.networking.k8s.io'

/** Traefik serves no Gateway at all while it cannot list one of these. */
const WATCHED = {
  gatewayclasses: 'v1',
  gateways: 'v1',
  httproutes: 'v1',
  grpcroutes: 'v1',
  tlsroutes: 'v1',
  backendtlspolicies: 'v1',
  referencegrants: 'v1beta1',
}
export const GATEWAY_RESOURCES = [...Object.keys(WATCHED), 'listenersets', 'tcproutes', 'udproutes']

/** The bundle that we applied. A CRD that now says another has been taken over, even if this stayed on it. */
const INSTALLED = 'k8s-bootstrap/installed-bundle'

interface Crd extends AddonObject {
  spec: { names: { plural: string }; versions: { name: string; served: boolean }[] }
  status?: { conditions?: { type: string; status: string }[] | null }
}

const bundleOf = ({ metadata: { annotations = {} } }: Crd): string =>
  `${annotations[`${GATEWAY_GROUP}/bundle-version`]} ${annotations[`${GATEWAY_GROUP}/channel`]}`

const isOurs = (crd: Crd): boolean => crd.metadata.annotations?.[INSTALLED] === bundleOf(crd)

const isEstablished = ({ status }: Crd): boolean =>
  Boolean(status?.conditions?.some(({ type, status }) => type === 'Established' && status === 'True'))

/** What Traefik watches and these do not serve. */
function lackingIn(crds: readonly Crd[]): string[] {
  const served = crds.flatMap(({ spec }) =>
    spec.versions.filter(({ served }) => served).map(({ name }) => `${spec.names.plural} ${name}`),
  )
  return Object.entries(WATCHED)
    .map((entry) => entry.join(' '))
    .filter((resource) => !served.includes(resource))
}

async function readCrds({ kube, signal }: AddonContext): Promise<Crd[]> {
  const object = GATEWAY_RESOURCES.map((plural) => `crd/${plural}.${GATEWAY_GROUP}`)
  return (await kube.get<{ items: Crd[] }>({ object }, signal))?.items ?? []
}

const firstReading = (): { crds?: Crd[] } => ({})

/** As the run found them. They are too large to read at each step. */
async function foundCrds(context: AddonContext): Promise<Crd[]> {
  const { isNew } = context.resultOf(awaitApi, RUNNER)
  return (context.cluster.shared(firstReading).crds ??= isNew ? [] : await readCrds(context))
}

/** False if the cluster has CRDs of its own that Traefik cannot work with. */
export async function servesGatewayApi(context: AddonContext): Promise<boolean> {
  const crds = await foundCrds(context)
  return crds.every(isOurs) || lackingIn(crds).length === 0
}

function releaseOf({ versions }: Inventory): { version: string; sha256: string; url: string } {
  const [version = '', sha256 = ''] = (versions.gatewayApi ?? DEFAULT_RELEASE).split('@sha256:')
  const url = `https://github.com/kubernetes-sigs/gateway-api/releases/download/v${version}/standard-install.yaml`
  return { version, sha256: sha256.toLowerCase(), url }
}

/** Without the release's admission policy, which would keep users from bringing other CRDs later. */
export async function downloadCrds({ inventory, downloads }: Cluster, node: Node, signal: AbortSignal): Promise<Crd[]> {
  const { version, sha256, url } = releaseOf(inventory)
  const text = await downloads.text(url, node, signal)
  if (sha256Of(text) !== sha256) {
    const source = withoutLogin(mirrored(url, inventory.downloads))
    throw new Failure(`Checksum mismatch for ${source}: got ${sha256Of(text)}, pinned ${sha256}.`, {
      fix: 'Check that any proxy or mirror serves the upstream file, and the hash in `versions.gateway-api` if you set it.',
    })
  }
  const crds = parseAllDocuments(text)
    .filter((document) => document.get('kind') === 'CustomResourceDefinition')
    .map((document) => document.toJS() as Crd)
  const lacking = lackingIn(crds)
  if (lacking.length === 0) return crds
  throw new Failure(`The Gateway API ${version} lacks what Traefik needs: ${lacking.join(', ')}.`, {
    fix: 'Name another release in `versions.gateway-api`, or leave it out.',
  })
}

/** Installs the CRDs, or moves ours forward. If any is the user's, all stay as they are, so that releases do not mix. */
export async function installCrds(context: AddonContext): Promise<Work<void> | undefined> {
  const { cluster, kube, leader } = context
  const { version, url } = releaseOf(cluster.inventory)
  const found = await foundCrds(context)
  const lacking = lackingIn(found)
  if (!(await servesGatewayApi(context)))
    cluster.log.warn(
      `Traefik serves Ingresses but no Gateways: the cluster's own Gateway API CRDs lack ${lacking.join(', ')}. ` +
        `Upgrade them with \`kubectl apply --server-side --force-conflicts -f ${url}\`, and run \`up\` again.`,
    )
  const isOlder = (crd: Crd): boolean => lt(bundleOf(crd).replace(/ .*/, ''), version, { loose: true })
  if (!found.every(isOurs) || (lacking.length === 0 && !found.some(isOlder))) return undefined

  const manifests = (await downloadCrds(cluster, leader, context.signal)).map((crd) => {
    const metadata = { ...crd.metadata, annotations: { ...crd.metadata.annotations, [INSTALLED]: bundleOf(crd) } }
    return { kind: crd.kind, text: JSON.stringify({ ...crd, metadata, status: undefined }) }
  })
  const { isNew } = context.resultOf(awaitApi)
  const batch = new ObjectBatch(kube, manifests, !isNew, { areOurs: true })
  return {
    kind: 'change',
    detail: `${found.length > 0 ? 'update' : 'install'} the CRDs of the Gateway API ${version}`,
    async apply(now) {
      await batch.apply(now.signal)
      await waitUntil(
        async () => {
          const waiting = lackingIn((await readCrds({ ...context, ...now })).filter(isEstablished))
          return waiting.length > 0 ? { lacking: `the API server to serve ${waiting.join(', ')}` } : undefined
        },
        now,
        { minutes: 2 },
      )
    },
    undo: isNew ? goesWithEarlierWork : ({ signal }) => batch.undo(signal),
  }
}

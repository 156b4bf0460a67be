// Stands in for the Gateway API's CRDs, which no package has: the kinds that Traefik watches, with no validation.
import { createHash } from 'node:crypto'
import { stringify } from 'yaml'

const GROUP = 'gateway.networking.k8s.io'

const object = (properties: object = {}) => ({
  type: 'object',
  'x-kubernetes-preserve-unknown-fields': true,
  properties,
})
const listOf = (properties: object) => ({ type: 'array', items: object(properties) })
const text = (value: string) => ({ type: 'string', default: value })
const references = (group: string, kind: string) => listOf({ group: text(group), kind: text(kind) })

/** Traefik counts on the API server to fill in these defaults. */
const SPECS = {
  GatewayClass: {},
  Gateway: { listeners: listOf({ tls: object({ certificateRefs: references('', 'Secret') }) }) },
  HTTPRoute: {
    parentRefs: references(GROUP, 'Gateway'),
    rules: listOf({
      backendRefs: references('', 'Service'),
      matches: { ...listOf({}), default: [{ path: { type: 'PathPrefix', value: '/' } }] },
    }),
  },
  GRPCRoute: {},
  TLSRoute: {},
  ReferenceGrant: {},
  BackendTLSPolicy: {},
}

export function gatewayCrds(release: string): string {
  const documents = Object.entries(SPECS).map(([kind, spec]) => {
    const plural = `${kind.toLowerCase().replace(/cy$/, 'cie').replace(/ss$/, 'sse')}s`
    const annotations = {
      'api-approved.kubernetes.io': 'unapproved, a stand-in for tests',
      [`${GROUP}/bundle-version`]: `v${release}`,
      [`${GROUP}/channel`]: 'standard',
    }
    const version = {
      name: kind === 'ReferenceGrant' ? 'v1beta1' : 'v1',
      served: true,
      storage: true,
      subresources: { status: {} },
      schema: { openAPIV3Schema: object({ spec: object(spec) }) },
    }
    const scope = kind === 'GatewayClass' ? 'Cluster' : 'Namespaced'
    return stringify({
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `${plural}.${GROUP}`, annotations },
      spec: { group: GROUP, names: { kind, plural }, scope, versions: [version] },
    })
  })
  return documents.join('---\n')
}

/** As `versions.gateway-api` takes it. */
export const pinOf = (release: string): string =>
  `${release}@sha256:${createHash('sha256').update(gatewayCrds(release)).digest('hex')}`

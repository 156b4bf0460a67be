import { gatewayCrds, pinOf } from '../../lab/setup/gateway-crds.js'
import type { Arrival, Kind } from './kind.js'

/** For `versions`: the model has no release with the default's hash. */
export const gatewayRelease = (version = '1.6.0') => ({
  'gateway-api': pinOf(version),
})

const stored = ({ cluster }: Arrival, kind: string) =>
  [...cluster.objects].filter(([key]) => key.startsWith(`${kind}/`)).map(([, object]) => object as object)
const holds = (type: string) => ({ conditions: [{ type, status: 'True' }] })

export const INGRESS: Kind[] = [
  {
    name: 'fetch-gateway-crds',
    has: /url = "[^"]*\/standard-install\.yaml"/,
    reads: true,
    answer: ({ text }) => gatewayCrds(/\/v([^/]+)\/standard-install/.exec(text)![1]),
  },
  {
    name: 'read-gateway-crds',
    has: "'crd/gatewayclasses.",
    reads: true,
    answer: (arrival) => ({
      items: stored(arrival, 'CustomResourceDefinition').map((crd) => ({ ...crd, status: holds('Established') })),
    }),
  },
  {
    name: 'list-ingress-classes',
    has: /get +'ingressclasses'/,
    reads: true,
    answer: (arrival) => ({ items: stored(arrival, 'IngressClass') }),
  },
  {
    name: 'read-ingress-address',
    has: /get .*'service\/traefik'/,
    reads: true,
    answer: ({ machines }) => ({ status: { loadBalancer: { ingress: [{ ip: machines[0].address }] } } }),
  },
  { name: 'ask-traefik', has: 'Host: ping.traefik.invalid', reads: true },
  {
    name: 'read-gateway',
    has: /get .*'gateway\.gateway\./,
    reads: true,
    answer: ({ machines }) => ({ status: { ...holds('Programmed'), addresses: [{ value: machines[0].address }] } }),
  },
]

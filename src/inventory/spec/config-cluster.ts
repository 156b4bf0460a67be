import ipaddr from 'ipaddr.js'
import type * as z from 'zod'
import { BadInput } from '../../core/bad-input.js'
import { checkAddress, splitPort } from '../address.js'
import { fitsVersion, parseKubernetesVersion } from '../kubernetes-version.js'
import { API_NAME } from '../model.js'
import { hasSamples } from './config-nodes.js'
import { versionsSchema } from './downloads.js'
import { NODE_NAME } from './fields.js'
import {
  agreed,
  describeOther,
  parseWith,
  statedAt,
  spellingOf,
  type Field,
  type GivenConfig,
  type Stated,
} from './given-config.js'
import type { SpecKey } from './spec-key.js'

/* The cluster's settings that both the spec and kubeadm's documents have a place for. Either may give one, or both alike. */

const inCluster = (path: string): Field => ['ClusterConfiguration', path]

/** The documents' fields are then dropped, as ours carry the value to where it belongs. */
function take<Value>(
  given: GivenConfig,
  [key, own]: readonly [SpecKey, Value | undefined],
  fields: readonly Field[],
  read: (value: unknown) => Value | undefined,
): Stated<Value> | undefined {
  const found = agreed(key, [...statedAt(key, own), ...given.read(fields, read)])
  given.drop(...fields)
  return found
}

/** `input` is `kubernetes-version`, which wins over the documents as it does over the spec. */
export function takeVersion(given: GivenConfig, key: SpecKey, typed?: string, input?: string): string | undefined {
  const field = inCluster('kubernetesVersion')
  const own = typed === undefined ? undefined : key.attempt(() => parseKubernetesVersion(typed))
  const found = given.find(field)
  given.drop(field)
  // kubeadm's labels: `stable` is its default, and `stable-1.34` a minor's newest patch.
  const text = spellingOf(found?.value).replace(/^stable-(?=1\.)/, '')
  if (!found || /^stable(-1)?$/.test(text)) return input ?? own
  const agree = (a: string, b: string): boolean => fitsVersion(a, b) || fitsVersion(b, a)
  if (input) {
    if (!agree(input, text.replace(/^v/, ''))) found.key.warn(`\`kubernetes-version: ${input}\` counts instead.`)
    return input
  }
  const theirs = found.key.attempt(() => parseKubernetesVersion(text))
  const isSample = own && hasSamples(given) && text === `${own.split('.', 2).join('.')}.0`
  if (isSample || !theirs) return own
  agreed(key, [...statedAt(key, own), ...statedAt(found.key, theirs)], agree)
  return own && own.length > theirs.length ? own : theirs
}

export function takeApiPort(
  given: GivenConfig,
  key: SpecKey,
  own: number | undefined,
  schema: z.ZodType<number>,
): number | undefined {
  const fields: Field[] = [
    ['InitConfiguration', 'localAPIEndpoint.bindPort'],
    ['JoinConfiguration', 'controlPlane.localAPIEndpoint.bindPort'],
    inCluster('apiServer.extraArgs.secure-port'),
  ]
  return take(given, [key, own], fields, (port) => (port === 0 ? undefined : parseWith(schema, spellingOf(port))))
    ?.value
}

export function takeEndpoint(
  given: GivenConfig,
  key: SpecKey,
  typed: string | undefined,
  apiPort: number,
): string | undefined {
  const read = (value: unknown): string => parseEndpoint(spellingOf(value), apiPort)
  const own = typed === undefined ? undefined : key.attempt(() => read(typed))
  const found = take(given, [key, own], [inCluster('controlPlaneEndpoint')], read)?.value
  // The configuration of a cluster of ours names this, which is no load balancer.
  return !own && found === `${API_NAME}:${apiPort}` ? undefined : found
}

/** With no port it has the API's, as for kubeadm. */
function parseEndpoint(typed: string, apiPort: number): string {
  const { host: address, port = apiPort } = splitPort(typed.trim().replace(/^https:\/\/|\/$/g, ''))
  const host = checkAddress(address).toLowerCase()
  return `${host.includes(':') ? `[${host}]` : host}:${port}`
}

const RANGE_FIELDS = {
  'pod-cidr': [
    inCluster('networking.podSubnet'),
    inCluster('controllerManager.extraArgs.cluster-cidr'),
    ['KubeProxyConfiguration', 'clusterCIDR'],
  ],
  'service-cidr': [
    inCluster('networking.serviceSubnet'),
    inCluster('apiServer.extraArgs.service-cluster-ip-range'),
    inCluster('controllerManager.extraArgs.service-cluster-ip-range'),
  ],
} satisfies Record<string, Field[]>

export function takeRange(
  given: GivenConfig,
  name: keyof typeof RANGE_FIELDS,
  [key, own]: readonly [SpecKey, string | undefined],
  schema: z.ZodType<string>,
): Stated<string> | undefined {
  function read(value: unknown): string {
    const typed = spellingOf(value)
    if (typed.includes(':'))
      throw new BadInput({ message: 'The cluster is IPv4 only.', fix: 'Take out the IPv6 range.' })
    // Kubernetes goes by the range that an address lies in.
    const start = ipaddr.IPv4.isValidCIDRFourPartDecimal(typed) && ipaddr.IPv4.networkAddressFromCIDR(typed).toString()
    return parseWith(schema, start ? typed.replace(/^[^/]+/, start) : typed)
  }
  const fields = RANGE_FIELDS[name]
  const found = agreed(key, [...statedAt(key, own), ...given.read(fields, read)])
  // One that is exactly ours stays, since it is in the digests that marks hold.
  given.drop(...fields.filter((field) => !found || given.find(field)?.value !== found.value))
  return found
}

export function takeDnsDomain(given: GivenConfig, at: SpecKey): void {
  const fields: [Field, Field] = [inCluster('networking.dnsDomain'), ['KubeletConfiguration', 'clusterDomain']]
  const [first, second] = given.read(fields, (value) => {
    if (typeof value === 'string' && NODE_NAME.test(value)) return value
    throw new BadInput({ message: 'It is not a DNS name.', fix: 'Write it like cluster.local.' })
  })
  given.drop(...fields.filter((field) => !given.find(field)))
  if (!first) return
  if (!given.find(fields[0]) && first.value !== 'cluster.local') given.set(fields[0], first.value)
  if (!second || second.value === first.value) return
  if (second.value !== 'cluster.local') return void agreed(at, [first, second])
  const other = describeOther(first.place, second.place)
  at.findings.warn(second.place, `Pods will search this domain, and ${other} has CoreDNS serve ${first.value}.`)
}

/** `key` is `versions.etcd`. */
export function takeEtcdTag(given: GivenConfig, key: SpecKey, own: string | undefined): string | undefined {
  const read = (tag: unknown): string | undefined => parseWith(versionsSchema, { etcd: spellingOf(tag) }).etcd
  return take(given, [key, own], [inCluster('etcd.local.imageTag')], read)?.value
}

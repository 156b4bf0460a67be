import { isIPv4 } from 'node:net'
import ipaddr from 'ipaddr.js'
import * as z from 'zod'
import { describePlace, inCluster, lackOfRoom, NODE_PREFIX, type PlacedHost } from '../check-hosts.js'
import type { Place } from '../findings.js'
import { DEFAULT_KUBERNETES_VERSION, SUPPORTED_VERSION_PATTERN } from '../kubernetes-version.js'
import {
  DEFAULT_API_PORT,
  defaultVxlanPort,
  type KubernetesSettings,
  type ManifestSource,
  type Member,
} from '../model.js'
import { secretsIn } from '../task.js'
import { takeApiPort, takeDnsDomain, takeEndpoint, takeRange, takeVersion } from './config-cluster.js'
import { checkAgainstBuild } from './config-fixed.js'
import { oneOrMany, wholeNumber } from './fields.js'
import type { GivenConfig } from './given-config.js'
import { configSchema, readConfig } from './kubernetes-config.js'
import type { SpecKey } from './spec-key.js'
import { readWait, waitSchema } from './wait.js'

const DEFAULTS = { 'pod-cidr': '10.244.0.0/16', 'service-cidr': '10.96.0.0/12' }
type CidrKey = keyof typeof DEFAULTS

/** `shortest` and `longest` are the prefix lengths that kubeadm takes. */
function cidr(key: CidrKey, shortest: number, longest: number): z.ZodType<string> {
  const error = ({ input }: { input?: unknown }): string =>
    `"${String(input)}" is not an IPv4 CIDR. Write it like ${DEFAULTS[key]}.`
  return z
    .string()
    .regex(/^\d+\.\d+\.\d+\.\d+\/([12]?\d|3[0-2])$/, { error, abort: true })
    .superRefine((typed, context) => {
      const [address = '', prefix] = typed.split('/')
      if (!isIPv4(address)) return context.addIssue(error({ input: typed }))
      const network = ipaddr.IPv4.networkAddressFromCIDR(typed).toString()
      if (Number(prefix) < shortest || Number(prefix) > longest) {
        context.addIssue(
          `${typed} is too ${Number(prefix) < shortest ? 'large' : 'small'}. Use a prefix from /${shortest} to /${longest}.`,
        )
      } else if (network !== address)
        context.addIssue(`${typed} does not start its range. Did you mean ${network}/${prefix}?`)
    })
    .meta({ default: DEFAULTS[key] })
}

/** Those of etcd, the kubelet, kube-proxy, the controller manager and the scheduler. */
const TAKEN_PORTS = [2379, 2380, 2381, 10248, 10249, 10250, 10256, 10257, 10259]
const apiPortSchema = wholeNumber(1, 65535).refine((port) => !TAKEN_PORTS.includes(port), {
  error: ({ input }) => `Another part of Kubernetes listens on ${String(input)}. Choose a port such as 7443.`,
})

const manifestSchema = z.union([
  z.string().min(1),
  z.strictObject({ from: z.string().min(1).describe('A file, a folder or a URL.'), wait: waitSchema.optional() }),
])

export const kubernetesSchema = z
  .strictObject({
    version: z
      .union([
        z.string().meta({ pattern: SUPPORTED_VERSION_PATTERN }),
        z.number().meta({ minimum: 1.31, exclusiveMaximum: 2 }),
      ])
      .transform(String)
      .describe(`A minor (its newest patch) or an exact version, 1.31 and up. Default: ${DEFAULT_KUBERNETES_VERSION}.`),
    network: z
      .enum(['builtin', 'flannel', 'calico', 'none'])
      .describe('The pod network. builtin is VXLAN with no image to pull; with none, you install your own.'),
    // Node ports, and then clients' ports, begin at 30000.
    'vxlan-port': wholeNumber(1024, 29999).describe(
      'The UDP port for pod traffic between nodes. Default: 8472, or 4789 for calico. With none, it is only opened in the firewall.',
    ),
    'pod-cidr': cidr('pod-cidr', 8, NODE_PREFIX).describe('Addresses for pods. Each node takes a /24.'),
    'service-cidr': cidr('service-cidr', 12, 28).describe('Addresses for Services.'),
    endpoint: z
      .string()
      .describe(
        'HOST:PORT of your own load balancer for the API. The port defaults to api-port. High availability needs none.',
      ),
    'api-port': apiPortSchema.describe(
      `Where the API server listens on each control plane. Default: ${DEFAULT_API_PORT}.`,
    ),
    config: configSchema,
    manifests: oneOrMany(manifestSchema).describe(
      'Files, folders, Kustomize folders or URLs, applied once the cluster is ready. Their workloads are waited for.',
    ),
  })
  .partial()
  .describe('The cluster.')

export interface KubernetesSection {
  kubernetes: KubernetesSettings
  /** Its documents still have what is about single nodes. */
  given: GivenConfig
  /** Where each range was set, in the spec or in a document. */
  origins: Partial<Record<CidrKey, Place>>
}

/** `inputVersion` is the input `kubernetes-version`. */
export function readKubernetes(
  section: z.output<typeof kubernetesSchema> = {},
  at: SpecKey,
  inputVersion?: string,
): KubernetesSection {
  const { network = 'builtin' } = section
  const { given, unreadable } = readConfig(section.config, at.child('config'))
  const apiPort = takeApiPort(given, at.child('api-port'), section['api-port'], apiPortSchema) ?? DEFAULT_API_PORT
  const [pods, services] = (['pod-cidr', 'service-cidr'] as const).map((name) =>
    takeRange(given, name, [at.child(name), section[name]], kubernetesSchema.shape[name].unwrap()),
  )
  takeDnsDomain(given, at)
  checkAgainstBuild(given, network, at)
  const kubernetes = {
    version: takeVersion(given, at.child('version'), section.version, inputVersion),
    network,
    vxlanPort: section['vxlan-port'] ?? defaultVxlanPort(network),
    podCidr: pods?.value ?? DEFAULTS['pod-cidr'],
    serviceCidr: services?.value ?? DEFAULTS['service-cidr'],
    apiPort,
    config: { documents: given.documents, unreadable },
    manifests: readManifestList(section.manifests, at.child('manifests')),
    endpoint: takeEndpoint(given, at.child('endpoint'), section.endpoint, apiPort),
  }
  return { kubernetes, given, origins: { 'pod-cidr': pods?.place, 'service-cidr': services?.place } }
}

/** Checks the two ranges against each other and against the cluster's hosts. */
export function checkCidrs(
  { kubernetes: { podCidr, serviceCidr }, origins }: KubernetesSection,
  { hosts, placed = [] }: { hosts: readonly Member[]; placed?: readonly PlacedHost[] },
  at: SpecKey,
): void {
  const [podKey, serviceKey] = [at.child('pod-cidr'), at.child('service-cidr')]
  const placeOf = (name: CidrKey): Place => origins[name] ?? at.child(name).place
  const [pods, services] = [ipaddr.IPv4.parseCIDR(podCidr), ipaddr.IPv4.parseCIDR(serviceCidr)]
  if (!podKey.isRefused && !serviceKey.isRefused && (pods[0].match(services) || services[0].match(pods))) {
    const isDefault = podCidr === DEFAULTS['pod-cidr']
    const changed = placeOf(isDefault ? 'service-cidr' : 'pod-cidr')
    const other = origins[isDefault ? 'pod-cidr' : 'service-cidr']
    at.findings.report(
      changed,
      `The pod CIDR ${podCidr} overlaps the service CIDR ${serviceCidr}.`,
      `Move ${other ? `this one, or the other ${describePlace(other, changed)}` : 'one of them'}.`,
    )
  }

  const lack = podKey.isRefused ? undefined : lackOfRoom(podCidr, hosts)
  if (lack && origins['pod-cidr']) at.findings.report(origins['pod-cidr'], lack.message, lack.fix)
  else if (lack) podKey.warn(`${lack.message} ${lack.fix}`)

  for (const [name, range] of [
    ['pod-cidr', podCidr],
    ['service-cidr', serviceCidr],
  ] as const) {
    const key = at.child(name)
    const isInside = (ip = ''): boolean => isIPv4(ip) && ipaddr.IPv4.parse(ip).match(ipaddr.IPv4.parseCIDR(range))
    const [first, ...others] = (key.isRefused ? [] : inCluster(placed)).flatMap(({ host, place }) => {
      const address = [host.nodeAddress, host.login.address].find(isInside)
      return address ? { address, place } : []
    })
    if (!first) continue
    const own = placeOf(name)
    const place = own.line === undefined ? { ...first.place, key: own.key } : own
    const more = others.length > 0 ? `, and those of ${others.length} more` : ''
    at.findings.report(
      place,
      `${range} overlaps the address ${first.address} of the host ${describePlace(first.place, place)}${more}.`,
      'Set a range in the spec that your network does not use.',
    )
  }
}

function readManifestList(items: readonly z.output<typeof manifestSchema>[] = [], at: SpecKey): ManifestSource[] {
  return items.flatMap((item, index): ManifestSource[] => {
    const key = at.child(index)
    const { from, wait } = typeof item === 'string' ? { from: item, wait: true } : item
    const [typed, waitMs] = [from.trim(), readWait(wait)]
    if (!/^\w+:\/\//.test(typed)) return [{ path: key.resolvePath(typed), place: key.place, waitMs }]
    for (const secret of secretsIn('', typed)) at.findings.secrets.add(secret)
    if (/^https?:/i.test(typed) && URL.canParse(typed)) return [{ url: typed, waitMs }]
    return key.report('It is not an http:// or https:// URL.') ?? []
  })
}

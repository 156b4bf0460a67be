import type { Link } from '../../report/links.js'

interface Routing<Spec> {
  metadata: { name: string; namespace: string }
  spec?: Spec
}

export type IngressObject = Routing<{
  defaultBackend?: object
  tls?: { hosts?: string[] }[]
  rules?: { host?: string; http?: { paths: { path?: string; pathType?: string }[] } }[]
}> & { status?: { loadBalancer?: { ingress?: { ip?: string; hostname?: string }[] } } }

export type HttpRoute = Routing<{
  hostnames?: string[]
  parentRefs?: { kind?: string; name: string; namespace?: string; sectionName?: string }[]
  rules?: { matches?: { path?: { type?: string; value?: string } }[] }[]
}>

export type Gateway = Routing<{ listeners: { name: string; protocol: string; hostname?: string }[] }> & {
  status?: { addresses?: { value: string }[] }
}

export interface Routes {
  ingresses: readonly IngressObject[]
  httpRoutes: readonly HttpRoute[]
  gateways: readonly Gateway[]
}

interface Target {
  title: string
  address: string
  host?: string
  path?: string
  isPattern?: boolean
  isSecure: boolean
}

/** One link for each host and path of the application. `address` is for those that have none of their own yet. */
export function linksOf({ ingresses, httpRoutes, gateways }: Routes, address: string): Link[] {
  const targets = [
    ...ingresses.flatMap((ingress) => ingressTargets(ingress, address)),
    ...httpRoutes.flatMap((route) => routeTargets(route, gateways, address)),
  ]
  const links = targets.flatMap(linkTo)
  const seen = new Set<string>()
  return links.filter(({ url }) => !seen.has(url) && seen.add(url))
}

const titleOf = (kind: string, { metadata }: Routing<unknown>): string =>
  `${kind} ${metadata.namespace}/${metadata.name}`

function ingressTargets(ingress: IngressObject, fallback: string): Target[] {
  const { rules = [], tls = [], defaultBackend } = ingress.spec ?? {}
  const { ip, hostname } = ingress.status?.loadBalancer?.ingress?.[0] ?? {}
  const covers = (pattern: string, host = ''): boolean => [host, host.replace(/^[^.]+/, '*')].includes(pattern)
  return [...rules, ...(defaultBackend && rules.length === 0 ? [{}] : [])].flatMap(
    ({ host, http }: (typeof rules)[number]) =>
      (http?.paths ?? [{}]).map(({ path, pathType }) => ({
        ...{ title: titleOf('Ingress', ingress), address: ip ?? hostname ?? fallback, host, path },
        isPattern: pathType === 'ImplementationSpecific',
        isSecure: tls.some(({ hosts }) => hosts?.some((pattern) => covers(pattern, host)) ?? true),
      })),
  )
}

function routeTargets(route: HttpRoute, gateways: readonly Gateway[], fallback: string): Target[] {
  const { parentRefs = [], hostnames = [], rules = [{}] } = route.spec ?? {}
  const paths = rules.flatMap(({ matches = [{}] }) => matches.map(({ path }) => path))
  return parentRefs.flatMap(({ kind = 'Gateway', name, namespace = route.metadata.namespace, sectionName }) => {
    const gateway = gateways.find(({ metadata }) => metadata.name === name && metadata.namespace === namespace)
    const listeners = (kind === 'Gateway' && gateway?.spec?.listeners) || []
    const attached = listeners.filter((one) => (sectionName ?? one.name) === one.name && /^HTTPS?$/.test(one.protocol))
    // A preview seldom has a certificate that a browser takes.
    const listener = attached.find(({ protocol }) => protocol === 'HTTP') ?? attached[0]
    if (!listener) return []
    const common = { title: titleOf('HTTPRoute', route), address: gateway?.status?.addresses?.[0]?.value ?? fallback }
    return (hostnames.length > 0 ? hostnames : [listener.hostname]).flatMap((host) =>
      paths.map((path) => ({
        ...{ ...common, host, path: path?.value },
        isPattern: path?.type === 'RegularExpression',
        isSecure: listener.protocol === 'HTTPS',
      })),
    )
  })
}

function linkTo({ title, address, host, path = '/', isPattern, isSecure }: Target): Link[] {
  const name = host?.replace(/^\*/, 'www') ?? address
  if (![name, address].every((word) => /^[a-z0-9.-]+$/i.test(word))) return []
  const start = isPattern ? path.replace(/^\^/, '').replace(/\.?[*+?].*|[([{|$\\].*/s, '') : path
  // Nothing is left that Markdown or a shell would act on.
  const escaped = start.replace(/%(?![0-9a-f]{2})|[^\w/.%-]/giu, (one) =>
    Buffer.from(one).toString('hex').toUpperCase().replace(/../g, '%$&'),
  )
  const url = `${isSecure ? 'https' : 'http'}://${name}/${escaped.replace(/^\//, '')}`
  // Such as 192-0-2-1.nip.io.
  const holdsAddress = `.${name}.`.replaceAll('-', '.').includes(`.${address.replaceAll('-', '.')}.`)
  return [{ title, url, ...(!holdsAddress && { dns: { name, address } }) }]
}

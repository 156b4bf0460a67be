import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import type { Lab } from '../../lab/lab.js'
import { serveIngress } from '../../lab/setup/ingress-site.js'
import type { SharedCluster } from './cluster.js'

const namespace = 'ingress-test'
const GATEWAY_API = 'gateway.networking.k8s.io/v1'
const NGINX = 'nginx.ingress.kubernetes.io'
const PATIENCE = { timeout: 120_000, interval: 200 }

/** Each of its pages holds its own path. */
function shop(): object[] {
  const [metadata, labels] = [{ name: 'shop', namespace }, { app: 'shop' }]
  const pages = 'mkdir /tmp/api; for page in /cart /api/cart /apiary; do echo $page >/tmp$page; done'
  const container = {
    name: 'web',
    image: 'busybox:latest',
    imagePullPolicy: 'IfNotPresent',
    command: ['sh', '-c', `${pages}; trap exit TERM; httpd -f -p 8080 -h /tmp & wait`],
  }
  return [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata,
      spec: { selector: labels, ports: [{ port: 80, targetPort: 8080 }] },
    },
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      spec: {
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { containers: [container] } },
      },
    },
  ]
}

/** For the host NAME.test. */
function ingress(
  name: string,
  { ingressClassName = undefined as string | undefined, annotations = {}, path = '/' } = {},
) {
  const paths = [{ path, pathType: 'Prefix', backend: { service: { name: 'shop', port: { number: 80 } } } }]
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { name, namespace, annotations },
    spec: { ingressClassName, rules: [{ host: `${name}.test`, http: { paths } }] },
  }
}

/** For the host NAME.test. */
function route(name: string, gateway: object) {
  const rules = [{ backendRefs: [{ name: 'shop', port: 80 }] }]
  const spec = { parentRefs: [gateway], hostnames: [`${name}.test`], rules }
  return { apiVersion: GATEWAY_API, kind: 'HTTPRoute', metadata: { name, namespace }, spec }
}

/** What the suites of this add-on do to a cluster. `serve` gives the spec's `versions`. */
export function ingressDriver(cluster: () => SharedCluster, serve: (lab: Lab) => Promise<object> = serveIngress) {
  const kubectl = (...args: string[]) => cluster().kubectl(args)
  const apply = (...items: object[]) =>
    cluster().kubectl(['apply', '--filename', '-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items }))
  let versions: object
  beforeAll(async () => {
    versions = await serve(cluster().lab)
    // An earlier suite's may still be ending.
    await kubectl('delete', 'namespace', namespace, '--ignore-not-found')
    await apply(...shop())
  })
  afterAll(() => kubectl('delete', 'namespace', namespace, '--wait=false'))

  /** From the runner, through the node w1. */
  async function get(url: string, ...options: string[]): Promise<string> {
    const curl = ['curl', '--silent', '--max-time', '5', '--connect-to', `::${cluster().w1.address}:`]
    return (await cluster().lab.run([...curl, ...options, url])).stdout.trim()
  }
  return {
    ...{ kubectl, apply, get, ingress },
    async up(addons = ['ingress']) {
      const run = await cluster().lab.cli(['up'], { inventory: cluster().spec({ addons, versions }) })
      expect(run.code, run.log).toBe(0)
      return run
    },
    /** For the host NAME.test: the Secret NAME, and the file NAME.crt. */
    async makeCertificate(name: string) {
      await cluster().lab.check(`openssl req -x509 -newkey ed25519 -nodes -subj /CN=${name}.test \
        -addext subjectAltName=DNS:${name}.test -keyout ${name}.key -out ${name}.crt`)
      await kubectl('create', '-n', namespace, 'secret', 'tls', name, `--key=${name}.key`, `--cert=${name}.crt`)
    },
    expectPage: (url: string, page: string, ...options: string[]) =>
      expect.poll(() => get(url, ...options), PATIENCE).toBe(page),
  }
}

export function ingressTests(cluster: () => SharedCluster, serve?: (lab: Lab) => Promise<object>): void {
  describe('the add-on ingress', () => {
    const { kubectl, apply, get, up, expectPage, makeCertificate } = ingressDriver(cluster, serve)
    const expectAddress = (object: string, path: string) =>
      expect
        .poll(() => kubectl('get', '--namespace', namespace, object, '-o', `jsonpath={${path}}`), PATIENCE)
        .toContain(cluster().w1.address)

    it('answers on 80 and 443 once up has returned, with no dashboard and not as root', async () => {
      await apply(ingress('earlier'))
      await up()
      for (const url of ['http://none.test/dashboard/', 'https://none.test/api/rawdata'])
        expect(await get(url, '--insecure'), url).toBe('404 page not found')
      const listUsers = 'for pid in $(grep -lsx traefik /proc/*/comm); do stat -c %u "${pid%/*}"; done'
      const users = await Promise.all([cluster().w1, cluster().w2].map((host) => host.check(listUsers)))
      expect(users.join('')).toBe('65532')
    })

    it('serves Ingresses that name no class, also those from before it came', async () => {
      await apply(ingress('plain', { path: '/api' }))
      await expectPage('http://earlier.test/cart', '/cart')
      await expectPage('https://plain.test/api/cart', '/api/cart', '--insecure')
      expect(await get('http://plain.test/apiary')).toBe('404 page not found')
      await expectAddress('ingress/plain', '.status.loadBalancer.ingress[*].ip')
      expect(await kubectl('get', '-n', namespace, 'ingress/plain', '-o', 'jsonpath={.spec.ingressClassName}')).toBe(
        'traefik',
      )
    })

    it('serves the class nginx by name and by annotation, with its rewrites', async () => {
      const rewrite = { [`${NGINX}/use-regex`]: 'true', [`${NGINX}/rewrite-target`]: '/$2' }
      const path = '/v1(/|$)(.*)'
      await apply(
        ingress('other', { ingressClassName: 'haproxy' }),
        ingress('named', { ingressClassName: 'nginx', annotations: rewrite, path }),
        ingress('old', { annotations: { 'kubernetes.io/ingress.class': 'nginx', ...rewrite }, path }),
      )
      await expectPage('http://named.test/v1/cart', '/cart')
      await expectPage('https://old.test/v1/api/cart', '/api/cart', '--insecure')
      await expectAddress('ingress/named', '.status.loadBalancer.ingress[*].ip')
      expect(await get('http://other.test/cart')).toBe('404 page not found')
    })

    it("serves routes of any namespace on its Gateway, and HTTPS on the user's own", async () => {
      await makeCertificate('own')
      const listeners = [{ name: 'tls', port: 443, protocol: 'HTTPS', tls: { certificateRefs: [{ name: 'own' }] } }]
      const spec = { gatewayClassName: 'traefik', listeners }
      await apply(
        { apiVersion: GATEWAY_API, kind: 'Gateway', metadata: { name: 'own', namespace }, spec },
        route('own', { name: 'own' }),
        route('shared', { name: 'traefik', namespace: 'kube-system' }),
      )
      await expectPage('http://shared.test/cart', '/cart')
      await expectPage('https://own.test/cart', '/cart', '--cacert', 'own.crt')
      await expectAddress('gateway/own', '.status.addresses[*].value')
    })

    it('changes nothing in a second run', async () => {
      expect((await up()).outputs.changed).toBe(false)
    })

    it("leaves the CRDs and the user's objects when it is taken out", async () => {
      const listObjects = () => kubectl('get', '--namespace', namespace, 'ingresses,gateways,httproutes', '-o', 'name')
      const before = await listObjects()
      await up([])
      expect(await listObjects()).toBe(before)
      const kinds = 'ingressclasses,gatewayclasses,gateways,deployments,services,configmaps,clusterroles'
      expect(await kubectl('get', '--namespace', 'kube-system', kinds, '-o', 'name')).not.toMatch(/traefik|nginx/)
    })
  })
}

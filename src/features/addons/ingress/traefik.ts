import { allow, READ, serviceAccount } from '../../../cluster/kube/rbac.js'
import type { AddonObject } from '../addon.js'
import { GATEWAY_GROUP, GATEWAY_RESOURCES } from './gateway-crds.js'

export const TRAEFIK = { name: 'traefik', namespace: 'kube-system' }
export const IS_DEFAULT_CLASS = 'ingressclass.kubernetes.io/is-default-class'
export const INGRESS_CONTROLLER = 'traefik.io/ingress-controller'
/** Not ingress-nginx's own name, or we would also serve the classes of a real one. */
const NGINX_CONTROLLER = 'traefik.io/ingress-nginx'
/** Traefik answers this name itself, whatever routes the user has. */
export const PING_HOST = 'ping.traefik.invalid'

const PORTS = { web: 80, websecure: 443 }
const PROBE_PORT = 9000
const { name, namespace } = TRAEFIK
const labels = { 'app.kubernetes.io/name': name }

/** What Traefik takes on, where the cluster has nothing of its own for it. */
export interface Duties {
  defaultClass: boolean
  /** Ingresses that name no class, and those of any class that names Traefik as its controller. */
  otherClasses: boolean
  nginx: boolean
  gateway: boolean
}

function settings(duties: Duties): Record<string, string | boolean> {
  const under = (prefix: string, values: object): object =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [`${prefix}.${key}`, value]))
  // A Gateway's listener is matched by the port in the pod, so those are the Service's.
  const entryPoint = (port: number): object => ({
    address: `:${port}`,
    asDefault: true,
    // kube-proxy takes a moment to stop sending to a pod that ends.
    'transport.lifeCycle.requestAcceptGraceTimeout': '2s',
  })
  return {
    ...under('global', { checkNewVersion: false, sendAnonymousUsage: false }),
    ...under('log', { level: 'INFO', noColor: true }),
    ...under('entryPoints.web', entryPoint(PORTS.web)),
    ...under('entryPoints.websecure', { ...entryPoint(PORTS.websecure), 'http.tls': true }),
    'entryPoints.traefik.address': `:${PROBE_PORT}`,
    ping: true,
    'providers.file.filename': '/routes/ping.yaml',
    // By default a route may come 2 s late, and a test's first request would miss it.
    'providers.providersThrottleDuration': '100ms',
    ...under('providers.kubernetesIngress', {
      'ingressEndpoint.publishedService': `${namespace}/${name}`,
      // 503, which clients try again, and not 404, while an application starts.
      allowEmptyServices: true,
      strictPrefixMatching: true,
      ...(!duties.otherClasses && { ingressClass: name }),
    }),
    ...(duties.nginx &&
      under('providers.kubernetesIngressNGINX', {
        controllerClass: NGINX_CONTROLLER,
        publishService: `${namespace}/${name}`,
        httpEntryPoint: 'web',
        httpsEntryPoint: 'websecure',
        // Many charts give a regular expression the type Prefix.
        strictValidatePathType: false,
      })),
    ...(duties.gateway && under('providers.kubernetesGateway.statusAddress.service', TRAEFIK)),
  }
}

const RULES = [
  allow(READ, '', ['configmaps', 'namespaces', 'nodes', 'secrets', 'services']),
  allow(READ, 'discovery.k8s.io', ['endpointslices']),
  allow(READ, 'networking.k8s.io', ['ingressclasses', 'ingresses']),
  allow(['update'], 'networking.k8s.io', ['ingresses/status']),
  allow(READ, GATEWAY_GROUP, GATEWAY_RESOURCES),
  allow(
    ['update'],
    GATEWAY_GROUP,
    GATEWAY_RESOURCES.map((resource) => `${resource}/status`),
  ),
]

function server(image: string, duties: Duties): AddonObject[] {
  const metadata = { ...TRAEFIK, labels }
  const ping = { rule: `Host(\`${PING_HOST}\`)`, service: 'ping@internal', priority: 2 ** 31 - 1 }
  const httpGet = { path: '/ping', port: PROBE_PORT }
  const container = {
    name,
    image,
    args: Object.entries(settings(duties)).map(([key, value]) => `--${key}=${value}`),
    ports: Object.entries(PORTS).map(([name, containerPort]) => ({ name, containerPort })),
    readinessProbe: { httpGet, periodSeconds: 1, timeoutSeconds: 5 },
    livenessProbe: { httpGet, failureThreshold: 6, timeoutSeconds: 5 },
    resources: { requests: { cpu: '50m', memory: '64Mi' } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
    volumeMounts: ['routes', 'tmp'].map((name) => ({ name, mountPath: `/${name}` })),
  }
  const pod = {
    serviceAccountName: name,
    priorityClassName: 'system-cluster-critical',
    securityContext: {
      runAsNonRoot: true,
      runAsUser: 65532,
      runAsGroup: 65532,
      seccompProfile: { type: 'RuntimeDefault' },
      sysctls: [{ name: 'net.ipv4.ip_unprivileged_port_start', value: '0' }],
    },
    containers: [container],
    volumes: [
      { name: 'routes', configMap: { name } },
      { name: 'tmp', emptyDir: {} },
    ],
  }
  return [
    {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata,
      data: { 'ping.yaml': JSON.stringify({ http: { routers: { ping } } }) },
    },
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata,
      spec: {
        type: 'LoadBalancer',
        allocateLoadBalancerNodePorts: false,
        selector: labels,
        ports: Object.entries(PORTS).map(([name, port]) => ({ name, port, targetPort: name })),
      },
    },
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      // With no `replicas`, `up` leaves alone what the user has scaled it to.
      spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
    },
  ]
}

function ingressClass(name: string, controller: string, isDefault = false): AddonObject {
  const metadata = { name, ...(isDefault && { annotations: { [IS_DEFAULT_CLASS]: 'true' } }) }
  return { apiVersion: 'networking.k8s.io/v1', kind: 'IngressClass', metadata, spec: { controller } }
}

/** A listener for HTTPS needs a certificate, which only the user has. */
function gateway(): AddonObject[] {
  const apiVersion = `${GATEWAY_GROUP}/v1`
  const listener = { name: 'web', port: PORTS.web, protocol: 'HTTP', allowedRoutes: { namespaces: { from: 'All' } } }
  return [
    { apiVersion, kind: 'GatewayClass', metadata: { name }, spec: { controllerName: 'traefik.io/gateway-controller' } },
    { apiVersion, kind: 'Gateway', metadata: TRAEFIK, spec: { gatewayClassName: name, listeners: [listener] } },
  ]
}

export function traefikObjects(image: string, duties: Duties): AddonObject[] {
  return [
    ...serviceAccount(TRAEFIK, RULES),
    ...server(image, duties),
    ingressClass(name, INGRESS_CONTROLLER, duties.defaultClass),
    ...(duties.nginx ? [ingressClass('nginx', NGINX_CONTROLLER)] : []),
    ...(duties.gateway ? gateway() : []),
  ]
}

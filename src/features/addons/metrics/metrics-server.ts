import { createHash } from 'node:crypto'
import { allow, binding, READ, role, serviceAccount } from '../../../cluster/kube/rbac.js'
import type { Inventory } from '../../../inventory/model.js'
import { imageOf, type AddonContext, type AddonObject, type PinnedImage } from '../addon.js'
import { controller, labelsOf } from '../controller.js'
import { selfSigned } from './self-signed.js'

/** The newest that runs on every Kubernetes that we support: 0.9 needs 1.34. */
export const METRICS_SERVER: PinnedImage = {
  repository: 'registry.k8s.io/metrics-server/metrics-server',
  version: '0.8.1',
  tagPrefix: 'v',
  digest: 'sha256:b2d2efaf5ac3b366ed0f839d2412a2c4279d4fc2a2a733f12c52133faed36c41',
}

export const serverImage = ({ versions }: Inventory): string => imageOf(METRICS_SERVER, versions.metricsServer)

const SERVER = { name: 'metrics-server', namespace: 'kube-system' }
const SECRET = { ...SERVER, name: 'metrics-server-tls' }
const [GROUP, VERSION, PORT] = ['metrics.k8s.io', 'v1beta1', 4443]

/** In base64, as a Secret holds them. */
type KeyPair = Record<'tls.crt' | 'tls.key', string>

/** The one that the cluster has, so that a second run changes nothing. */
async function keyPair({ kube, cluster, signal }: AddonContext): Promise<KeyPair> {
  const ref = { object: `secret/${SECRET.name}`, namespace: SECRET.namespace }
  const { data } = (await kube.get<{ data?: KeyPair }>(ref, signal)) ?? {}
  const { cert, key } = selfSigned(`${SERVER.name}.${SERVER.namespace}.svc`)
  const pair = data?.['tls.key'] ? data : { 'tls.crt': btoa(cert), 'tls.key': btoa(key) }
  cluster.log.mask(pair['tls.key'])
  return pair
}

function access(): AddonObject[] {
  const named = (suffix: string): string => `k8s-bootstrap:${SERVER.name}:${suffix}`
  // Kubernetes adds what `view` may do to `edit` and `admin`.
  const labels = { 'rbac.authorization.k8s.io/aggregate-to-view': 'true' }
  return [
    ...serviceAccount(SERVER, [allow(['get'], '', ['nodes/metrics']), allow(READ, '', ['nodes', 'pods'])]),
    binding({ name: named('auth-delegator') }, SERVER, 'system:auth-delegator'),
    binding({ ...SERVER, name: named('auth-reader') }, SERVER, 'extension-apiserver-authentication-reader'),
    role({ name: named('view'), labels }, [allow(READ, GROUP, ['nodes', 'pods'])]),
  ]
}

function server(image: string, cert: string): AddonObject {
  const httpGet = { path: '/livez', port: PORT, scheme: 'HTTPS' }
  const container = {
    image,
    args: [
      ...[`--secure-port=${PORT}`, '--tls-cert-file=/tls/tls.crt', '--tls-private-key-file=/tls/tls.key'],
      ...['--kubelet-preferred-address-types=InternalIP', '--kubelet-use-node-status-port'],
      // The shortest that it takes. Its first figures need two readings.
      ...['--metric-resolution=10s', '--kubelet-request-timeout=8s'],
    ],
    resources: { requests: { cpu: '50m', memory: '100Mi' } },
    // Not /readyz, which waits for figures. Until the API answers, discovery fails and no namespace can be deleted.
    readinessProbe: { httpGet, periodSeconds: 2, timeoutSeconds: 5 },
    livenessProbe: { httpGet, initialDelaySeconds: 60, timeoutSeconds: 5 },
    volumeMounts: [{ name: 'tls', mountPath: '/tls', readOnly: true }],
  }
  return controller(SERVER, container, {
    annotations: { 'k8s-bootstrap/certificate': createHash('sha256').update(cert).digest('hex') },
    volumes: [{ name: 'tls', secret: { secretName: SECRET.name } }],
  })
}

/** The APIService is last, so that it is the first to go. */
export async function metricsServerObjects(context: AddonContext): Promise<AddonObject[]> {
  const data = await keyPair(context)
  const caBundle = data['tls.crt']
  const ports = [{ name: 'https', port: 443, targetPort: PORT }]
  return [
    ...access(),
    { apiVersion: 'v1', kind: 'Secret', metadata: SECRET, type: 'kubernetes.io/tls', data },
    server(serverImage(context.cluster.inventory), caBundle),
    { apiVersion: 'v1', kind: 'Service', metadata: SERVER, spec: { selector: labelsOf(SERVER), ports } },
    {
      apiVersion: 'apiregistration.k8s.io/v1',
      kind: 'APIService',
      metadata: { name: `${VERSION}.${GROUP}` },
      spec: {
        group: GROUP,
        version: VERSION,
        service: SERVER,
        caBundle,
        groupPriorityMinimum: 100,
        versionPriority: 100,
      },
    },
  ]
}

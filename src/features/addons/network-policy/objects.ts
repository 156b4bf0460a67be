import { createHash } from 'node:crypto'
import { allow, binding, READ, role, serviceAccount } from '../../../cluster/kube/rbac.js'
import * as network from '../../../cluster/network/builtin-network.js'
import { shellFile } from '../../../remote/sh.js'
import type { AddonObject } from '../addon.js'

const { ENFORCER: name } = network
const READY_FILE = '/run/ready'
const HEALTH = { host: '127.0.0.1', port: 20244, path: '/healthz' }
/** On the pods: tells those of one template from another's. */
export const REVISION = 'k8s-bootstrap/revision'

const metadata = { name, namespace: 'kube-system' }

export const RIGHTS: readonly AddonObject[] = [
  // It follows Services even where it does not proxy them.
  ...serviceAccount(metadata, [
    allow(READ, '', ['namespaces', 'nodes', 'pods', 'services']),
    allow(READ, 'discovery.k8s.io', ['endpointslices']),
    allow(READ, 'networking.k8s.io', ['networkpolicies']),
  ]),
  // The built-in network asks whether to hold a node's pods back for it.
  role(metadata, [{ ...allow(['get'], 'apps', ['daemonsets']), resourceNames: [name] }]),
  {
    ...binding(metadata, metadata),
    subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: 'system:nodes' }],
  },
]

export interface DaemonSet extends AddonObject {
  spec: { template: { metadata: { labels: Record<string, string> } } } & Record<string, unknown>
}

function daemonSet(script: string, container: object, pod: object): DaemonSet {
  const isReady = { exec: { command: ['test', '-e', READY_FILE] }, timeoutSeconds: 5 }
  const spec = {
    hostNetwork: true,
    priorityClassName: 'system-node-critical',
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    tolerations: [{ operator: 'Exists' }],
    terminationGracePeriodSeconds: 5,
    volumes: [{ name: 'xtables-lock', hostPath: { path: '/run/xtables.lock', type: 'FileOrCreate' } }],
    containers: [
      {
        command: ['sh', '-c', script, name],
        securityContext: { capabilities: { add: ['NET_ADMIN', 'NET_RAW'] } },
        resources: { requests: { cpu: '10m', memory: '32Mi' } },
        volumeMounts: [{ name: 'xtables-lock', mountPath: '/run/xtables.lock' }],
        startupProbe: { ...isReady, periodSeconds: 1, failureThreshold: 180 },
        readinessProbe: isReady,
        ...container,
      },
    ],
    ...pod,
  }
  const revision = createHash('sha256').update(JSON.stringify(spec)).digest('hex').slice(0, 10)
  const template = { metadata: { labels: { 'k8s-app': name, [REVISION]: revision } }, spec }
  // The rules stay while a pod is replaced, and a dead node would use up a smaller allowance.
  const updateStrategy = { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: '100%' } }
  return {
    apiVersion: 'apps/v1',
    kind: 'DaemonSet',
    metadata,
    spec: { selector: { matchLabels: { 'k8s-app': name } }, updateStrategy, template },
  }
}

const VALUES = { ...network, READY_FILE }

export function enforcer(image: string, serviceCidr: string): DaemonSet {
  const container = {
    name: 'kube-router',
    image,
    args: [
      ...['--run-firewall=true', '--run-router=false', '--run-service-proxy=false', '--enable-cni=false'],
      // Otherwise a new pod is open until its rules are written.
      '--netpol-default-deny=true',
      `--service-cluster-ip-range=${serviceCidr}`,
      ...[`--health-addr=${HEALTH.host}`, `--health-port=${HEALTH.port}`],
    ],
    env: [{ name: 'NODE_NAME', valueFrom: { fieldRef: { fieldPath: 'spec.nodeName' } } }],
    livenessProbe: { httpGet: HEALTH, timeoutSeconds: 5, failureThreshold: 6 },
  }
  const script = shellFile('features/addons/network-policy/enforce.sh', { ...VALUES, SERVICE_CIDR: serviceCidr })
  return daemonSet(script.text, container, { serviceAccountName: name })
}

/** The same DaemonSet with another job, so that on each node the enforcer has ended before its rules are deleted. */
export function cleaner(image: string): DaemonSet {
  const script = shellFile('features/addons/network-policy/clean-up.sh', VALUES)
  return daemonSet(script.text, { name: 'clean-up', image }, { automountServiceAccountToken: false })
}

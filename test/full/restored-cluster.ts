import { expect } from 'vitest'
import type { Lab } from '../lab/lab.js'

const create = (lab: Lab, kubeconfig: string, ...items: object[]) =>
  lab.kubectl(kubeconfig, ['create', '-f', '-'], { input: JSON.stringify({ apiVersion: 'v1', kind: 'List', items }) })

/** The Deployment `web`, which prefers this Node, and the pod `bare` on it, which has no controller. */
export async function startWeb(lab: Lab, kubeconfig: string, node: string): Promise<void> {
  const command = ['sh', '-c', 'trap exit TERM; sleep 9999 & wait']
  const containers = [{ name: 'web', image: 'busybox:latest', imagePullPolicy: 'IfNotPresent', command }]
  const preference = { matchFields: [{ key: 'metadata.name', operator: 'In', values: [node] }] }
  const affinity = { nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, preference }] } }
  const labels = { app: 'web' }
  const pod = {
    containers,
    affinity,
    tolerations: [{ key: 'node-role.kubernetes.io/control-plane', operator: 'Exists' }],
  }
  const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } }
  await create(
    lab,
    kubeconfig,
    { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web' }, spec },
    { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'bare' }, spec: { containers, nodeName: node } },
  )
  await lab.kubectl(kubeconfig, ['rollout', 'status', 'deployment/web', '--timeout=120s'])
}

/** The claim `data`, with a volume such as the `storage` add-on makes. */
export async function claimOn(lab: Lab, kubeconfig: string, node: string): Promise<void> {
  const [size, shared] = [{ storage: '1Mi' }, { accessModes: ['ReadWriteOnce'], storageClassName: '' }]
  const matchExpressions = [{ key: 'kubernetes.io/hostname', operator: 'In', values: [node] }]
  const volume = {
    ...{ ...shared, capacity: size, local: { path: '/var/lib/k8s-bootstrap-volumes/pvc-1_default_data' } },
    nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions }] } },
  }
  const claim = { ...shared, resources: { requests: size }, volumeName: 'pvc-1' }
  await create(
    lab,
    kubeconfig,
    { apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name: 'pvc-1' }, spec: volume },
    { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec: claim },
  )
  await lab.kubectl(kubeconfig, ['wait', 'pvc/data', '--for=jsonpath={.status.phase}=Bound', '--timeout=60s'])
}

/** Asserts that none of these addresses is left in an object that the cluster goes by. */
export async function expectNoTraceOf(lab: Lab, kubeconfig: string, addresses: string[]): Promise<void> {
  const kinds = 'nodes,pods,configmaps,daemonsets,services,endpoints,endpointslices,leases'
  const pattern = new RegExp(`(${addresses.join('|').replaceAll('.', '\\.')})\\b`)
  async function holders() {
    const { items } = JSON.parse(await lab.kubectl(kubeconfig, ['get', kinds, '-A', '-o', 'json']))
    return items.filter((item) => pattern.test(JSON.stringify(item))).map((one) => `${one.kind}/${one.metadata.name}`)
  }
  await expect.poll(holders, { timeout: 30_000, interval: 2000 }).toEqual([])
}

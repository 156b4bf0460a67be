import { listObjects, type Listing } from '../../cluster/diagnostics/list-objects.js'
import { readSecrets, type Suspect } from '../../cluster/diagnostics/scrub.js'
import type { Kube } from '../../cluster/kube/kube.js'
import type { LiveObject } from '../../cluster/kube/workload-state.js'
import { sh } from '../../remote/sh.js'
import type { EventObject } from './trouble.js'

const MOST = { pods: 10_000, events: 5000, ofKind: 200, overviewBytes: 2 ** 21 }

/** What is saved beside pods and events. No Secret or ConfigMap is, nor any custom kind but these. */
const KINDS = Object.entries({
  'api/v1': ['nodes', 'services', 'persistentvolumeclaims', 'persistentvolumes'],
  'apis/apps/v1': ['deployments', 'statefulsets', 'daemonsets'],
  'apis/batch/v1': ['jobs', 'cronjobs'],
  'apis/autoscaling/v2': ['horizontalpodautoscalers'],
  'apis/networking.k8s.io/v1': ['ingresses', 'networkpolicies'],
}).flatMap(([group, kinds]) => kinds.map((kind) => ({ kind, path: `/${group}/${kind}` })))
const GATEWAY_KINDS = ['gateways', 'httproutes'].map((kind) => ({
  kind,
  path: `/apis/gateway.networking.k8s.io/v1/${kind}`,
}))

export interface ApiState {
  pods: Listing<LiveObject>
  warnings: Listing<EventObject>
  secrets: Suspect[]
}

/** A part is undefined if the API server did not give it. */
export interface ApiDetail {
  normalEvents?: Listing<EventObject>
  overview?: string
  objects: Map<string, Listing<object> | undefined>
}

export async function readState(kube: Kube, signal: AbortSignal): Promise<ApiState> {
  const [pods, warnings, secrets] = await Promise.all([
    listObjects<LiveObject>(kube, '/api/v1/pods', { most: MOST.pods, signal }),
    listObjects<EventObject>(kube, '/api/v1/events', { most: MOST.events, selector: 'type=Warning', signal }),
    readSecrets(kube, signal),
  ])
  return { pods, warnings, secrets }
}

export async function readDetail(kube: Kube, signal: AbortSignal): Promise<ApiDetail> {
  const list = <Item>(path: string, most: number, selector?: string): Promise<Listing<Item> | undefined> =>
    listObjects<Item>(kube, path, { most, selector, signal }).catch(() => undefined)
  const kinds = ['pods', ...KINDS.map(({ kind }) => kind), 'replicasets', 'endpointslices', 'storageclasses'].join(',')
  // A cut takes a whole line, so that it splits no secret.
  const tables = sh`${kube.kubectl} get ${kinds} --all-namespaces -o wide | head -c ${MOST.overviewBytes}`
  const overview = kube.host.run(tables, { signal }).then(
    ({ stdout }) =>
      stdout.endsWith('\n') ? stdout : stdout && `${stdout.slice(0, stdout.lastIndexOf('\n'))}\n(The rest is cut.)\n`,
    () => undefined,
  )
  const normalEvents = await list<EventObject>('/api/v1/events', MOST.events, 'type!=Warning')
  const objects: ApiDetail['objects'] = new Map()
  // One at a time, which leaves the host's other shells to its logs.
  for (const { kind, path } of KINDS) objects.set(kind, await list(path, MOST.ofKind))
  for (const { kind, path } of GATEWAY_KINDS) {
    const listing = await list<object>(path, MOST.ofKind)
    if (!listing) break
    objects.set(kind, listing)
  }
  return { normalEvents, overview: await overview, objects }
}

import { asFailure, Unreachable } from '../../core/failure.js'
import type { StepContext } from '../../engine/step.js'
import { waitUntil, type Lack, type WaitOptions } from '../../engine/wait-until.js'
import { LockLost } from '../../remote/host-lock.js'
import type { Host } from '../../remote/host.js'
import { sh } from '../../remote/sh.js'
import { ifApiDown, Kube } from './kube.js'
import type { RegisteredNode } from './registered-node.js'

/** For `catch`. */
export function lackOfApi(thrown: unknown): Lack {
  ifApiDown(thrown)
  return { lacking: 'the API server to answer', output: asFailure(thrown).detail.output }
}

/** For `catch`, where the API server may yet accept what it has refused. */
export function refusedAs(lacking: string): (thrown: unknown) => Lack {
  return (thrown) => {
    if (thrown instanceof LockLost || thrown instanceof Unreachable) throw thrown
    return { lacking, output: asFailure(thrown).detail.output }
  }
}

export interface NodeWait extends WaitOptions {
  /** Throws `ApiServerDown` while no API server answers. */
  listNodes: () => Promise<readonly RegisteredNode[]>
  /** A Node with no pod network cannot be Ready, and need only be registered. Default: true. */
  mustBeReady?: boolean
  /** Asked first. */
  before?: () => Promise<Lack | undefined>
  /** What else must hold. A Node says Ready for a while after its kubelet has stopped. */
  also?: (node: RegisteredNode) => Promise<Lack | undefined> | Lack | undefined
}

/** The one wait for a Node to be Ready. */
export async function awaitNode(name: string, wait: NodeWait, context: StepContext): Promise<RegisteredNode> {
  let node: RegisteredNode | undefined
  const findLack = async (): Promise<Lack | undefined> => {
    const first = await wait.before?.()
    if (first) return first
    node = (await wait.listNodes()).find((one) => one.name === name)
    if (!node) return { lacking: `${name} to register` }
    if (!node.ready && (wait.mustBeReady ?? true)) return { lacking: `${name} to be Ready (${node.reason})` }
    return wait.also?.(node)
  }
  await waitUntil(() => findLack().catch(lackOfApi), context, wait)
  return node as RegisteredNode
}

const printKubeletStart = sh`
systemctl -q is-active kubelet || exit 0
date -d "$(TZ=UTC systemctl show -p ExecMainStartTimestamp --value kubelet)" +%s`

/** For the kubelet that now runs to report Ready. A Node from a snapshot says what it said then, so that is not enough. */
export async function awaitKubelet(
  host: Host,
  name: string,
  version: string,
  context: StepContext,
  wait?: Partial<NodeWait>,
): Promise<void> {
  const { signal } = context
  const also = async (node: RegisteredNode): Promise<Lack | undefined> => {
    const { stdout } = await host.run(printKubeletStart, { signal, allowFailure: true })
    if (node.version === version && node.reportedAt >= parseInt(stdout) * 1000) return undefined
    return { lacking: `the kubelet ${version} to report ${name} Ready` }
  }
  await awaitNode(
    name,
    { listNodes: async () => [await new Kube(host, 'kubelet').node(name, signal)], also, ...wait },
    context,
  )
}

/**
 * A kubelet of another version may replace the static pods just after it has reported. Until then the old ones answer,
 * and to go on to the next control plane would take two members of etcd down at once.
 */
export const STATIC_POD_SETTLING_MS = 15_000

/** For a control plane's own API server to be ready, and to have been so for this long. */
export function awaitApiServer(host: Host, version: string, context: StepContext, steadyMs = 0): Promise<void> {
  const [kube, lacking] = [new Kube(host), `an API server of ${version} to be ready`]
  let since: number | undefined
  const ask = async (): Promise<Lack | undefined> => {
    await kube.raw('/readyz', context.signal)
    const output = await kube.raw('/version', context.signal)
    return /"gitVersion": *"v([\d.]+)/.exec(output)?.[1] === version ? undefined : { output, lacking }
  }
  return waitUntil(async () => {
    const lack = await ask().catch((thrown: unknown) => ({ ...lackOfApi(thrown), lacking }))
    since = lack ? undefined : (since ?? Date.now())
    return lack ?? (Date.now() - (since ?? 0) < steadyMs ? { lacking } : undefined)
  }, context)
}

/** Lists Nodes for many hosts at the cost of one: those who ask while a listing is under way share the next. */
export function sharedNodeList(): (kube: Kube, signal: AbortSignal) => Promise<RegisteredNode[]> {
  const queues = new Map<Host, { running: Promise<unknown>; next?: Promise<RegisteredNode[]> }>()
  return (kube, signal) => {
    const queue = queues.get(kube.host) ?? { running: Promise.resolve() }
    queues.set(kube.host, queue)
    queue.next ??= queue.running.then(() => {
      queue.next = undefined
      return kube.nodes(signal)
    })
    queue.running = queue.next.catch(() => {})
    return queue.next
  }
}

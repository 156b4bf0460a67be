import type { Taint } from '../../inventory/model.js'

export const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane'

/** A Node as the API server has it. */
export interface RegisteredNode {
  name: string
  address?: string
  controlPlane: boolean
  podCidr?: string
  ready: boolean
  /** Why it is not ready. */
  reason?: string
  version: string
  cordoned: boolean
  /** Of the boot in which its kubelet last reported. */
  bootId?: string
  /** When its kubelet last reported, in milliseconds since the epoch. */
  reportedAt: number
  labels: Readonly<Record<string, string>>
  annotations: Readonly<Record<string, string>>
  taints: readonly Taint[]
  resourceVersion: string
}

export interface NodeObject {
  metadata: {
    name: string
    resourceVersion: string
    labels?: Record<string, string>
    annotations?: Record<string, string>
  }
  spec: { taints?: Taint[]; unschedulable?: boolean; podCIDR?: string }
  status: {
    addresses?: { type: string; address: string }[]
    conditions?: { type: string; status: string; message?: string; lastHeartbeatTime?: string }[]
    nodeInfo: { kubeletVersion: string; bootID?: string }
  }
}

export function parseNode({ metadata, spec, status }: NodeObject): RegisteredNode {
  const ready = status.conditions?.find(({ type }) => type === 'Ready')
  return {
    name: metadata.name,
    address: status.addresses?.find(({ type }) => type === 'InternalIP')?.address,
    controlPlane: CONTROL_PLANE_ROLE in (metadata.labels ?? {}),
    podCidr: spec.podCIDR,
    ready: ready?.status === 'True',
    reason: ready?.message,
    version: status.nodeInfo.kubeletVersion.replace(/^v|[-+].*/g, ''),
    cordoned: spec.unschedulable ?? false,
    bootId: status.nodeInfo.bootID,
    reportedAt: Date.parse(ready?.lastHeartbeatTime ?? ''),
    labels: metadata.labels ?? {},
    annotations: metadata.annotations ?? {},
    taints: spec.taints ?? [],
    resourceVersion: metadata.resourceVersion,
  }
}

export function controlPlaneAddresses(nodes: readonly RegisteredNode[]): string[] {
  return nodes.flatMap(({ controlPlane, address }) => (controlPlane && address ? [address] : []))
}

/** Whether another Node takes the pods that this one does. If none does, a drain only stops them. */
export function podsCanMove(name: string, nodes: readonly RegisteredNode[]): boolean {
  const barriers = ({ taints }: RegisteredNode): string[] =>
    taints.flatMap(({ key, value = '', effect }) => (effect === 'PreferNoSchedule' ? [] : `${key}=${value}:${effect}`))
  const tolerated = nodes.filter((node) => node.name === name).flatMap(barriers)
  return nodes.some(
    (node) =>
      node.name !== name && node.ready && !node.cordoned && barriers(node).every((taint) => tolerated.includes(taint)),
  )
}

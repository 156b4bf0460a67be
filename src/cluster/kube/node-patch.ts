import type { Taint } from '../../inventory/model.js'
import { CONTROL_PLANE_ROLE, type RegisteredNode } from './registered-node.js'

/** Lists the labels and taints that came from the inventory, so that those it drops can be told from the user's own. */
const MANAGED = 'k8s-bootstrap/managed'

export interface Wanted {
  labels: Readonly<Record<string, string>>
  taints: readonly Taint[]
}

const taintId = ({ key, effect }: Taint): string => `${key}:${effect}`
const RESERVED = taintId({ key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' })

/** The API server keeps a node from giving itself Kubernetes' own labels, but for these. */
export function kubeletMaySet(label: string): boolean {
  const isReserved = /(^|\.)(kubernetes|k8s)\.io\//.test(label)
  return !isReserved || /(^|\.)(kubelet|node)\.kubernetes\.io\/|^topology\.kubernetes\.io\/(zone|region)$/.test(label)
}

function managedOn(node: RegisteredNode): { labels: string[]; taints: string[] } {
  try {
    const { labels, taints } = JSON.parse(node.annotations[MANAGED] ?? '') as { labels: string[]; taints: string[] }
    return { labels: [...labels], taints: [...taints] }
  } catch {
    return { labels: [], taints: [] }
  }
}

/** The inventory's labels and taints as the Node has them now: what to ask for to put it back. */
export function managedState(node: RegisteredNode, wanted: Wanted): Wanted {
  const managed = managedOn(node)
  const labels = [...managed.labels, ...Object.keys(wanted.labels)]
  const taints = [RESERVED, ...managed.taints, ...wanted.taints.map(taintId)]
  return {
    labels: Object.fromEntries(Object.entries(node.labels).filter(([key]) => labels.includes(key))),
    taints: node.taints.filter((taint) => taints.includes(taintId(taint))),
  }
}

/** The merge patch that gives a Node what is wanted, or undefined if it has it. */
export function nodePatch(node: RegisteredNode, wanted: Wanted): object | undefined {
  const current = managedState(node, wanted)
  const labels: Record<string, string | null> = {}
  for (const key of Object.keys({ ...current.labels, ...wanted.labels })) {
    if (current.labels[key] !== wanted.labels[key]) labels[key] = wanted.labels[key] ?? null
  }
  const spell = (taints: readonly Taint[]): string => String(taints.map((t) => `${taintId(t)}=${t.value ?? ''}`).sort())
  const taintsDiffer = spell(current.taints) !== spell(wanted.taints)

  const record = {
    labels: Object.keys(wanted.labels).sort(),
    taints: wanted.taints
      .map(taintId)
      .filter((id) => id !== RESERVED)
      .sort(),
  }
  const annotation =
    record.labels.length + record.taints.length > 0 ? JSON.stringify({ format: 1, ...record }) : undefined
  if (Object.keys(labels).length === 0 && !taintsDiffer && annotation === node.annotations[MANAGED]) return undefined

  const metadata = { labels, annotations: { [MANAGED]: annotation ?? null } }
  if (!taintsDiffer) return { metadata }
  // Taints are replaced as a whole list, so the patch must fail if a controller has changed them meanwhile.
  const taints = [...node.taints.filter((taint) => !current.taints.includes(taint)), ...wanted.taints]
  return { metadata: { ...metadata, resourceVersion: node.resourceVersion }, spec: { taints } }
}

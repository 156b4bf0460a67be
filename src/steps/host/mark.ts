import { Failure } from '../../core/failure.js'
import type { ComponentVersions } from '../../inventory/model.js'

const FORMAT = 1

/** Says whose a host is, and what it was set up as. */
export interface Mark {
  cluster: string
  nodeName: string
  nodeAddress: string
  controlPlane: boolean
  network: string
  podCidr: string
  serviceCidr: string
  endpoint?: string
  externalEtcd?: true
  /** A digest of each kind in `kubernetes.config`. */
  config?: Readonly<Record<string, string>>
  /** What the inventory pinned. */
  versions: ComponentVersions
}

export function formatMark(mark: Mark): string {
  return `${JSON.stringify({ format: FORMAT, ...mark })}\n`
}

export function parseMark(text: string): Mark {
  let stored: Mark & { format?: unknown }
  try {
    stored = JSON.parse(text) as typeof stored
  } catch (cause) {
    throw new Failure("The host's mark is damaged.", { output: text, fix: 'Restore it from another node.', cause })
  }
  if (stored.format === FORMAT) return stored
  throw new Failure(`The host's mark has format ${String(stored.format)}, which this release does not know.`, {
    fix: 'Use the release that made the cluster, or a later one.',
  })
}

import { Failure } from '../core/failure.js'
import type { ComponentVersions } from '../inventory/model.js'
import { MARK_FILE } from './paths.js'

const FORMAT = 1

/** Says whose a host is, and what it was set up as. */
export interface Mark {
  cluster: string
  /** Made at random with the cluster, as names are not unique. A cluster that release 1.0.0 made has none. */
  id?: string
  /** Where the cluster's control planes were when the host was marked, by node address and by login. */
  controlPlanes?: readonly string[]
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
    throw new Failure(`The host's mark, ${MARK_FILE}, is damaged.`, {
      output: text,
      fix: "Copy another node's, and set `nodeName`, `nodeAddress` and `controlPlane` in it to this host's own.",
      cause,
    })
  }
  if (stored.format === FORMAT) return stored
  throw new Failure(`The host's mark has format ${String(stored.format)}, which this release does not know.`, {
    fix: 'Use the release that made the cluster, or a later one.',
  })
}

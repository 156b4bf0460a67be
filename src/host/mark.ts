import { Failure } from '../core/failure.js'
import type { ComponentVersions } from '../inventory/model.js'
import type { ClusterSettings } from './cluster-settings.js'
import { MARK_FILE } from './paths.js'

const FORMAT = 1

/** The ownership mark: which cluster a host belongs to, and what it was set up as. */
export interface Mark extends ClusterSettings {
  /** Where the cluster's control planes were when the host was marked, by node address and by login. */
  controlPlanes?: readonly string[]
  nodeName: string
  nodeAddress: string
  controlPlane: boolean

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

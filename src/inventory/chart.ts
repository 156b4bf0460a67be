import type { Place } from './findings.js'
import type { Mapping } from './yaml-data.js'

/** A path is absolute, and names a folder or an archive. A `url` or `repo` may hold a login. */
export type ChartSource = { path: string } | { oci: string } | { url: string } | { repo: string; name: string }

export interface Chart {
  /** The release's. */
  name: string
  namespace: string
  source: ChartSource
  version?: string
  /** A later one wins. */
  values: readonly ({ path: string; place: Place } | { mapping: Mapping })[]
  /** By key, as `helm --set` writes one. */
  set: Readonly<Record<string, string | number | boolean | null>>
  /** Unset where its workloads are not waited for. */
  waitMs?: number
  place: Place
}

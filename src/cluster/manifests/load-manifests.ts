import { withoutLogin } from '../../downloads/mirrors.js'
import type { Node } from '../../host/node.js'
import type { Cluster } from '../cluster.js'
import { parseManifests, readLocalManifests, type Manifest } from './read-manifests.js'

/** A list for each item of `kubernetes.manifests`. */
export function loadManifests(cluster: Cluster, leader: Node, signal: AbortSignal): Promise<Manifest[][]> {
  const { inventory, downloads } = cluster
  return Promise.all(
    inventory.kubernetes.manifests.map(async (source) =>
      'path' in source
        ? readLocalManifests(source)
        : parseManifests(await downloads.text(source.url, leader, signal), withoutLogin(source.url)),
    ),
  )
}

import { withoutLogin } from '../../downloads/mirrors.js'
import type { Node } from '../../host/node.js'
import type { Cluster } from '../cluster.js'
import { runnerToolsOf } from '../runner-tools.js'
import { buildManifests, downloadKustomize, findKustomize, type Kustomize } from './kustomize.js'
import { parseManifests, type Manifest } from './read-manifests.js'

/** For `cluster.shared`. A list for each item of `kubernetes.manifests`, which for a URL is empty. */
export async function buildLocalManifests(cluster: Cluster): Promise<Manifest[][]> {
  const { signal, inventory } = cluster
  const tools = cluster.shared(runnerToolsOf)
  let found: Promise<Kustomize> | undefined
  const kustomize = (): Promise<Kustomize> =>
    (found ??= findKustomize(tools, signal).then(
      (own) => own ?? downloadKustomize(tools, signal, inventory.kubernetes.version),
    ))
  const built: Manifest[][] = []
  for (const source of inventory.kubernetes.manifests)
    built.push('path' in source ? await buildManifests(source, tools, { kustomize, signal }) : [])
  return built
}

/** A list for each item of `kubernetes.manifests`. */
export async function loadManifests(cluster: Cluster, leader: Node, signal: AbortSignal): Promise<Manifest[][]> {
  const { inventory, downloads } = cluster
  const local = await cluster.shared(buildLocalManifests)
  return Promise.all(
    inventory.kubernetes.manifests.map(async (source, index) =>
      'path' in source
        ? (local[index] ?? [])
        : parseManifests(await downloads.text(source.url, leader, signal), withoutLogin(source.url)),
    ),
  )
}

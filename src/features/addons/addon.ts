import type { Cluster } from '../../cluster/cluster.js'
import type { Kube } from '../../cluster/kube/kube.js'
import type { NamedObject } from '../../cluster/kube/rbac.js'
import type { CheckResult, StepContext, Work } from '../../engine/step.js'
import type { Node } from '../../host/node.js'
import type { AddonName } from '../../inventory/addon.js'
import type { Inventory } from '../../inventory/model.js'

export type AddonObject = NamedObject

export interface AddonContext extends StepContext {
  cluster: Cluster
  kube: Kube
  /** The control plane that `kube` runs on. */
  leader: Node
}

/** What an add-on needs on hosts. It follows the host's join, and on a worker may have no admin's API, as in `join`. */
export interface HostPart {
  /** Of its step. */
  name: string
  on: 'control-planes' | 'nodes'
  add(node: Node, cluster: Cluster, context: StepContext): CheckResult<void> | Promise<CheckResult<void>>
  remove(node: Node, cluster: Cluster, context: StepContext): CheckResult<void> | Promise<CheckResult<void>>
}

export interface Addon {
  name: AddonName
  /** What it installs, such as "Traefik 3.7.1". */
  title(inventory: Inventory): string
  /** Full names, as `imageOf` gives them. */
  images?(inventory: Inventory): readonly string[]
  /** Whether tainted control planes need the images too. */
  runsOnEveryNode?: boolean
  /** For `rebuild`, while the old cluster stands: throws unless what `prepare` downloads could be had. */
  checkDownloads?(cluster: Cluster, node: Node, signal: AbortSignal): Promise<unknown>
  /** Only reads, and finds work that comes before the objects and is never taken out, such as CRDs. */
  prepare?(context: AddonContext): Promise<Work<void> | undefined>
  /** Only reads. They are applied in this order, and deleted in the reverse. One that drops out is deleted. */
  objects(context: AddonContext): readonly AddonObject[] | Promise<readonly AddonObject[]>
  /** Added in this order and removed in the reverse, both after the objects. */
  hostParts?: readonly HostPart[]
  /** Waits until it really works. Its workloads are up by then. `changed` is false if it was seen to work as it is. */
  verify(context: AddonContext, changed: boolean): Promise<void>
  /** The application need not wait for `verify`. The end of `up` still does. */
  isSlow?: boolean
  /** A node may not turn Ready without it. `verify` is then its only wait, and follows the joins. */
  holdsNodesBack?: boolean
  /** For `status`: one look that only reads, beside that at its workloads. Gives what is wrong. */
  findFault?(context: AddonContext): Promise<string | undefined>
  /** Runs before its objects are deleted: when it is taken out, or rolled back out of a cluster that stays. */
  beforeRemoval?(context: AddonContext): Promise<void>
  /** What stays when it is taken out, such as "volumes and claims". */
  leaves?: string
}

export interface PinnedImage {
  /** With its registry. */
  repository: string
  /** As `versions` takes it. */
  version: string
  /** What its tags have before the version. */
  tagPrefix?: string
  /** Of the index of that version. */
  digest?: string
}

/** The digest is of the default version alone, so one from `versions` goes by its tag. */
export function imageOf({ repository, version, tagPrefix = '', digest }: PinnedImage, chosen?: string): string {
  return `${repository}:${tagPrefix}${chosen ?? version}${digest && chosen === undefined ? `@${digest}` : ''}`
}

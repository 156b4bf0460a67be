import type { ClusterStep, Stage } from '../../cluster/cluster.js'

/** On each node, after `installNodes`. */
export const prepareAddons: readonly ClusterStep[] = []
/** As soon as the API server answers. */
export const startAddons: readonly ClusterStep[] = []
/** Once the nodes are Ready. */
export const awaitAddons: readonly (ClusterStep | Stage)[] = []

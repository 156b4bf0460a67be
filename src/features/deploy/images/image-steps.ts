import type { ClusterStep } from '../../../cluster/cluster.js'

/** Before the charts and manifests. */
export const loadImages: readonly ClusterStep[] = []
/** After the charts and manifests. */
export const restartOnNewImages: readonly ClusterStep[] = []

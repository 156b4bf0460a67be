import type { ClusterStep } from '../../../cluster/cluster.js'
import { findImageUses, sendImages } from './load-images.js'
import { restartWorkloads } from './restart-workloads.js'

/** Before the charts and manifests. */
export const loadImages: readonly ClusterStep[] = [findImageUses, sendImages]
/** After the charts and manifests. */
export const restartOnNewImages: readonly ClusterStep[] = [restartWorkloads]

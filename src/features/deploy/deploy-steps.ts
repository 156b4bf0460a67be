import { DEPLOYED, milestone, type ClusterStep } from '../../cluster/cluster.js'
import { applyManifests } from './apply-manifests.js'
import { loadImages, restartOnNewImages } from './images/image-steps.js'

const steps = [...loadImages, applyManifests, ...restartOnNewImages]

/** The end of `up`, and all of `deploy`. They need `NODE`, `awaitApi`, `fetchKubeconfig` and `CLUSTER_READY`. */
export const deploySteps: readonly ClusterStep[] = [...steps, milestone(DEPLOYED, steps)]

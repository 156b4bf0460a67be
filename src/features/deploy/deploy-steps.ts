import { DEPLOYED, milestone, type ClusterStep, type Stage } from '../../cluster/cluster.js'
import { applyManifests } from './apply-manifests.js'
import { installCharts } from './charts/install-charts.js'
import { loadImages, restartOnNewImages } from './images/image-steps.js'
import { prepareApplication } from './prepare-application.js'

const steps = [prepareApplication, ...loadImages, installCharts, applyManifests, ...restartOnNewImages]

/**
 * The end of `up`, and all of `deploy`, but for `awaitApplication`. They need `NODE`, `awaitApi`, `fetchKubeconfig` and
 * `CLUSTER_READY`.
 */
export const deploySteps: readonly (ClusterStep | Stage)[] = [...steps, milestone(DEPLOYED, steps)]

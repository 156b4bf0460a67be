import { awaitApi, type ApiRoute } from '../../cluster/await-api.js'
import { readyStep } from '../../cluster/await-ready.js'
import type { Cluster } from '../../cluster/cluster.js'
import type { RegisteredNode } from '../../cluster/kube/registered-node.js'
import { labelStep } from '../../cluster/label-node.js'
import { RUNNER, type Step, type StepRef } from '../../engine/step.js'
import { applyPodNetwork } from './apply-pod-network.js'

const throughLeader = (...afterAll: StepRef[]): ApiRoute => ({
  afterAll: [awaitApi, ...afterAll],
  kube: (context) => context.resultOf(awaitApi, RUNNER).kube,
  registered: (context) => context.resultOf(awaitApi, RUNNER).registered,
})

export const labelNodes = (cluster: Cluster): Step => labelStep(cluster, throughLeader())

export const awaitReady = (cluster: Cluster): Step<RegisteredNode> => readyStep(cluster, throughLeader(applyPodNetwork))

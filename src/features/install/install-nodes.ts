import type { Step, StepContext } from '../../engine/step.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { chooseVersion } from './choose-version.js'
import { configureKernel } from './configure-kernel.js'
import { configureKubelet } from './configure-kubelet.js'
import { headStart } from './head-start.js'
import { installKubernetes } from './install-kubernetes.js'
import { installPackages } from './install-packages.js'
import { installRuntime } from './install-runtime.js'
import { listImages, type Images } from '../../cluster/list-images.js'
import { markHost } from './mark-host.js'
import type { Node } from '../../host/node.js'
import { openFirewall } from './open-firewall.js'
import { prepareDownloads } from './prepare-downloads.js'
import { pullImages } from './pull-images.js'
import { startPodNetwork } from './start-pod-network.js'
import { startRuntime } from './start-runtime.js'
import type { ClusterState } from '../../cluster/find-cluster.js'
import { validateConfig } from './validate-config.js'

export interface Installation {
  steps: readonly Step<unknown>[]
  versions: Step<string>
  images: Step<Images>
  pull: Step
}

/** From a host that has passed preflight to one that lacks only kubeadm's init or join. */
export function installNodes(
  blueprint: ClusterSpec,
  nodes: Step<Node>,
  survey: Step<ClusterState>,
  beforeMarking: (context: StepContext) => void = () => {},
): Installation {
  const mark = markHost(blueprint, nodes, survey, beforeMarking)
  const sources = prepareDownloads(blueprint, nodes)
  const packages = installPackages(blueprint, nodes)
  const kernel = configureKernel(blueprint, nodes, mark)
  const firewall = openFirewall(blueprint, nodes, survey, mark)
  const versions = chooseVersion(blueprint, nodes, survey, packages)
  const delayMs = headStart(blueprint, survey)
  const runtime = { ...installRuntime(blueprint, nodes, [packages]), delayMs }
  const binaries = { ...installKubernetes(blueprint, nodes, versions), delayMs }
  const config = validateConfig(blueprint, nodes, binaries)
  const images = listImages(blueprint, nodes, binaries, config)
  const containerd = startRuntime(blueprint, nodes, runtime, images)
  const kubelet = configureKubelet(blueprint, nodes, binaries)
  const network = startPodNetwork(blueprint, nodes, [kubelet])
  const pull = pullImages(blueprint, nodes, images, containerd)
  // prettier-ignore
  const steps = [mark, sources, packages, kernel, firewall, versions, runtime, binaries, config, images, containerd, kubelet, network, pull]
  return { steps, versions, images, pull }
}

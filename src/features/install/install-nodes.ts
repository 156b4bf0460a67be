import type { ClusterStep } from '../../cluster/cluster.js'
import { listImages } from '../../cluster/list-images.js'
import { configureKernel } from './configure-kernel.js'
import { configureKubelet } from './configure-kubelet.js'
import { chooseVersion, installKubernetes, installRuntime } from './install-binaries.js'
import { installPackages } from './install-packages.js'
import { markHost } from './mark-host.js'
import { configureNetworkManager } from './network-manager.js'
import { openFirewall } from './open-firewall.js'
import { startPodNetwork } from './pod-network.js'
import { prepareDownloads } from './prepare-downloads.js'
import { pullImages } from './pull-images.js'
import { startRuntime } from './start-runtime.js'
import { validateConfig } from './validate-config.js'

/** From a host that has passed preflight to one that lacks only kubeadm's init or join. */
export const installNodes: readonly ClusterStep[] = [
  markHost,
  prepareDownloads,
  installPackages,
  configureKernel,
  openFirewall,
  configureNetworkManager,
  chooseVersion,
  installRuntime,
  installKubernetes,
  validateConfig,
  listImages,
  startRuntime,
  configureKubelet,
  startPodNetwork,
  pullImages,
]

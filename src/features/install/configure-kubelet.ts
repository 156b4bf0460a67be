import { KUBERNETES_INSTALL, NODE, type Cluster } from '../../cluster/cluster.js'
import { kubeletService } from '../../cluster/kubelet-service.js'
import type { Step } from '../../engine/step.js'
import { changeUnless } from '../../host/change.js'
import { filesMatch } from '../../host/files.js'
import { installService, serviceIsUp, startService } from '../../host/services.js'
import { sh } from '../../remote/sh.js'

export function configureKubelet(cluster: Cluster): Step {
  return {
    name: 'Configure the kubelet',
    hosts: cluster.nodeTargets,
    after: [KUBERNETES_INSTALL],
    check(context) {
      const node = context.resultOf(NODE)
      const service = kubeletService(node, context.resultOf(KUBERNETES_INSTALL).kubelet)
      if (node.facts.joined) {
        const change = { detail: 'start the kubelet', script: startService(service), units: ['kubelet'] }
        return changeUnless(serviceIsUp(service), node, change, context)
      }
      // kubeadm starts it, once it has a configuration.
      const isInstalled = sh`${filesMatch(service.files)} && systemctl -q is-enabled ${service.unit}`
      return changeUnless(isInstalled, node, { detail: 'enable the kubelet', script: installService(service) }, context)
    },
  }
}

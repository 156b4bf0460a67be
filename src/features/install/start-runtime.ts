import { NODE, type Cluster } from '../../cluster/cluster.js'
import { containerdService, exemptNodesFromProxy } from '../../cluster/containerd-service.js'
import { listImages } from '../../cluster/list-images.js'
import { namesOf, proxyEnvironment } from '../../downloads/proxy-environment.js'
import type { Step } from '../../engine/step.js'
import { changeUnless, journalledChange } from '../../host/change.js'
import { installService, serviceIsUp } from '../../host/services.js'
import { sh } from '../../remote/sh.js'
import { installRuntime } from './install-binaries.js'

export function startRuntime(cluster: Cluster): Step {
  const { inventory } = cluster
  return {
    name: 'Start containerd',
    hosts: cluster.targets,
    // New machines otherwise get here before the others' addresses are known.
    afterAll: inventory.proxy?.https ? [NODE] : [],
    check(context) {
      const node = context.resultOf(NODE)
      const containerd = context.resultOf(installRuntime)
      const service = containerdService(inventory, node, containerd, context.resultOf(listImages))
      const { no_proxy } = proxyEnvironment(inventory, [...context.resultsOf(NODE).values()].flatMap(namesOf))
      const change = {
        detail: 'configure and start containerd',
        script: sh`claim_dir /var/lib/containerd 'io.containerd.*'; claim_dir /opt/containerd; claim_dir /etc/cni
${installService(service)}
${exemptNodesFromProxy(no_proxy)}
systemctl restart ${service.unit}`,
        units: ['containerd'],
      }
      return containerd.replaced
        ? journalledChange(node, change)
        : changeUnless(serviceIsUp(service), node, change, context)
    },
  }
}

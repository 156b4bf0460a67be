import type { Cluster } from '../../cluster/cluster.js'
import {
  COMPONENT_TITLES,
  componentInstaller,
  missingComponents,
  type Component,
  type Containerd,
} from '../../cluster/container-runtime.js'
import { NODE } from '../../cluster/results.js'
import { DEFAULT_VERSIONS } from '../../downloads/artifacts.js'
import { done, type Step } from '../../engine/step.js'
import { returning } from '../../host/change.js'
import { installPackages } from './install-packages.js'

export function installRuntime(cluster: Cluster): Step<Containerd> {
  const { versions } = cluster.inventory
  const wanted = (component: Component): string => versions[component] ?? DEFAULT_VERSIONS[component]
  return {
    name: 'Install containerd',
    hosts: cluster.targets,
    after: [installPackages],
    check(context) {
      const node = context.resultOf(NODE)
      const missing = missingComponents(cluster, node)
      const present = missing.includes('containerd') ? undefined : node.facts.binaries.containerd
      const containerd = {
        path: present?.path ?? `${node.facts.binDir}/containerd`,
        version: present?.version ?? wanted('containerd'),
        replaced: !present,
      }
      if (missing.length === 0) return done(containerd, `containerd ${containerd.version}`)
      const change = cluster.downloads.install(
        node,
        `install ${missing.map((name) => `${COMPONENT_TITLES[name]} ${wanted(name)}`).join(', ')}`,
        missing.map((name) => componentInstaller(name, wanted(name), node)),
      )
      return returning(change, () => containerd)
    },
  }
}

import { CLUSTER_STATE, NODE, type Cluster, type ClusterState } from '../../cluster/cluster.js'
import { resetNodeIfAny } from '../../cluster/kubeadm/reset-node.js'
import { nodeAddressOf } from '../../cluster/node-identity.js'
import { isMember } from '../../cluster/ownership.js'
import { settingsOf } from '../../cluster/settings.js'
import { isControlPlane, type ClusterSpec } from '../../cluster/spec.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { journalledChange } from '../../host/change.js'
import { writeFile } from '../../host/files.js'
import { formatMark } from '../../host/mark.js'
import { MARK_FILE } from '../../host/paths.js'
import { lines, sh } from '../../remote/sh.js'

function controlPlaneAliases({ controlPlanes }: ClusterSpec, { hosts, existing }: ClusterState): string[] {
  const places = controlPlanes
    .flatMap((name) => hosts.get(name) ?? [])
    .flatMap((host) => [nodeAddressOf(host) ?? [], host.login.address])
  return [...new Set([...places.flat(), ...(existing?.addresses ?? [])])]
}

/** The first change on any host. It waits for every host's preflight, so that a refusal finds all of them untouched. */
export function markHost(cluster: Cluster): Step {
  return {
    name: 'Write the ownership mark',
    hosts: cluster.targets,
    afterAll: cluster.allNew ? [] : [NODE],
    check(context) {
      const node = context.resultOf(NODE)
      const { joined, mark } = node.facts
      const found = context.resultOf(CLUSTER_STATE, RUNNER)
      const { cluster: name, id, ...settings } = settingsOf(cluster, found.id)
      const content = formatMark({
        cluster: name,
        id,
        controlPlanes: isMember(node.facts) ? mark?.controlPlanes : controlPlaneAliases(cluster, found),
        nodeName: node.name,
        nodeAddress: node.address,
        controlPlane: isControlPlane(node.member),
        ...settings,
        versions: cluster.inventory.versions,
      })
      if (joined || (mark && formatMark(mark) === content)) return done()
      const change = journalledChange(node, {
        detail: `mark as a node of ${cluster.name}`,
        script: lines(
          // The old mark tells which files of a half-made node are ours.
          mark ? lines(resetNodeIfAny, sh`keep ${MARK_FILE}`) : sh`on_undo ': the mark'`,
          writeFile({ path: MARK_FILE, content }),
        ),
      })
      return {
        ...change,
        apply(context) {
          if (!found.existing) cluster.beforeCreating()
          return change.apply(context)
        },
      }
    },
  }
}

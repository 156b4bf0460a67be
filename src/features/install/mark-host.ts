import { clusterIdOf, type ClusterState } from '../../cluster/find-cluster.js'
import { configDigests } from '../../cluster/kubeadm/config-digests.js'
import { resetNodeIfAny } from '../../cluster/kubeadm/reset-node.js'
import { nodeAddressOf } from '../../cluster/node-identity.js'
import { isMember } from '../../cluster/ownership.js'
import { isControlPlane, type ClusterSpec } from '../../cluster/spec.js'
import { done, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { journalledChange } from '../../host/change.js'
import { writeFile } from '../../host/files.js'
import { formatMark } from '../../host/mark.js'
import type { Node } from '../../host/node.js'
import { MARK_FILE } from '../../host/paths.js'
import { lines, sh } from '../../remote/sh.js'

function placesOfControlPlanes({ controlPlanes }: ClusterSpec, { hosts, running }: ClusterState): string[] {
  const places = controlPlanes
    .flatMap((name) => hosts.get(name) ?? [])
    .flatMap((host) => [nodeAddressOf(host) ?? [], host.login.address])
  return [...new Set([...places.flat(), ...(running?.addresses ?? [])])]
}

/** The first change on any host. It waits for every host's preflight, so that a refusal finds all of them untouched. */
export function markHost(
  blueprint: ClusterSpec,
  nodes: Step<Node>,
  survey: Step<ClusterState>,
  beforeMarking: (context: StepContext) => void,
): Step {
  const { kubernetes, versions } = blueprint.inventory
  return {
    name: 'Mark the host',
    hosts: blueprint.targets,
    afterAll: blueprint.allNew ? [] : [nodes],
    check(context) {
      const node = context.resultOf(nodes)
      const { joined, mark } = node.facts
      const found = context.resultOf(survey, RUNNER)
      const content = formatMark({
        cluster: blueprint.name,
        id: clusterIdOf(found),
        controlPlanes: isMember(node.facts) ? mark?.controlPlanes : placesOfControlPlanes(blueprint, found),
        nodeName: node.name,
        nodeAddress: node.address,
        controlPlane: isControlPlane(node.member),
        network: kubernetes.network,
        podCidr: kubernetes.podCidr,
        serviceCidr: kubernetes.serviceCidr,
        endpoint: kubernetes.endpoint,
        externalEtcd: blueprint.etcdHosts.length > 0 || undefined,
        config: configDigests(kubernetes.config),
        versions,
      })
      if (joined || (mark && formatMark(mark) === content)) return done()
      const change = journalledChange(node, {
        detail: `mark as a node of ${blueprint.name}`,
        script: lines(
          // The old mark tells which files of a half-made node are ours.
          mark ? lines(resetNodeIfAny, sh`keep ${MARK_FILE}`) : sh`on_undo ': the mark'`,
          writeFile({ path: MARK_FILE, content }),
        ),
      })
      return {
        ...change,
        apply(context) {
          beforeMarking(context)
          return change.apply(context)
        },
      }
    },
  }
}

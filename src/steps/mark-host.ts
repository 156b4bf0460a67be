import { done, type Step, type StepContext } from '../engine/step.js'
import { sh } from '../remote/sh.js'
import { isControlPlane, type Blueprint } from './blueprint.js'
import { writeFile } from './host/files.js'
import { formatMark } from './host/mark.js'
import { MARK_FILE } from './host/paths.js'
import { configDigests } from './kubernetes/config-digests.js'
import { journalledChange, type Node } from './node.js'

/** The first change on any host. It waits for every host's preflight, so that a refusal finds all of them untouched. */
export function markHost(blueprint: Blueprint, nodes: Step<Node>, beforeMarking: (context: StepContext) => void): Step {
  const { kubernetes, versions } = blueprint.inventory
  return {
    name: 'Mark the host',
    hosts: blueprint.targets,
    afterAll: blueprint.allNew ? [] : [nodes],
    check(context) {
      const node = context.resultOf(nodes)
      const content = formatMark({
        cluster: blueprint.name,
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
      const { joined, mark } = node.facts
      if (joined || (mark && formatMark(mark) === content)) return done()
      const change = journalledChange(node, {
        detail: `mark as a node of ${blueprint.name}`,
        script: sh`${mark ? sh`keep ${MARK_FILE}` : sh`on_undo ': the mark'`}
${writeFile({ path: MARK_FILE, content })}`,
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

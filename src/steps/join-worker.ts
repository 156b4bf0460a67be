import { done, RUNNER, type Step } from '../engine/step.js'
import { lines, sh } from '../remote/sh.js'
import type { ControlPlane } from './await-api.js'
import type { Blueprint } from './blueprint.js'
import { API_NAME } from './kubernetes/api-name.js'
import { createToken, deleteToken, RUN_TOKEN_TTL_MS } from './kubernetes/bootstrap-token.js'
import { DISCOVERY_FILE, discoveryKubeconfig, joinConfig } from './kubernetes/kubeadm-config.js'
import { API_PORT, KUBECTL } from './kubernetes/kubectl.js'
import { recordJoined, runKubeadm } from './kubernetes/run-kubeadm.js'
import type { Node } from './node.js'

export function joinWorker(blueprint: Blueprint, nodes: Step<Node>, api: Step<ControlPlane>, runToken: string): Step {
  return {
    name: 'Join the workers',
    hosts: blueprint.targets.filter((name) => !blueprint.controlPlanes.includes(name)),
    afterAll: [api],
    check(context) {
      const node = context.resultOf(nodes)
      const { leader, caCert, addresses, isNew, registered } = context.resultOf(api, RUNNER)
      const isRegistered = registered.some(({ name }) => name === node.name)
      if (node.facts.joined && isRegistered) return done()

      const join = runKubeadm(node, {
        detail: `kubeadm join as ${node.name}`,
        command: 'join',
        config: joinConfig(blueprint, node, runToken),
        controlPlaneAddresses: addresses,
        files: [{ path: DISCOVERY_FILE, content: discoveryKubeconfig(`${API_NAME}:${API_PORT}`, caCert) }],
        then: recordJoined,
      })
      if (isNew) return join
      const deleteNode = sh`${KUBECTL} delete node ${node.name} --ignore-not-found`
      return {
        ...join,
        async apply(context) {
          const admit = createToken(runToken, new Date(Date.now() + RUN_TOKEN_TTL_MS))
          // A Node of this name is what is left of a machine that was replaced, or of a join that was cut short.
          await leader.host.run(lines(admit, isRegistered && deleteNode), { signal: context.signal })
          await join.apply(context)
        },
        async undo(context) {
          try {
            await join.undo?.(context)
          } finally {
            await leader.host.run(lines(deleteNode, deleteToken(runToken)), { signal: context.signal })
          }
        },
      }
    },
  }
}

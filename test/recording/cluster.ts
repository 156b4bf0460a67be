import { certificate } from './certificate.js'
import type { Machine } from './machine.js'

export interface Node {
  machine: Machine
  labels: Record<string, string>
  annotations: Record<string, string>
  taints: object[]
  cordoned: boolean
  /** By default, whether its machine is up. */
  ready?: boolean
}

/** What the API server and etcd of one cluster know. */
export class Cluster {
  readonly nodes = new Map<string, Node>()
  /** What manifests made, by kind and name. */
  readonly objects = new Map<string, object>()
  etcdMembers: Machine[] = []
  spreadsDns = false
  /** The files that control planes share, by their path in the PKI folder. */
  readonly pki: Record<string, string>

  constructor(id: string) {
    const keys = ['ca.key', 'sa.key', 'sa.pub', 'front-proxy-ca.key', 'etcd/ca.key']
    this.pki = Object.fromEntries([
      ...['ca.crt', 'front-proxy-ca.crt', 'etcd/ca.crt'].map((name) => [name, certificate(`${name} of ${id}`)]),
      ...keys.map((name) => [name, `<${name}>\n`]),
    ])
  }

  register(machine: Machine, taints: object[]) {
    const labels = machine.mark.controlPlane ? { 'node-role.kubernetes.io/control-plane': '' } : {}
    this.nodes.set(machine.mark.nodeName, { machine, labels, annotations: {}, taints, cordoned: false })
  }

  node(name: string): Node {
    const node = this.nodes.get(name)
    if (!node) throw new Error(`The model has no Node ${name}.`)
    return node
  }

  /** The API's NodeList. */
  listNodes() {
    const items = [...this.nodes].map(([name, { machine, labels, annotations, taints, cordoned, ready }]) => {
      const isReady = ready ?? machine.reachable
      const cordon = cordoned ? [{ key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' }] : []
      return {
        metadata: { name, resourceVersion: '1', labels, annotations },
        spec: { taints: [...taints, ...cordon], unschedulable: cordoned, podCIDR: '10.244.0.0/24' },
        status: {
          addresses: [{ type: 'InternalIP', address: machine.address }],
          conditions: [
            {
              type: 'Ready',
              status: isReady ? 'True' : 'Unknown',
              message: isReady ? 'ready' : 'silent',
              lastHeartbeatTime: new Date().toISOString(),
            },
          ],
          nodeInfo: { kubeletVersion: `v${machine.versionOf('kubelet')}`, bootID: machine.bootId },
        },
      }
    })
    return { items }
  }
}

import { randomBytes } from 'node:crypto'
import { expect } from 'vitest'
import type { Lab } from '../lab/lab.js'

function podOn(node: string, app: string, index: number) {
  const serve = 'echo "$NODE" >/tmp/index.html; trap exit TERM; httpd -f -p 8080 -h /tmp & wait'
  const web = {
    name: 'web',
    image: 'busybox:latest',
    imagePullPolicy: 'IfNotPresent',
    command: ['sh', '-c', serve],
    env: [{ name: 'NODE', value: node }],
    readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 1 },
  }
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `${app}-${index}`, labels: { app } },
    spec: {
      nodeName: node,
      tolerations: [{ operator: 'Exists' }],
      containers: [web],
    },
  }
}

/** Asserts that a pod on each of these Nodes reaches a Service by its name, and a pod on each of the others. */
export async function expectPodTraffic(lab: Lab, kubeconfig: string, nodes: string[]): Promise<void> {
  expect(nodes).not.toHaveLength(0)
  const app = `traffic-${randomBytes(3).toString('hex')}`
  const kubectl = (...args: string[]) => lab.kubectl(kubeconfig, args)
  const pods = nodes.map((node, index) => podOn(node, app, index))
  const names = pods.map((pod) => `pod/${pod.metadata.name}`)
  const spec = { selector: { app }, ports: [{ port: 80, targetPort: 8080 }] }
  const items = [{ apiVersion: 'v1', kind: 'Service', metadata: { name: app }, spec }, ...pods]
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items })

  // An emulated API server takes longer to make its OpenAPI document than kubectl waits for it.
  await lab.kubectl(kubeconfig, ['create', '--validate=false', '--filename', '-'], { input })
  await kubectl('wait', '--for=condition=Ready', '--timeout=180s', ...names).catch(async (cause) => {
    throw new Error(`The pods did not start:\n${await kubectl('describe', ...names)}`, { cause })
  })
  const addresses = await kubectl('get', 'pods', '--selector', `app=${app}`, '-o', 'jsonpath={.items[*].status.podIP}')

  // Only the Service is retried: kube-proxy learns of it a moment after its pods are ready.
  const visit = `
    for address in ${addresses}; do timeout 20 wget -qO- "http://$address:8080"; done
    for try in $(seq 30); do timeout 5 wget -qO- http://${app}.default.svc.cluster.local && exit; sleep 1; done
    exit 1`
  for (const name of names) {
    const answers = (await kubectl('exec', name, '--', 'sh', '-ec', visit)).split('\n')
    expect(nodes, `the Service, from ${name}`).toContain(answers.pop())
    expect(answers.sort(), `the pods, from ${name}`).toEqual([...nodes].sort())
  }
  // Waits for the containers to end, which a later test would otherwise take for a restart.
  await lab.kubectl(kubeconfig, ['delete', '--timeout=120s', '--filename', '-'], { input })
}

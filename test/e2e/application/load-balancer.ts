import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import type { SharedCluster } from './cluster.js'

const NAMESPACE = 'load-balancer'
const SOON = { timeout: 60_000, interval: 200 }

/** A web server, and Services of type LoadBalancer in front of it. */
export function balancedIn(cluster: () => SharedCluster, namespace: string) {
  const kubectl = (...args: string[]) => cluster().kubectl(['--namespace', namespace, ...args])
  return {
    kubectl,
    up: (more: Record<string, unknown>, command = 'up') =>
      cluster().lab.cli([command, '--kubeconfig', cluster().kubeconfig], { inventory: cluster().spec(more) }),
    async startServer(nodeName = 'w1') {
      await kubectl('create', 'namespace', namespace)
      const overrides = JSON.stringify({ spec: { nodeName, terminationGracePeriodSeconds: 0 } })
      const serve = 'mkdir /www; echo hello >/www/index.html; exec httpd -f -p 8080 -h /www'
      const run = ['run', 'web', '--image', 'busybox', '--overrides', overrides, '--', 'sh', '-c', serve]
      // Refused until the namespace has its service account.
      await vi.waitFor(() => kubectl(...run), SOON)
    },
    expose(ports: Record<string, number | [number, object]>) {
      const items = Object.entries(ports).map(([name, given]) => {
        const [port, more] = [given].flat() as [number, object?]
        const spec = { type: 'LoadBalancer', selector: { run: 'web' }, ports: [{ port, targetPort: 8080 }], ...more }
        return { apiVersion: 'v1', kind: 'Service', metadata: { name, namespace }, spec }
      })
      return cluster().kubectl(['apply', '-f', '-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items }))
    },
    addressesOf: (name: string) =>
      kubectl('get', 'service', name, '-o', 'jsonpath={.status.loadBalancer.ingress[*].ip}'),
    fetch: async (address: string, port: number) =>
      (await cluster().lab.run(['curl', '-s', '--max-time', '2', `http://${address}:${port}/`])).stdout,
  }
}

export function loadBalancerTests(cluster: () => SharedCluster): void {
  const { kubectl, up, startServer, expose, addressesOf, fetch } = balancedIn(cluster, NAMESPACE)
  const addresses = () =>
    cluster()
      .lab.hosts.slice(0, 3)
      .map(({ address }) => address)
  const warnings = () =>
    kubectl('get', 'events', '--field-selector', 'type=Warning', '-o', 'jsonpath={.items[*].message}')

  describe('the add-on load-balancer', () => {
    beforeAll(async () => {
      await startServer()
      const { code, log, outputs } = await up({ addons: ['load-balancer'] })
      expect(code, log).toBe(0)
      expect(outputs['app-address']).toBe(cluster().cp1.address)
    })
    afterAll(async () => {
      await cluster().w2.exec('systemctl stop listener')
      await kubectl('delete', 'namespace', NAMESPACE, '--wait=false')
    })

    it('gives a Service addresses that all answer the runner', async () => {
      await expose({
        web: 8081,
        local: [8082, { externalTrafficPolicy: 'Local' }],
        other: [8083, { loadBalancerClass: 'example.com/other' }],
      })
      await expect.poll(() => addressesOf('web'), SOON).toBe(addresses().join(' '))
      for (const address of addresses()) await expect.poll(() => fetch(address, 8081), SOON).toBe('hello\n')
      await expect.poll(() => addressesOf('local'), SOON).toBe(cluster().w1.address)
      await expect.poll(() => fetch(cluster().w1.address, 8082), SOON).toBe('hello\n')
      expect(await kubectl('get', 'service', 'other', '-o', 'jsonpath={.status}')).toBe('{"loadBalancer":{}}')
    })

    it('leaves pending, with an event, a Service on a port that a node or another Service has', async () => {
      await expose({ ssh: 22, api: 6443, range: 30080, again: 8081 })
      const reasons = [
        'uses the port 22/TCP',
        'needs the port 6443/TCP',
        '30000-32767',
        `${NAMESPACE}/web has the port`,
      ]
      await expect
        .poll(async () => warnings().then((all) => reasons.filter((one) => !all.includes(one))), SOON)
        .toEqual([])
      expect(await Promise.all(['ssh', 'api', 'range', 'again'].map(addressesOf))).toEqual(['', '', '', ''])
    })

    it("gives way to a program on a node, and refuses an edit to a node's port", async () => {
      await cluster().w2.check('systemd-run --unit listener --collect systemd-socket-activate -l 8081 -l 8090 true')
      await expect.poll(() => addressesOf('web'), SOON).toBe(addresses().slice(0, 2).join(' '))
      await expect(expose({ web: 22 })).rejects.toThrow('needs the port 22 itself')
      await expect(expose({ web: 2379 })).rejects.toThrow('needs the port 2379 itself')
      await expose({ web: 8090 })
      await expect.poll(() => fetch(cluster().cp1.address, 8090), SOON).toBe('hello\n')
      await expect.poll(() => addressesOf('again'), SOON).toBe(addresses().slice(0, 2).join(' '))
    })

    it('is taken out with its addresses, and the Services stay', async () => {
      const { code, log, outputs } = await up({})
      expect([code, outputs['app-address'] || undefined], log).toEqual([0, undefined])
      expect(await kubectl('get', 'service', 'web', '-o', 'jsonpath={.status}')).toBe('{"loadBalancer":{}}')
      const left = await kubectl(
        'get',
        'nodes,configmaps,validatingadmissionpolicies',
        '-A',
        '-o',
        'jsonpath={.items[*].metadata}',
      )
      expect(left).not.toMatch(/k8s-bootstrap\/(addon|addresses|ports)/)
      expect(await cluster().cp1.check('ls /etc/systemd/system /usr/local/bin')).not.toMatch(/load-balancer|-ports/)
    })
  })
}

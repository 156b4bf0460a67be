import { beforeAll, describe, expect, it } from 'vitest'
import type { SharedCluster } from '../e2e/application/cluster.js'
import { GIVEN_PARTS, serveGiven } from '../lab/given.js'
import { until } from '../lab/lab.js'
import { serveIngress } from '../lab/setup/ingress-site.js'
import { enforcerTraces } from './network-policy.js'

/** Ends with no cluster. */
export function allAddonsTests(cluster: () => SharedCluster): void {
  describe('addons: all', () => {
    let versions: Record<string, string>
    async function run(...args: string[]) {
      const { lab, spec } = cluster()
      const { code, log, outputs } = await lab.cli(args, { inventory: spec({ addons: 'all', versions }) })
      expect(code, log).toBe(0)
      return outputs
    }

    beforeAll(async () => {
      const { lab } = cluster()
      versions = { traefik: (await serveIngress(lab)).traefik, ...(await serveGiven(lab, ...GIVEN_PARTS)) }
    })

    it('works as soon as a fresh `up` returns, and a second changes nothing', async () => {
      const { lab, kubeconfig, kubectl } = cluster()
      await run('down')
      const address = (await run('up', '--kubeconfig', kubeconfig))['app-address']
      expect(await lab.check(['curl', '--silent', '--max-time', '10', `http://${address}/`])).toBe('404 page not found')
      expect(await kubectl(['top', 'nodes', '--no-headers'])).toMatch(/^cp1 +\d+m.*\nw1 +\d+m.*\nw2 +\d+m/)
      expect(await kubectl(['get', 'storageclasses'])).toContain('(default)')
      for (const { name } of lab.hosts) expect(await enforcerTraces(lab, name)).toContain('kube-router-local-pods')
      expect((await run('up')).changed).toBe(false)
    })

    it('comes back on a node that reboots, with its rules ahead of its pod network', async () => {
      const { w2 } = cluster()
      await w2.reboot()
      const hasNetwork = 'test -e /sys/class/net/k8s-vxlan -a -e /etc/cni/net.d/10-k8s-bootstrap.conflist'
      await until('the pod network', async () => (await w2.exec(hasNetwork)).code === 0)
      expect(await w2.check('iptables -w -S KUBE-ROUTER-FORWARD')).toContain('-j KUBE-NWPLCY-TAIL')
    })

    it("leaves none of the enforcer's chains and sets after `down`", async () => {
      const { lab } = cluster()
      expect(await enforcerTraces(lab, 'w1')).not.toEqual([])
      await run('down')
      for (const { name } of lab.hosts) expect(await enforcerTraces(lab, name)).toEqual([])
    })
  })
}

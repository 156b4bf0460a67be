import { beforeAll, describe, expect, it } from 'vitest'
import type { SharedCluster } from '../e2e/application/cluster.js'
import { GIVEN_PARTS, serveGiven } from '../lab/given.js'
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
      await run('down')
    })

    it('works as soon as a fresh `up` returns, and a second changes nothing', async () => {
      const { lab, kubeconfig, kubectl } = cluster()
      const address = (await run('up', '--kubeconfig', kubeconfig))['app-address']
      expect(await lab.check(['curl', '--silent', '--max-time', '10', `http://${address}/`])).toBe('404 page not found')
      expect(await kubectl(['top', 'nodes', '--no-headers'])).toMatch(/^cp1 +\d+m.*\nw1 +\d+m.*\nw2 +\d+m/)
      expect(await kubectl(['get', 'storageclasses'])).toContain('(default)')
      for (const { name } of lab.hosts) expect(await enforcerTraces(lab, name)).toContain('kube-router-local-pods')
      expect((await run('up')).changed).toBe(false)
    })

    it("leaves none of the enforcer's chains and sets after `down`", async () => {
      const { lab } = cluster()
      await run('down')
      for (const { name } of lab.hosts) expect(await enforcerTraces(lab, name)).toEqual([])
    })
  })
}

import { describe, expect, it } from 'vitest'
import type { SharedCluster } from '../e2e/application/cluster.js'
import { GIVEN_PARTS, serveGiven } from '../lab/given.js'

export function allAddonsTests(cluster: () => SharedCluster): void {
  describe('addons: all', () => {
    it('comes up on fresh hosts', async () => {
      const { lab, spec, kubeconfig } = cluster()
      const inventory = spec({ addons: 'all', versions: await serveGiven(lab, ...GIVEN_PARTS) })
      for (const args of [['down'], ['up', '--kubeconfig', kubeconfig]]) {
        const { code, log } = await lab.cli(args, { inventory })
        expect(code, log).toBe(0)
      }
    })
  })
}

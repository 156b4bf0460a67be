import { beforeAll, describe, expect, it } from 'vitest'
import type { SharedCluster } from '../e2e/application/cluster.js'
import { ingressTests } from '../e2e/application/ingress.js'
import { serveGiven } from '../lab/given.js'
import { serveIngress } from '../lab/setup/ingress-site.js'

/** The spec names no release of the Gateway API, so the given file must have the product's own hash. */
export function gatewayApiTests(cluster: () => SharedCluster): void {
  describe("with upstream's Gateway API", () => {
    beforeAll(() => serveGiven(cluster().lab))
    ingressTests(cluster, async (lab) => ({ traefik: (await serveIngress(lab)).traefik }))

    it('has its validation', async () => {
      const spec = { gatewayClassName: 'traefik', listeners: [] }
      const gateway = { apiVersion: 'gateway.networking.k8s.io/v1', kind: 'Gateway', metadata: { name: 'empty' }, spec }
      const created = cluster().kubectl(['create', '--dry-run=server', '--filename', '-'], JSON.stringify(gateway))
      await expect(created).rejects.toThrow('at least 1 items')
    })
  })
}

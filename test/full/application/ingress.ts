import { afterAll, describe, expect, it } from 'vitest'
import type { SharedCluster } from '../../e2e/application/cluster.js'
import { ingressDriver } from '../../e2e/application/ingress.js'

export function ingressBesideOthersTests(cluster: () => SharedCluster): void {
  describe('the add-on ingress, beside a controller of the user', () => {
    const { kubectl, apply, get, up, ingress, expectPage, makeCertificate } = ingressDriver(cluster)
    const deleteOwnClass = () => kubectl('delete', 'ingressclass', '--selector', 'owner=user')
    afterAll(deleteOwnClass)

    it('leaves it the default class and the class nginx', async () => {
      await up([])
      await apply(ingress('classless'), ingress('old', { annotations: { 'kubernetes.io/ingress.class': 'nginx' } }))
      const annotations = { 'ingressclass.kubernetes.io/is-default-class': 'true' }
      const metadata = { name: 'nginx', labels: { owner: 'user' }, annotations }
      const spec = { controller: 'k8s.io/ingress-nginx' }
      await apply({ apiVersion: 'networking.k8s.io/v1', kind: 'IngressClass', metadata, spec })
      await up()
      await apply(ingress('defaulted'), ingress('ours', { ingressClassName: 'traefik' }))
      await expectPage('http://ours.test/cart', '/cart')
      for (const name of ['classless', 'old', 'defaulted'])
        expect(await get(`http://${name}.test/cart`), name).toBe('404 page not found')
    })

    it('takes both on once that is gone, and keeps the replicas that the user has set', async () => {
      const traefik = ['--namespace', 'kube-system', 'deployment/traefik']
      await kubectl('scale', ...traefik, '--replicas=2')
      await deleteOwnClass()
      await up()
      for (const name of ['classless', 'old', 'defaulted']) await expectPage(`http://${name}.test/cart`, '/cart')
      expect(await kubectl('get', ...traefik, '-o', 'jsonpath={.spec.replicas}')).toBe('2')
    })

    it("serves an Ingress's own certificate, and for nginx redirects to it", async () => {
      await makeCertificate('secure')
      const secure = ingress('secure', { ingressClassName: 'nginx' })
      await apply({ ...secure, spec: { ...secure.spec, tls: [{ hosts: ['secure.test'], secretName: 'secure' }] } })
      const options = ['--location', '--cacert', 'secure.crt', '--write-out', '%{url_effective}']
      await expectPage('http://secure.test/cart', '/cart\nhttps://secure.test/cart', ...options)
    })
  })
}

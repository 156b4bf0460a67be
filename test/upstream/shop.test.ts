import { afterAll, beforeAll, expect, it } from 'vitest'
import { testShopOnEc2 } from '../e2e/shop-on-ec2.js'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'

let ec2
beforeAll(async () => void (ec2 = await startEc2Lab({ cluster: true })))
afterAll(() => ec2?.stop())

const CHECKS = `
kubectl wait hpa/shop --for condition=ScalingActive --timeout 3m
kubectl rollout restart deployment/shop && kubectl rollout status deployment/shop
curl --fail --silent --retry 5 --retry-all-errors "http://\${{ steps.cluster.outputs.app-address }}/cgi-bin/visit"
kubectl run outsider --image busybox --restart Never --command -- sleep 600
kubectl wait pod/outsider --for condition=Ready
kubectl exec outsider -- sh -c 'wget -q -O - traefik.kube-system && wget -O - shop 2>&1 | grep refused'`

it("the example's workflow is green with all add-ons, and its claim, autoscaler and policy work", async () => {
  const { code, log } = await testShopOnEc2(ec2, 'all', [{ run: CHECKS }])
  expect(code, log).toBe(0)
  expect(log).toContain('| Visit 2\n')
})

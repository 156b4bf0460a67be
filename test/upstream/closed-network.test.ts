// All add-ons and the example application, on hosts that reach nothing by themselves.
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { closeIn, startSquid } from '../e2e/closed-network.js'
import { startDocker } from '../lab/docker.js'
import { GATEWAY, KUBERNETES, OLDER_KUBERNETES, startLab } from '../lab/lab.js'
import { helmBin } from '../lab/setup/helm-site.js'
import { setUpShop } from '../lab/shop.js'

const MIRROR = 'mirror.lab.test'

let lab, spec, env
beforeEach(async () => {
  lab = await startLab({ cluster: true, kubernetes: [OLDER_KUBERNETES, KUBERNETES], names: { [MIRROR]: GATEWAY } })
  const [[cp1, w1], keys, docker] = await Promise.all([
    lab.addHosts('cp1', 'w1'),
    setUpShop(lab, 'all'),
    startDocker(lab),
  ])
  await Promise.all([cp1, w1].map(closeIn))
  env = { ...docker.env, PATH: `${await helmBin()}:${lab.gateway.env.PATH}` }
  await lab.check('docker build -t shop:ci .', { env })
  const application = { images: ['shop:ci'], charts: [{ name: 'shop', chart: './chart' }] }
  spec = { ...keys, ...application, hosts: { 'control-plane': [cp1.address], workers: [w1.address] } }
})
afterEach(() => lab?.stop())

async function run(inputs) {
  const step = await lab.action(inputs, { env })
  expect(step.code, step.log).toBe(0)
  return step
}

const visit = (address) => lab.check(`curl -fsS --retry 8 --retry-all-errors http://${address}/cgi-bin/visit`)

it('come from the runner, and the summary links to the application', async () => {
  const { outputs, summary } = await run({ inventory: { ...spec, downloads: { via: 'runner' } } })
  expect(summary).toContain(`http://${outputs['app-address']}/`)
  expect(await visit(outputs['app-address'])).toBe('Visit 1')
  expect(new Set(lab.mirror.requests().map(({ client }) => client))).toEqual(new Set([GATEWAY]))
})

it('come through a proxy and a mirror, and outlast an upgrade', async () => {
  const squid = await startSquid(lab)
  symlinkSync('registry-1.docker.io', join(lab.gateway.dir, 'site', MIRROR))
  const inventory = {
    ...spec,
    proxy: { http: squid.url },
    downloads: { registries: { 'docker.io': `https://${MIRROR}` } },
  }
  const { outputs } = await run({ inventory })
  expect(await visit(outputs['app-address'])).toBe('Visit 1')
  const asked = lab.mirror.requests().filter(({ client }) => client === squid.host.address)
  expect(asked.filter(({ host }) => host === 'registry-1.docker.io')).toEqual([])
  expect(asked).toContainEqual(expect.objectContaining({ host: MIRROR, path: expect.stringContaining('traefik') }))

  await run({ command: 'upgrade', inventory, 'kubernetes-version': KUBERNETES })
  const again = await run({ inventory, 'kubernetes-version': KUBERNETES })
  expect([again.outputs.changed, await visit(outputs['app-address'])], again.log).toEqual(['false', 'Visit 2'])
  expect(await lab.kubectl(outputs.kubeconfig, ['top', 'nodes'])).toMatch(/\ncp1 +\d+m.*\nw1 +\d+m/)
})

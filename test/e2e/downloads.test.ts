import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { projectPath } from '../lab/process.js'
import { closeIn, distrustLab } from './closed-network.js'
import { distinct, downloadRuns, MIRRORS, STOPPED } from './download-runs.js'
import { hostState } from './host-state.js'

const runs = downloadRuns()

it('takes programs and images from mirrors alone, and undoes it all', async () => {
  const host = await runs.newHost()
  const before = await hostState(host)
  const { log, requests } = await runs.up(host, { downloads: MIRRORS })
  expect(log).toContain(STOPPED)
  expect(distinct(requests, 'host')).toEqual(['mirror.lab.test'])
  expect(requests.filter(({ login }) => login === 'reader:s3cret$')).toHaveLength(6)
  expect(await hostState(host)).toBe(before)
})

it('says what is wrong with a proxy, and plans through one without writing', async () => {
  const { lab, squid } = runs
  const host = await runs.newHost()
  await closeIn(host)
  await distrustLab(host)
  const before = await hostState(host)
  const { version } = lab.versions.kubernetes
  const kubernetes = { version: version.replace(/\.\d+$/, '') }
  const plan = async (proxy) => (await lab.cli(['plan'], { inventory: runs.spec(host, { kubernetes, proxy }) })).log
  expect(await plan({ http: squid.url })).toContain('name its certificate in `proxy.ca`')
  const refused = await plan({ http: `corp:mistaken@${squid.host.address}:3128` })
  expect(refused).toContain('The proxy refused')
  expect(refused).not.toContain('mistaken')
  expect(await plan({ http: squid.url, ca: lab.caFile })).toContain(`Kubernetes ${version}`)
  expect(await hostState(host)).toBe(before)
})

it("keeps the runner's proxy from a local connection", async () => {
  const host = await runs.newHost({
    stopAt: 'config',
    prepare(disk) {
      cpSync(projectPath('dist'), join(disk, 'srv/dist'), { recursive: true })
      cpSync(projectPath('package.json'), join(disk, 'srv/package.json'))
      cpSync(process.execPath, join(disk, 'srv/node'))
    },
  })
  const inventory = runs.spec(host, { hosts: { 'control-plane': [{ address: host.address, connection: 'local' }] } })
  const dead = ['http_proxy', 'https_proxy', 'HTTPS_PROXY'].map((name) => `${name}=http://${runs.squid.host.address}:9`)
  await host.check('cat >/srv/spec.json', { input: JSON.stringify(inventory) })
  const { log } = await host.exec(`cd /srv; ${dead.join(' ')} ./node dist/cli.js up --inventory spec.json`)
  expect(log).toContain(STOPPED)
  expect(log).toMatch(/ignored the login's proxy variables: .*HTTPS_PROXY/)
  expect(await host.check('cat /run/kubeadm.env')).toMatch(/^(?![^]*_proxy)[^]*PATH=/i)
})

import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { GATEWAY, startLab, until } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
import { closeIn, distrustLab, startSquid } from './closed-network.js'
import { hostState, interceptKubeadm } from './host-state.js'

// Every run here stops where kubeadm would start, so none needs a cluster.
const STOPPED = 'stopped before kubeadm'
let lab, squid
let hosts = 0

async function newHost() {
  const host = await lab.addHost({ name: `host${++hosts}` })
  await interceptKubeadm(host, 'init', `echo ${STOPPED}; exit 1`)
  return host
}

const spec = (host, more) => ({ ...lab.versions, hosts: { 'control-plane': [host.address] }, ...more })

/** The result, with the requests that the run caused. */
async function up(host, more, { env = {} } = {}) {
  const earlier = lab.mirror.requests().length
  const result = await lab.cli(['up'], { inventory: spec(host, more), env })
  return { ...result, requests: lab.mirror.requests().slice(earlier) }
}

const distinct = (requests, key) => [...new Set(requests.map((request) => request[key]))].sort()

beforeAll(async () => {
  lab = await startLab({ names: { 'mirror.lab.test': GATEWAY } })
  squid = await startSquid(lab)
  lab.mirror.alias('mirror.lab.test/k8s', 'dl.k8s.io')
  lab.mirror.alias('mirror.lab.test/remote/github', 'github.com')
  lab.mirror.alias('mirror.lab.test/v2/project', 'registry.k8s.io/v2')
})
afterAll(() => lab?.stop())

const MIRRORS = {
  mirrors: {
    'dl.k8s.io': 'https://reader:s3cret$@mirror.lab.test/k8s/',
    'github.com': 'http://mirror.lab.test/remote/github',
  },
  registries: { 'registry.k8s.io': 'mirror.lab.test/project' },
}

it('takes programs and images from mirrors alone, and undoes it all', async () => {
  const host = await newHost()
  const before = await hostState(host)
  const { log, requests } = await up(host, { downloads: MIRRORS })
  expect(log).toContain(STOPPED)
  expect(distinct(requests, 'host')).toEqual(['mirror.lab.test'])
  expect(
    distinct(
      requests.filter(({ login }) => login === 'reader:s3cret$'),
      'path',
    ),
  ).toHaveLength(6)
  expect(await hostState(host)).toBe(before)
  await host.remove()
})

it("has the runner download from mirrors, through its own proxy, trusting the spec's authority", async () => {
  const host = await newHost()
  await closeIn(host)
  const before = await hostState(host)
  const proxy = squid.url.replace(/:([^/].*)@/, (_, password) => `:${encodeURIComponent(password)}@`)
  const env = { https_proxy: proxy, http_proxy: proxy, NODE_EXTRA_CA_CERTS: '', SSL_CERT_FILE: '' }
  const downloads = { via: 'runner', ...MIRRORS }
  expect((await up(host, { downloads }, { env })).log).toContain('name its certificate in `proxy.ca`')

  const { log, requests } = await up(host, { downloads, proxy: { ca: lab.caFile } }, { env })
  expect(log).toContain(STOPPED)
  expect([distinct(requests, 'host'), distinct(requests, 'client')]).toEqual([
    ['mirror.lab.test'],
    [squid.host.address],
  ])
  expect(distinct(requests, 'path')).toHaveLength(requests.length)
  expect(await hostState(host)).toBe(before)
  await host.remove()
})

it('says what is wrong with a proxy, and plans through one without writing', async () => {
  const host = await newHost()
  await closeIn(host)
  await distrustLab(host)
  const before = await hostState(host)
  const kubernetes = { version: lab.versions.kubernetes.version.replace(/\.\d+$/, '') }
  const plan = (proxy) => lab.cli(['plan'], { inventory: spec(host, { kubernetes, proxy }) })
  expect((await plan(undefined)).log).toContain('set `proxy` or `downloads`')
  expect((await plan({ http: squid.url })).log).toContain('name its certificate in `proxy.ca`')
  const refused = await plan({ http: `corp:mistaken@${squid.host.address}:3128` })
  expect(refused.log).toContain('The proxy refused the request. Check its login')
  expect(refused.log).not.toContain('mistaken')
  expect((await plan({ http: squid.url, ca: lab.caFile })).log).toContain(
    `Kubernetes ${lab.versions.kubernetes.version}`,
  )
  expect(await hostState(host)).toBe(before)
  await host.remove()
})

it.each([
  ['lists', '/var/lib/apt/lists/lock'],
  ['dpkg', '/var/lib/dpkg/lock-frontend'],
])("waits for updates that hold apt's %s lock, and leaves their packages alone", async (_, lock) => {
  const host = await newHost()
  await interceptKubeadm(host, 'config', `echo ${STOPPED}; exit 1`)
  // A real apt, held still while it has that lock. It then installs a package of its own.
  const hook = lock.includes('lists') ? 'APT::Update::Pre-Invoke' : 'DPkg::Pre-Invoke'
  const apt = `apt-get -qq -y -o DPkg::Lock::Timeout=60 -o "${hook}::=touch /run/held; until [ -e /run/go ]; do sleep 0.2; done"`
  await host.check(`dpkg --purge iptables; systemd-run -q --unit updates sh -c '${apt} update && ${apt} install hello'`)
  await until('the updates to hold the lock', async () => (await host.exec('test -e /run/held')).code === 0)

  const running = lab.startCli(['up'], { inventory: spec(host) })
  await running.waitFor("to release apt-get's lock")
  await host.check('touch /run/go')
  const { log, outputs } = await running.done
  expect(log).toContain(STOPPED)
  expect(outputs.result).toBe('rolled-back')
  expect(await host.check('command -v hello; command -v iptables || :')).toBe('/usr/bin/hello')
  await host.remove()
})

it("keeps the runner's proxy from a local connection", async () => {
  const host = await lab.addHost({
    name: 'itself',
    prepare(disk) {
      cpSync(projectPath('dist'), join(disk, 'srv/dist'), { recursive: true })
      cpSync(projectPath('package.json'), join(disk, 'srv/package.json'))
      cpSync(process.execPath, join(disk, 'srv/node'))
    },
  })
  await interceptKubeadm(host, 'init', `env >/run/seen; echo ${STOPPED}; exit 1`)
  const inventory = { ...lab.versions, hosts: { 'control-plane': [{ address: host.address, connection: 'local' }] } }
  const dead = ['http_proxy', 'https_proxy', 'HTTPS_PROXY'].map((name) => `${name}=http://${squid.host.address}:9`)
  await host.check('cat >/srv/spec.json', { input: JSON.stringify(inventory) })
  const { log } = await host.exec(`cd /srv; ${dead.join(' ')} ./node dist/cli.js up --inventory spec.json`)
  expect(log).toContain(STOPPED)
  expect(log).toMatch(/ignored the login's proxy variables: .*HTTPS_PROXY/)
  expect(await host.check('cat /run/seen')).toMatch(/^(?![^]*_proxy)[^]*PATH=/i)
})

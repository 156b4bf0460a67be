import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { checkKubeconfigPath, writeKubeconfig } from '../../../src/cluster/kubeconfig/file.js'
import { workspaceWith } from '../../inventory/workspace.js'

const user = { 'client-certificate-data': 'Q0VSVA==', 'client-key-data': 'S0VZ' }
const ACCESS = { clusterName: 'shop', caData: 'Q0E=', user, address: '192.0.2.1', port: 6443 }
const THEIRS = `# café
apiVersion: v1
kind: Config
current-context: "no"
preferences: {}
clusters:
- name: work # the office
  cluster:
    server: https://work.example
    insecure-skip-tls-verify: true
contexts:
- name: "no"
  context:
    cluster: work
    user: me
users:
- name: me
  user:
    token: "0123"
    exec: null
`

function setUp(text?, name = 'config') {
  const home = workspaceWith(text === undefined ? {} : { [name]: text })
  const path = join(home, name)
  const warnings = []
  const front = { env: { HOME: home }, log: { warn: (line) => warnings.push(line) } }
  const write = (more = {}, to = path) => (checkKubeconfigPath(to), writeKubeconfig(to, { ...ACCESS, ...more }, front))
  const read = () => readFileSync(path, 'utf8')
  return { home, path, warnings, write, read, config: () => parse(read(), { version: '1.1' }) }
}

test("keeps every line of others' entries, and adds nothing the second time", async () => {
  const { write, read, config } = setUp(THEIRS)
  expect(await write()).toBe('shop')
  const once = read()
  const kept = THEIRS.split('\n').filter((line) => !line.startsWith('current-context'))
  expect(once.split('\n')).toEqual(expect.arrayContaining(kept))
  expect(config()).toMatchObject({
    'current-context': 'shop',
    clusters: [{ name: 'work' }, { name: 'shop', cluster: { server: 'https://192.0.2.1:6443' } }],
    contexts: [{ name: 'no' }, { name: 'shop', context: { cluster: 'shop', user: 'shop-admin' } }],
    users: [{ name: 'me' }, { name: 'shop-admin', user }],
  })
  await write()
  expect(read()).toBe(once)
})

test.each([undefined, '', '# none yet\n', 'kind: Config\nclusters: null\nusers: []\ncontexts:\n'])(
  'starts from %j',
  async (text) => {
    const { write, config } = setUp(text)
    for (const clusterName of ['no', '1.10']) await write({ clusterName })
    expect(config().clusters.map(({ name }) => name)).toEqual(['no', '1.10'])
  },
)

test('a JSON file stays JSON', async () => {
  const { write, read } = setUp(JSON.stringify(parse(THEIRS), null, 2))
  await write()
  expect(JSON.parse(read()).users).toEqual([...parse(THEIRS).users, { name: 'shop-admin', user }])
})

test.each([
  ['work', 'cluster'],
  ['no', 'context'],
])('the name %s is not taken from a %s', async (clusterName) => {
  const { write, config } = setUp(THEIRS)
  const name = await write({ clusterName })
  expect([name, await write({ clusterName })]).toEqual([expect.stringMatching(/^\w+-\w{8}$/), name])
  for (const list of ['clusters', 'contexts', 'users']) expect(config()[list][0]).toEqual(parse(THEIRS)[list][0])
})

test('two clusters of one name both stay, and each is updated in place', async () => {
  const { write, config } = setUp()
  await write()
  const second = await write({ caData: 'Qg==', address: '192.0.2.2' })
  await write({ address: '192.0.2.9' })
  expect(config().clusters.map(({ name, cluster }) => `${name} ${cluster.server}`)).toEqual([
    'shop https://192.0.2.9:6443',
    `${second} https://192.0.2.2:6443`,
  ])
})

test.each([
  ['config', {}],
  ['.kube/k8s-bootstrap/shop.yaml', { address: '192.0.2.2' }],
])('a rebuilt cluster replaces the old one in %s', async (name, moved) => {
  const { write, config } = setUp(undefined, name)
  await write()
  await write({ caData: 'Qg==', ...moved })
  expect(config().clusters).toMatchObject([{ name: 'shop', cluster: { 'certificate-authority-data': 'Qg==' } }])
})

test('keeps the namespace that the user gave our context', async () => {
  const first = setUp()
  await first.write()
  const { write, config } = setUp(first.read().replace('    user: shop-admin', '$&\n    namespace: web'))
  await write()
  expect(config().contexts).toMatchObject([{ context: { namespace: 'web' } }])
})

test.each([THEIRS, undefined])('writes through a link, and leaves the file to its owner alone', async (text) => {
  const { home, path, write, config, warnings } = setUp(text)
  if (text) chmodSync(path, 0o644)
  const link = join(home, 'link')
  symlinkSync('config', link)
  await write({}, link)
  expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o600])
  expect([config()['current-context'], readdirSync(home)]).toEqual(['shop', ['config', 'link']])
  expect(warnings).toHaveLength(text ? 1 : 0)
})

test("waits for kubectl's lock, and names one that was left behind", async () => {
  const { home, write, config } = setUp('', 'config.lock')
  const [path, lock] = [join(home, 'config'), join(home, 'config.lock')]
  const writing = write({}, path)
  utimesSync(lock, 0, 0)
  expect(() => checkKubeconfigPath(path)).toThrow('delete the lock')
  expect(config()).toBe(null)
  rmSync(lock)
  expect(await writing).toBe('shop')
})

test.each([
  ['users:\n- token: hunter2: x\n', /config:2: This kubeconfig is not valid YAML \(\w+\)\. Repair/],
  ['hosts: {workers: [a]}\n', /not a kubeconfig/],
  ['kind: Config\nclusters: none\n', /not a kubeconfig/],
  ['kind: Config\nusers: [*gone]\n', /alias/],
  [Buffer.from('kind: Config\ncurrent-context: caf\xe9\n', 'latin1'), /config:2: .*not valid UTF-8/],
])('refuses %j beforehand', (text, message) => {
  expect(() => checkKubeconfigPath(setUp(text).path)).toThrow(message)
})

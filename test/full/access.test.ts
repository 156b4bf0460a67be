import { readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { parse } from 'yaml'
import { expectRevocableAccess } from '../e2e/day-two/access.js'
import { startLab, until, type Lab } from '../lab/lab.js'

const HOUR_MS = 3_600_000
const env = { K8S_BOOTSTRAP_ENCRYPTION_KEY: 'a phrase that is long enough' }
const extraArgs = { 'service-account-max-token-expiration': '24h', 'shutdown-send-retry-after': 'true' }

let lab: Lab, inventory: object, admin: string, bastion: string

async function succeed(args: string, more: object = {}) {
  const { code, log, outputs } = await lab.cli(args.split(' '), { inventory: { ...inventory, ...more }, env })
  expect(code, log).toBe(0)
  return { log, outputs }
}
const issue = async (args: string): Promise<string> => (await succeed(`kubeconfig ${args}`)).outputs.kubeconfig
const kubectl = (file: string, args: string, input?: object) =>
  lab.run(['kubectl', '--kubeconfig', file, ...args.split(' ')], { input: input && JSON.stringify(input) })
const asAdmin = (args: string) => lab.kubectl(admin, args.split(' '))
const read = (file: string) => readFileSync(resolve(lab.workspace, file), 'utf8')
const tokenIn = (file: string): string => parse(read(file)).users[0].user.token

async function expectRights(file: string, rights: Record<string, boolean>) {
  for (const [deed, may] of Object.entries(rights)) {
    expect.soft((await kubectl(file, `auth can-i ${deed}`)).stdout.trim(), deed).toBe(may ? 'yes' : 'no')
  }
}

beforeAll(async () => {
  lab = await startLab({ cluster: true })
  const [cp1, jump] = await lab.addHosts('cp1', 'jump')
  bastion = jump.address
  const kubernetes = {
    ...lab.versions.kubernetes,
    config: [{ kind: 'ClusterConfiguration', apiServer: { extraArgs } }],
  }
  inventory = { ...lab.versions, kubernetes, hosts: { 'control-plane': [cp1.address] } }
  admin = (await succeed('up --kubeconfig admin.yaml')).outputs.kubeconfig
  for (const name of ['shop', 'operator']) await asAdmin(`create namespace ${name}`)
  await asAdmin('create clusterrolebinding operator --clusterrole cluster-admin --serviceaccount operator:default')
})
afterAll(() => lab?.stop())

it('gives access, lists it and revokes it', () => expectRevocableAccess(lab, inventory))

it("writes a private file for eight hours of viewing, with nothing of the admin's", async () => {
  const { log, outputs } = await succeed('kubeconfig')
  const { kubeconfig: file, 'valid-until': end } = outputs
  expect(statSync(file).mode & 0o777).toBe(0o600)
  expect(Object.keys(parse(read(file)).users[0].user)).toEqual(['token'])
  expect(log + JSON.stringify(outputs)).not.toContain(tokenIn(file))
  const { exp, iat } = JSON.parse(Buffer.from(tokenIn(file).split('.')[1], 'base64url').toString())
  expect([(exp - iat) * 1000, Date.parse(end) / 1000]).toEqual([8 * HOUR_MS, expect.closeTo(exp, -1)])
  await expectRights(file, {
    ...{ 'list pods -A': true, 'get pods --subresource log -n kube-system': true, 'list nodes': true },
    ...{ 'get secrets -n shop': false, 'create pods -n shop': false, 'get nodes --subresource proxy': false },
  })
})

it('reports the time that the API server allows', async () => {
  const { log, outputs } = await succeed('kubeconfig --valid-for 30d --user long')
  expect((Date.parse(outputs['valid-until']) - Date.now()) / HOUR_MS).toBeCloseTo(24, 1)
  expect(outputs.grants).toContainEqual(expect.objectContaining({ user: 'long', expires: outputs['valid-until'] }))
  expect(log).toContain('service-account-max-token-expiration')
})

it('lets edit change applications, and nothing that leads to admin', async () => {
  const file = await issue('--user ed --access edit')
  await expectRights(file, {
    ...{ 'create deployments -n shop': true, 'get secrets -n default': true, 'list pods -A': true },
    ...{ 'get secrets -n kube-system': false, 'create pods -n operator': false, 'create rolebindings -n shop': false },
    ...{ 'impersonate serviceaccounts -n kube-system': false, 'create certificatesigningrequests': false },
    'patch pods --subresource ephemeralcontainers -n shop': false,
    'create serviceaccounts --subresource token -n k8s-bootstrap-access': false,
  })

  const container = { name: 'c', image: 'busybox', ports: [{ containerPort: 80 }] }
  const metadata = { name: 'trial', labels: { app: 'trial' } }
  const workloads = (more: object) => {
    const spec = { containers: [container], ...more }
    const job = { template: { spec: { ...spec, restartPolicy: 'Never' } } }
    const selector = { matchLabels: metadata.labels }
    const items = [
      { apiVersion: 'v1', kind: 'Pod', metadata, spec },
      { apiVersion: 'apps/v1', kind: 'Deployment', metadata, spec: { selector, template: { metadata, spec } } },
      { apiVersion: 'batch/v1', kind: 'CronJob', metadata, spec: { schedule: '@daily', jobTemplate: { spec: job } } },
    ]
    return { apiVersion: 'v1', kind: 'List', items }
  }
  const tryAs = async (who: string, object: object) =>
    (await kubectl(who, 'create -n shop --dry-run=server -f -', object)).log
  await until('the guard to load', async () => (await tryAs(file, workloads({ hostPID: true }))).includes('may not'))
  const usual = { securityContext: { privileged: false, capabilities: { add: ['NET_BIND_SERVICE'] } } }
  for (const more of [{}, { volumes: [{ name: 'v', emptyDir: {} }], containers: [{ ...container, ...usual }] }]) {
    const said = await tryAs(file, workloads(more))
    expect.soft(said.match(/ created /g), said).toHaveLength(3)
  }
  const refused = {
    "mount a node's files": { volumes: [{ name: 'v', hostPath: { path: '/srv' } }] },
    "share a node's namespaces": { hostNetwork: true },
    "take a node's port": { containers: [{ ...container, ports: [{ containerPort: 80, hostPort: 8080 }] }] },
    'run a privileged container': {
      initContainers: [{ name: 'i', image: 'busybox', securityContext: { privileged: true } }],
    },
    'add capabilities': { containers: [{ ...container, securityContext: { capabilities: { add: ['SYS_ADMIN'] } } }] },
  }
  for (const [deed, more] of Object.entries(refused)) {
    const said = await tryAs(file, workloads(more))
    expect.soft(said.split(`may not ${deed}`), said).toHaveLength(4)
  }
  expect.soft((await tryAs(admin, workloads({ hostPID: true }))).match(/ created /g)).toHaveLength(3)

  const annotations = { 'kubernetes.io/service-account.name': 'default' }
  const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'trial', annotations } }
  expect.soft(await tryAs(file, secret)).toContain('created')
  expect.soft(await tryAs(file, { ...secret, type: 'kubernetes.io/service-account-token' })).toContain('may not make')
  expect.soft((await kubectl(file, 'create token default -n shop')).stderr).toContain('may not make a token')
})

it('keeps to the namespaces that are named, and gives admin all else', async () => {
  const file = await issue('--user sam --access admin --namespace shop')
  expect(parse(read(file)).contexts[0].context.namespace).toBe('shop')
  await expectRights(file, { 'create rolebindings': true, 'list pods -n default': false, 'list nodes': true })
  await expectRights(await issue('--user root --access admin'), { '* * -A': true })
})

it('revokes one user and deletes what has expired, with all their objects, and leaves the others', async () => {
  const [leaving, staying] = [await issue('--user leaving --access edit'), await issue('--user staying')]
  const { grant } = (await succeed('kubeconfig --user lapsed')).outputs
  const record = JSON.stringify({ format: 1, user: 'lapsed', access: 'view', expires: '2020-01-01T00:00:00Z' })
  await asAdmin(`annotate --overwrite -n k8s-bootstrap-access serviceaccount ${grant} k8s-bootstrap/grant=${record}`)
  const objects = () => asAdmin('get serviceaccounts,rolebindings,clusterrolebindings -A -o name')
  expect((await objects()).match(/leaving|lapsed/g)).toHaveLength(8)

  await succeed('revoke --user leaving')
  expect(await objects()).not.toMatch(/leaving|lapsed/)
  expect([(await kubectl(leaving, 'get pods')).code, (await kubectl(staying, 'get pods')).code]).toEqual([1, 0])
  expect((await succeed('revoke --user leaving')).outputs.changed).toBe(false)
})

it("in the action, keeps the job's KUBECONFIG, shows no token, and leaves no file", async () => {
  const inputs = { command: 'kubeconfig', inventory, user: 'tests' }
  const alone = await lab.action(inputs)
  expect(alone.exported.KUBECONFIG, alone.log).toBe(alone.outputs.kubeconfig)
  const step = await lab.action(inputs, { env: { KUBECONFIG: admin } })
  const file = step.outputs.kubeconfig
  expect([step.exported, step.masks, step.summary]).toEqual([
    {},
    expect.arrayContaining([tokenIn(file)]),
    expect.stringContaining(step.outputs.grant),
  ])
  // As docs/access.md passes it to another job.
  const openssl = 'openssl enc -aes-256-cbc -pbkdf2 -a -A -pass env:K8S_BOOTSTRAP_ENCRYPTION_KEY'
  const { stdout: SEALED } = await lab.run(`${openssl} -in ${file}`, { env })
  await step.post()
  expect(statSync(file, { throwIfNoEntry: false })).toBeUndefined()
  await lab.run(`echo "$SEALED" | ${openssl} -d -out passed.yaml`, { env: { ...env, SEALED } })
  await expectRights('passed.yaml', { 'list pods': true })
})

it('behind a bastion, names a command with which the file works', async () => {
  const { log, outputs } = await succeed('kubeconfig --user far', { ssh: { bastion } })
  const [ssh, ...words] = /running: (.*)/.exec(log)![1].split(' ')
  const tunnel = lab.spawn([ssh, '-i', lab.keyFile, '-o', `UserKnownHostsFile=${lab.knownHostsFile}`, ...words])
  try {
    await until('the tunnel to carry it', async () => (await kubectl(outputs.kubeconfig, 'get nodes')).code === 0)
  } finally {
    tunnel.kill('SIGINT')
  }
})

it('does not bring a revoked grant back with a restore', async () => {
  const file = await issue('--user former')
  await succeed('backup --backup-file cluster.backup')
  await succeed('revoke --user former')
  const { log } = await succeed('restore --backup-file cluster.backup --kubeconfig admin.yaml')
  expect(log).toMatch(/A restore ends every grant.*former/)
  expect((await kubectl(file, 'get nodes')).stderr).toMatch(/Forbidden|Unauthorized|must be logged in/)
  expect((await succeed('grants')).outputs.grants).toEqual([])
})

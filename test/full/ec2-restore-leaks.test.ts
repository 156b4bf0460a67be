import { afterAll, beforeAll, expect, it } from 'vitest'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { OLDER_KUBERNETES, until } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
import { KEY, withKey } from './kept-cluster.js'

// Each run ends before Kubernetes would start.
let ec2, lab
const BACKUP = projectPath('test/released/1.1.0/backup')
const RESTORE = ['restore', '--backup-file', BACKUP]
const spec = (more = {}) => ({ ...lab.versions, name: 'default', ec2: { ttl: '1h', workers: {} }, ...more })
const run = (args, more = {}) => lab.cli(args, { inventory: spec(more), env: { ...ec2.user().env, ...withKey().env } })
const launches = () => ec2.front.instances.size
const awaitNothing = () => until('all to be gone', () => ec2.existing({ cluster: 'default' }).length === 0)

beforeAll(async () => {
  ec2 = await startEc2Lab()
  lab = ec2.lab
})
afterAll(() => ec2?.stop())

it.each([
  ['inventory asks for', { kubernetes: { version: OLDER_KUBERNETES } }],
  ['its name is default, not other', { name: 'other' }],
  ['ec2.ttl', { ec2: {} }],
])('launches nothing when it refuses with "%s"', async (phrase, change) => {
  const { log } = await run(RESTORE, change)
  expect([launches(), log]).toEqual([0, expect.stringContaining(phrase)])
})

it('leaves nothing when it fails', async () => {
  const { outputs, log } = await run(RESTORE, { tasks: [{ at: 'start', run: 'false' }] })
  expect([outputs.result, launches()], log).toEqual(['rolled-back', 2])
  await awaitNothing()
})

it('is removed by the post step of a runner that was killed', async () => {
  const inputs = { command: 'restore', 'backup-file': BACKUP, 'encryption-key': KEY, cleanup: 'always' }
  const inventory = spec({ tasks: [{ at: 'start', run: 'sleep 600' }] })
  const running = lab.startAction({ ...inputs, inventory }, { env: ec2.user().env })
  await until('the launches', () => ec2.front.instances.live.length === 2)
  running.kill('SIGKILL')
  const { code, log } = await (await running.done).post()
  expect(code, log).toBe(0)
  await awaitNothing()
})

it('launches nothing beside a cluster that up has begun since, and names a way out', async () => {
  const tasks = [{ at: 'installed', run: 'mkdir -p /etc/kubernetes; touch /etc/kubernetes/kubelet.conf; false' }]
  await run(['up', '--on-failure', 'keep'], { ec2: { ttl: '1h' }, tasks })
  const before = launches()
  const { code, log } = await run(RESTORE)
  expect([code, launches(), log]).toEqual([
    1,
    before,
    expect.stringContaining('run `k8s-bootstrap down`, then `k8s-bootstrap restore`'),
  ])
})

import { afterAll, beforeAll, expect, it } from 'vitest'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { KUBERNETES, OLDER_KUBERNETES, until } from '../lab/lab.js'
import { expectClusterAt, notes, withKey } from './kept-cluster.js'
import { expectNoTraceOf, startWeb } from './restored-cluster.js'

// One cluster's life, in order: each test goes on from the one before.
let ec2, lab, env, kubeconfig, nodes
const names = ['control-plane-1', 'worker-1']
/** Without it, an API server that is told to stop waits for its watches until it is killed. */
const extraArgs = { 'shutdown-send-retry-after': 'true' }
const spec = (more = {}) => ({
  versions: lab.versions.versions,
  name: 'staging',
  kubernetes: { config: [{ kind: 'ClusterConfiguration', apiServer: { extraArgs } }] },
  addons: ['load-balancer'],
  ec2: { ttl: '1h', workers: {} },
  ...more,
})
const RESTORE = ['restore', '--backup-file', 'backup', '--timeout-minutes', '4']
const run = (args, more = {}) => lab.cli(args, { inventory: spec(more), env, echo: true })

async function succeed(...args) {
  const { code, log, outputs } = await run(args)
  expect(code, log).toBe(0)
  ;({ kubeconfig = kubeconfig, nodes = nodes } = outputs)
  return outputs
}

beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true, kubernetes: [OLDER_KUBERNETES, KUBERNETES] })
  lab = ec2.lab
  env = { ...ec2.user().env, ...withKey().env }
})
afterAll(() => ec2?.stop())

it('has nothing to back up on its first night', async () => {
  expect((await run(['backup', '--backup-file', 'backup'])).code).toBe(1)
  expect(await succeed('backup', '--backup-file', 'backup', '--if-no-cluster', 'skip')).not.toHaveProperty(
    'backup-file',
  )
})

it('is built, upgraded and backed up', async () => {
  await succeed('up', '--kubernetes-version', OLDER_KUBERNETES)
  await lab.kubectl(kubeconfig, ['create', 'configmap', 'before'])
  await succeed('upgrade', '--kubernetes-version', KUBERNETES)
  await expectClusterAt(lab, kubeconfig, KUBERNETES, names)
  await startWeb(lab, kubeconfig, names[1])
  expect(await succeed('backup', '--backup-file', 'backup', '--if-no-cluster', 'skip')).toHaveProperty('backup-file')
})

it('comes back from nothing, on instances that restore launches', async () => {
  const gone = nodes
  await succeed('down')
  const outputs = await succeed(...RESTORE)
  expect(nodes.map(({ address }) => address)).toContain(outputs['app-address'])
  expect(await notes(lab, kubeconfig)).toEqual(['before'])
  await expectClusterAt(lab, kubeconfig, KUBERNETES, names)
  await expectNoTraceOf(
    lab,
    kubeconfig,
    gone.flatMap(({ address, nodeAddress }) => [address, nodeAddress]),
  )
  await lab.kubectl(kubeconfig, ['exec', 'deployment/web', '--', 'true'])
  await lab.kubectl(kubeconfig, ['exec', 'bare', '--', 'true'])
  await expectPodTraffic(lab, kubeconfig, names)
  expect((await succeed('up')).changed).toBe(false)
})

it('terminates the control plane that it launched for a worker that is left, when it fails at its very end', async () => {
  const [plane, worker] = nodes
  await ec2.front.instances.end(plane.instanceId, 'Server.SpotInstanceTermination')
  const { outputs, log } = await run(RESTORE, { tasks: [{ at: 'ready', run: 'false' }] })
  expect([outputs.result, log]).toEqual(['rolled-back', expect.stringContaining('worker-1: ok - the node is Ready')])
  await until('it to end', () => ec2.front.instances.live.length === 1)
  expect(ec2.front.instances.live[0].id).toBe(worker.instanceId)
})

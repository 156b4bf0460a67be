import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startEc2Lab, type Ec2Lab } from '../lab/ec2/ec2-lab.js'
import type { LabHost } from '../lab/lab.js'

const SERVICE_ADDRESS = '10.96.7.7'
const SERVED = `curl -fsS -m 3 http://${SERVICE_ADDRESS}`

let ec2: Ec2Lab, hosts: LabHost[], kubeconfig: string, env: Record<string, string>

const cli = (args: string[], patch?: object) => {
  const inventory = { name: 'live', ...ec2.lab.versions, ec2: { ttl: '1d', workers: { count: 2 } }, patch }
  return ec2.lab.cli([...args, '--ssh-key', ec2.lab.keyFile], { inventory, env, credentials: false })
}
const kubectl = (args: string, input?: string) => ec2.lab.kubectl(kubeconfig, args.split(' '), { input })
const versions = () => Promise.all(hosts.map((host) => host.check('cat /etc/version 2>/dev/null || echo none')))
const nodes = async () => (await kubectl('get nodes --no-headers')).split('\n').map((line) => line.split(/\s+/)[1])

function workload() {
  const selector = { matchLabels: { app: 'web' } }
  const web = {
    name: 'web',
    image: 'busybox:latest',
    imagePullPolicy: 'IfNotPresent',
    command: ['sh', '-c', 'echo served >/tmp/index.html && exec httpd -f -p 8080 -h /tmp'],
    readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 1 },
  }
  const template = {
    metadata: { labels: { app: 'web' } },
    spec: { terminationGracePeriodSeconds: 0, containers: [web] },
  }
  const service = { selector: { app: 'web' }, clusterIP: SERVICE_ADDRESS, ports: [{ port: 80, targetPort: 8080 }] }
  const items = [
    { apiVersion: 'apps/v1', kind: 'Deployment', spec: { replicas: 2, selector, template } },
    { apiVersion: 'v1', kind: 'Service', spec: service },
    { apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', spec: { minAvailable: 1, selector } },
  ]
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'List',
    items: items.map((item) => ({ ...item, metadata: { name: 'web' } })),
  })
}

beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  env = ec2.user().env
  kubeconfig = join(ec2.lab.workspace, 'kubeconfig')
  const { code, log } = await cli(['up', '--kubeconfig', kubeconfig])
  expect(code, log).toBe(0)
  const instances = ec2.front.instances.live.sort((a, b) => a.tags.Name!.localeCompare(b.tags.Name!))
  hosts = await Promise.all(instances.map(({ host }) => host!))
  await kubectl('create --filename -', workload())
  await kubectl('rollout status deployment/web --timeout 300s')
})
afterAll(() => ec2?.stop())

it('restores all three disks when the last node fails, with the workload served and no write lost', async () => {
  const write = {
    run: 'kubectl create configmap "after-$NODE_NAME" --from-literal=kept=yes',
    'delegate-to': 'control-plane',
  }
  const verify = [{ run: SERVED, retries: 20 }, { run: 'test "$NODE_NAME" != worker-2' }]
  const { code, log, outputs } = await cli(['patch'], { tasks: [{ run: 'echo 2 >/etc/version' }, write], verify })
  expect([code, outputs.result, outputs['failed-hosts']], log).toEqual([1, 'rolled-back', 'worker-2'])
  expect(log).toContain('Run test "$NODE_NAME" != worker-2 failed on worker-2')
  expect(log).not.toContain('without being drained')
  expect(ec2.front.rootVolumes.tasks.map(({ taskState }) => taskState)).toEqual(Array(3).fill('succeeded'))
  expect(await versions()).toEqual(['none', 'none', 'none'])
  expect(await nodes()).toEqual(['Ready', 'Ready', 'Ready'])
  const written = 'after-control-plane-1 after-worker-1 after-worker-2'
  expect(await kubectl(`get configmap ${written} -o jsonpath={.items[*].data.kept}`)).toBe('yes yes yes')
  expect(await hosts[1]!.check(`${SERVED} --retry 10 --retry-all-errors`)).toBe('served')
  expect(ec2.existing().filter(({ type }) => type === 'snapshot')).toEqual([])
})

it('gives up on a drain that a disruption budget forbids, and uncordons the node', async () => {
  const budget = (least: number) => kubectl(`patch pdb web --type merge -p {"spec":{"minAvailable":${least}}}`)
  await kubectl('rollout status deployment/web --timeout 300s')
  await budget(2)
  const tasks = [{ run: 'echo 3 >/etc/version' }]
  const patch = { hosts: 'workers', serial: 2, snapshot: 'files', paths: '/etc/version', 'drain-timeout': '8s', tasks }
  const { code, log, outputs } = await cli(['patch'], patch).finally(() => budget(1))
  expect([code, outputs.result], log).toEqual([1, 'rolled-back'])
  expect(log).toMatch(/could not be drained within 8 s[^]*error when evicting pods\/"web-/)
  expect(await versions()).toEqual(['none', 'none', 'none'])
  expect(await nodes()).toEqual(['Ready', 'Ready', 'Ready'])
})

it('drains, reboots and uncordons the nodes of a cluster that has no mark of ours, and keeps a cordon', async () => {
  await Promise.all(hosts.map((host) => host.check('rm /var/lib/k8s-bootstrap/mark')))
  await kubectl('cordon control-plane-1')
  const tasks = [{ run: 'echo "$NODE_NAME" >/etc/version' }, { run: ': >/run/reboot-required', hosts: 'worker-1' }]
  const verify = [
    { run: 'kubectl get node "$NODE_NAME" | grep " Ready,SchedulingDisabled"', 'delegate-to': 'control-plane' },
  ]
  const { code, log } = await cli(['patch'], { snapshot: 'files', paths: '/etc/version', tasks, verify })
  expect(code, log).toBe(0)
  expect(log).toContain('worker-1: changed - reboot')
  expect(await versions()).toEqual(['control-plane-1', 'worker-1', 'worker-2'])
  expect(await nodes()).toEqual(['Ready,SchedulingDisabled', 'Ready', 'Ready'])
})

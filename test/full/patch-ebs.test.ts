import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { RECORD_DIR } from '../e2e/patch-fixture.js'
import { REPOSITORY, startEc2Lab, type Ec2Lab } from '../lab/ec2/ec2-lab.js'
import { NO_ANSWER } from '../lab/ec2/front.js'
import { documentedPolicy } from '../lab/ec2/iam.js'
import { until, type LabHost } from '../lab/lab.js'
import { etcd } from '../lab/setup/kubernetes-site.js'

const ETCDCTL = 'etcdctl --dial-timeout 30s --command-timeout 30s'

let ec2: Ec2Lab, hosts: LabHost[], env: Record<string, string>

function start(args: string[], keys: object = {}, as = env) {
  const inventory = { name: 'disks', ...ec2.lab.versions, ec2: { ttl: '1d', workers: { count: 2 } }, ...keys }
  return ec2.lab.startCli([...args, '--ssh-key', ec2.lab.keyFile], { inventory, env: as, credentials: false })
}
const versions = () => Promise.all(hosts.map((host) => host.check('cat /etc/version')))
const snapshots = () => ec2.existing().filter(({ type }) => type === 'snapshot')
const setVersion = { run: 'echo 2 >/etc/version' }

async function expectBackAsBefore() {
  expect(await versions()).toEqual(['1', '1', '1'])
  expect(snapshots()).toEqual([])
  for (const host of hosts)
    expect(await host.check("find /var/lib /etc/systemd -name transaction -o -name '*-hold.conf'")).toBe('')
}

/** A real etcd over these hosts, with no Kubernetes. */
async function startEtcd(members: LabHost[]) {
  const bin = join((await etcd()).root, 'usr/bin')
  const cluster = members.map(({ name, address }) => `${name}=http://${address}:2380`).join()
  for (const { name, address, dir } of members) {
    for (const program of ['etcd', 'etcdctl']) await copyFile(join(bin, program), join(dir, 'volumes/kubelet', program))
    const urls = `--listen-peer-urls=http://${address}:2380 --initial-advertise-peer-urls=http://${address}:2380`
    const flags = `--name=${name} --data-dir=/var/lib/store --initial-cluster=${cluster} ${urls} --election-timeout=3000`
    const input = `[Service]\nExecStart=/usr/bin/etcd ${flags}\nRestart=always\n[Install]\nWantedBy=multi-user.target\n`
    const install = 'mv /var/lib/kubelet/etcd* /usr/bin; cat >/etc/systemd/system/store.service'
    await hosts.find((host) => host.name === name)!.check(`${install}; systemctl -q enable --now store`, { input })
  }
  for (const host of members) await until('etcd', async () => (await host.exec(`${ETCDCTL} put up yes`)).code === 0)
}
const removeEtcd = (members: LabHost[]) =>
  Promise.all(members.map((host) => host.check('systemctl -q disable --now store; rm -r /var/lib/store')))

beforeAll(async () => {
  ec2 = await startEc2Lab()
  env = ec2.user().env
  // Leaves three instances, and no cluster on them.
  const { log } = await start(['up', '--on-failure', 'keep'], { kubernetes: { version: '1.34.99' } }).done
  const instances = ec2.front.instances.live.sort((a, b) => a.tags.Name!.localeCompare(b.tags.Name!))
  expect(instances, log).toHaveLength(3)
  hosts = await Promise.all(instances.map(({ host }) => host!))
  for (const host of hosts) await host.check('echo 1 >/etc/version')
})
afterAll(() => ec2?.stop())

it('refuses credentials that could take a snapshot but not restore it', async () => {
  const policy = documentedPolicy(REPOSITORY).filter(({ Sid }) => Sid !== 'RestoreOnlyWithOurTag')
  const { code, log } = await start(['patch'], { patch: { tasks: setVersion } }, ec2.user(REPOSITORY, policy).env).done
  expect(code, log).toBe(1)
  expect(log).toContain('Allow ec2:CreateReplaceRootVolumeTask')
  await expectBackAsBefore()
})

it('keeps a patch that passes, and drops its snapshots', async () => {
  const { code, log } = await start(['patch'], { patch: { serial: 2, tasks: setVersion } }).done
  expect(code, log).toBe(0)
  expect(await versions()).toEqual(['2', '2', '2'])
  for (const host of hosts) await host.check('echo 1 >/etc/version')
  await expectBackAsBefore()
})

it('restores every member of an etcd, one at a time, with no write lost', async () => {
  await startEtcd(hosts)
  const tasks = [setVersion, { run: `${ETCDCTL} put "by-$NODE_NAME" kept` }]
  const { code, log, outputs } = await start(['patch'], {
    patch: { serial: 3, tasks, verify: { run: 'false', hosts: 'worker-2' } },
  }).done
  expect([code, outputs.result], log).toEqual([1, 'rolled-back'])
  expect(Object.values(outputs.recap)).toMatchObject(Array(3).fill({ rolledBack: 1 }))
  for (const host of hosts) {
    expect(await host.check(`${ETCDCTL} get --prefix by- --print-value-only --consistency s`)).toBe('kept\nkept\nkept')
  }
  await expectBackAsBefore()
  await removeEtcd(hosts)
})

it("finds a lone etcd's data on another host, when the runner is killed as its disk is replaced", async () => {
  const [member, keeper] = hosts as [LabHost, LabHost]
  await startEtcd([member])
  const running = start(['patch'], {
    patch: { tasks: [setVersion, { run: `${ETCDCTL} put secret plain-text; false` }] },
  })
  const stop = ec2.front.intercept(async (call, next) => {
    const reply = await next(call)
    if (call.action !== 'CreateReplaceRootVolumeTask' || call.params.has('DryRun')) return reply
    running.kill()
    return NO_ANSWER
  })
  expect((await running.done).signal).toBe('SIGKILL')
  stop()
  expect((await keeper.exec(`gzip -t <${RECORD_DIR}/etcd-of-0`)).stderr).toContain('not in gzip format')
  await until('the new disk', () => ec2.front.rootVolumes.tasks.at(-1)?.taskState === 'succeeded')
  await member.powerOn()
  expect((await member.exec('systemctl is-active store')).stdout).toBe('inactive\n')

  const { code, log } = await start(['rollback']).done
  expect(code, log).toBe(0)
  expect(await member.check(`${ETCDCTL} get secret --print-value-only`)).toBe('plain-text')
  await expectBackAsBefore()
  await removeEtcd([member])
})

it('brings back a host that no longer lets anyone in, also after EC2 has once failed to', async () => {
  const tasks = [setVersion, { run: 'rm /home/*/.ssh/authorized_keys', hosts: 'worker-1' }]
  const patch = { hosts: 'worker-1,worker-2', tasks, reboot: 'always', 'reboot-timeout': '90s' }
  ec2.front.rootVolumes.fails = () => true
  const first = await start(['patch'], { patch }).done.finally(() => (ec2.front.rootVolumes.fails = () => false))
  expect(first.code, first.log).toBe(3)
  expect(first.log).toContain('EC2 could not replace the root volume')
  expect(snapshots()).toHaveLength(2)

  const { code, log } = await start(['rollback']).done
  expect(code, log).toBe(0)
  await expectBackAsBefore()
})

it('leaves no snapshot after `down` of a cluster with an open patch', async () => {
  await start(['patch', '--on-failure', 'keep'], { patch: { hosts: 'worker-1', tasks: { run: 'false' } } }).done
  expect(snapshots()).toHaveLength(1)
  const { code, log } = await start(['down']).done
  expect(code, log).toBe(0)
  expect(ec2.existing()).toEqual([])
})

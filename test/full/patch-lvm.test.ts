import { afterAll, beforeAll, expect, it } from 'vitest'
import { RECORD_DIR } from '../e2e/patch-fixture.js'
import { startLab, type Lab } from '../lab/lab.js'
import { startLvmMachine, type LvmMachine } from '../lab/lvm-machine.js'

const FILES = '/etc/version /var/lib/version /boot/version'

let lab: Lab, vm: LvmMachine
beforeAll(async () => {
  lab = await startLab()
  vm = await startLvmMachine(lab)
  // As installers leave it: /boot is on a plain partition.
  await vm.check(`
    mke2fs -q -t ext4 /dev/vdb; echo '/dev/vdb /boot ext4 defaults 0 2' >>/etc/fstab; mount /boot
    echo 1 | tee ${FILES}
    printf 'ETCD_HEARTBEAT_INTERVAL=500\\nETCD_ELECTION_TIMEOUT=2500\\n' >/etc/default/etcd
    mkdir /etc/systemd/system/etcd.service.d
    printf '[Service]\\nTimeoutStartSec=0\\n' >/etc/systemd/system/etcd.service.d/slow.conf
    systemctl daemon-reload`)
})
afterAll(() => lab?.stop())

const start = (command: string, patch?: object) =>
  lab.startCli([command, '--known-hosts', vm.knownHostsFile], {
    inventory: { hosts: { other: [vm.entry] }, patch: patch && { 'reboot-timeout': '20m', ...patch } },
  })
const setVersion = (version: number) => ({ run: `echo ${version} | tee ${FILES}` })
const versions = async () => (await vm.check(`cat ${FILES}`)).split('\n')
const bootId = () => vm.check('cat /proc/sys/kernel/random/boot_id')

async function expectNothingLeft() {
  const volumes = await vm.check('lvs -a --noheadings -o lv_name,lv_attr')
  expect(volumes.split(/\s+/)).toEqual(['root', '-wi-ao----', 'var', '-wi-ao----'])
  expect(
    await vm.check("find / /var /var/lib /etc/systemd/system/etcd.service.d -maxdepth 1 -name '*k8s-bootstrap*'"),
  ).toBe('')
}

it('refuses a volume group with too little room', async () => {
  await vm.check('lvcreate -q -y -Zn -L 2400M -n filler vg0')
  const { code, log } = await start('patch', { tasks: [setVersion(2)] }).done
  await vm.check('lvremove -q -y vg0/filler')
  expect(code, log).toBe(1)
  expect(log).toMatch(/too little room for a snapshot: it needs 512 MiB in the volume group vg0, which has 156 free/)
  expect(await versions()).toEqual(['1', '1', '1'])
})

it('keeps a patch that passes, across the reboot that its new kernel needs', async () => {
  const before = await bootId()
  const tasks = [setVersion(2), { run: ': >/boot/vmlinuz-new' }]
  const { code, log } = await start('patch', { tasks, verify: [{ run: 'lvs | grep root-k8s-bootstrap' }] }).done
  expect(code, log).toBe(0)
  expect(log).toContain('save the volumes vg0/root, vg0/var')
  expect(await bootId()).not.toBe(before)
  expect(await versions()).toEqual(['2', '2', '2'])
  await expectNothingLeft()
})

it('restores /, /var and /boot, and keeps what was written to etcd meanwhile', async () => {
  await vm.check('echo 1 | tee ' + FILES + '; systemctl -q enable --now etcd')
  const etcdctl = 'etcdctl --dial-timeout 60s --command-timeout 60s'
  const tasks = [setVersion(3), { run: `rm /usr/bin/tac; : >/boot/vmlinuz-bad; ${etcdctl} put written mid-patch` }]
  const { code, log, outputs } = await start('patch', { reboot: 'never', tasks, verify: [{ run: 'false' }] }).done
  expect([code, outputs.result], log).toEqual([1, 'rolled-back'])
  expect(log).toContain('Run false failed on vm')
  expect(await versions()).toEqual(['1', '1', '1'])
  expect(await vm.check(`test -x /usr/bin/tac -a ! -e /boot/vmlinuz-bad; ${etcdctl} get written`)).toBe(
    'written\nmid-patch',
  )
  await expectNothingLeft()
  await vm.check('systemctl -q disable --now etcd')
})

it('finishes from another runner when the first is killed during the reboot that merges', async () => {
  await vm.check(`echo 1 | tee ${FILES}`)
  const before = await bootId()
  const running = start('patch', { tasks: [setVersion(4), { run: 'false' }] })
  await vm.awaitShutdown()
  running.kill()
  await running.done
  await vm.awaitBoot(before)
  expect((await start('patch', { tasks: [setVersion(5)] }).done).log).toContain('There is an unfinished patch')

  const { code, log } = await start('rollback').done
  expect(code, log).toBe(0)
  expect(await versions()).toEqual(['1', '1', '1'])
  await expectNothingLeft()
})

it('does not call a host restored when its snapshot overflowed, and lets the user give it up', async () => {
  await vm.check('lvcreate -q -y -Zn -L 2044M -n filler vg0')
  const tasks = [setVersion(6), { run: 'dd if=/dev/zero of=/var/big bs=1M count=300 conv=fsync; rm /var/big' }]
  const { code, log, outputs } = await start('patch', { tasks, verify: [{ run: 'false' }] }).done
  expect([code, outputs.result], log).toEqual([3, 'rollback-incomplete'])
  expect(log).toContain('The snapshot of vg0/var overflowed.')
  expect(log).toMatch(/^vm +not verified as restored/m)
  // Half of a system is not restored either.
  expect(await versions()).toEqual(['6', '6', '6'])
  expect(await vm.check('lvs')).toContain('root-k8s-bootstrap')

  await vm.check(`lvremove -q -y vg0/filler; echo vm >>${RECORD_DIR}/given-up`)
  const closing = await start('rollback').done
  expect(closing.code, closing.log).toBe(0)
  expect(closing.log).toContain('except those given up: vm')
  await expectNothingLeft()
})

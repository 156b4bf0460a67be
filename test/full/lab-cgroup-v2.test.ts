import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startLab } from '../lab/lab.js'
import { startLvmMachine } from '../lab/lvm-machine.js'
import { scriptPath, until } from '../lab/process.js'
import { baseRoot } from '../lab/setup/root-fs.js'

let lab, machine
beforeAll(async () => {
  lab = await startLab()
  machine = await startLvmMachine(lab, { spareHolds: await baseRoot() })
})
afterAll(() => lab?.stop())

// All that the lab does with control groups is in these scripts.
it('boots a host on a machine with cgroup v2, gives it the controllers that a kubelet needs, and removes it', async () => {
  expect(await machine.check('stat -f -c %T /sys/fs/cgroup')).toBe('cgroup2fs')
  const copies = ['cgroups', 'gateway', 'enter', 'power', 'boot', 'remove'].map(
    (name) => `echo ${readFileSync(scriptPath(name), 'base64')} | base64 -d >${name}.sh`,
  )
  await machine.check(`
    mkdir -p /scripts /lab/etc /lab/hosts/one/disk/etc/ssh; mount -o ro /dev/vdb /mnt; cd /scripts
    cp /etc/ssh/ssh_host_* /lab/hosts/one/disk/etc/ssh
    ${copies.join('\n')}
    chmod +x *.sh; touch /etc/resolv.conf; cp /etc/resolv.conf /etc/hosts /etc/nsswitch.conf /lab/etc
    mkfifo input; exec 3<>input
    sleep 3000 >input 2>&1 </dev/null 3>&- & echo $! >owner
    unshare --net --mount /scripts/gateway.sh /lab 10.77.0.1/16 <input >gateway.log 2>&1 3>&- & gateway=$!
    until grep -q ready gateway.log; do kill -0 $gateway; sleep 1; done
    /scripts/enter.sh /lab $gateway / /scripts/power.sh /lab /lab/hosts/one v1 10.77.0.11/16 02:00:00:00:00:11 10.77.0.1 /mnt \\
      </dev/null >power.log 2>&1 3>&- &`)

  const onHost = (script) => machine.check(`nsenter --target "$(cat /lab/hosts/one/init)" --all sh -c '${script}' || :`)
  await until('sshd on the host', async () => (await onHost('systemctl is-active ssh')) === 'active', 600_000)
  const delegated = await onHost(
    'exec 2>&1; systemd-run -q -u probe -p Delegate=yes -p Type=exec sleep 600; cat /sys/fs/cgroup/system.slice/probe.service/cgroup.controllers',
  )
  expect(delegated.split(' '), delegated).toEqual(expect.arrayContaining(['cpuset', 'cpu', 'memory', 'pids']))

  await machine.check('kill "$(cat /scripts/owner)"')
  await until(
    'the lab to be removed',
    async () => (await machine.check('ls -d /lab /sys/fs/cgroup/k8s-lab-* || :')) === '',
  )
})

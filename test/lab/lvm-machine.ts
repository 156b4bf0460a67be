import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Lab } from './lab.js'
import { check, until } from './process.js'
import { lvmDisk, qemu } from './setup/lvm-disk.js'

const PORT = 2222

export type LvmMachine = Awaited<ReturnType<typeof startLvmMachine>>

/**
 * Boots a virtual machine with a kernel of its own and its system on LVM. It ends with the lab.
 * Its /dev/vdb is blank, or has a file system with a copy of the folder `spareHolds`.
 */
export async function startLvmMachine(lab: Lab, { spareHolds }: { spareHolds?: string } = {}) {
  const dir = await lvmDisk()
  const disk = join(lab.gateway.dir, 'lvm-disk')
  await check(['cp', '--sparse=always', join(dir, 'disk'), disk])
  const spare = join(lab.gateway.dir, 'lvm-spare-disk')
  await check(
    spareHolds ? ['mke2fs', '-q', '-t', 'ext4', '-d', spareHolds, spare, '1G'] : ['truncate', '-s', '128M', spare],
  )
  const knownHostsFile = join(lab.gateway.dir, 'lvm-known-hosts')
  const hostKey = await readFile(join(dir, 'host-key'), 'utf8')
  await writeFile(knownHostsFile, `${lab.knownHosts}[127.0.0.1]:${PORT} ${hostKey}\n`)
  lab.spawn([
    ...qemu(dir, [disk, spare], 'root=/dev/mapper/vg0-root'),
    ...['-netdev', `user,id=net,restrict=on,hostfwd=tcp:127.0.0.1:${PORT}-:22`],
    ...['-device', 'virtio-net-pci,netdev=net,romfile='],
  ])

  const options = [
    `UserKnownHostsFile=${knownHostsFile}`,
    'BatchMode=yes',
    'ConnectTimeout=60',
    'ServerAliveInterval=10',
  ]
  const ssh = ['ssh', '-F', 'none', '-i', lab.keyFile, '-p', String(PORT), ...options.map((one) => `-o${one}`)]
  const command = [...ssh, 'root@127.0.0.1', 'sh -e']
  const hasBooted = async (earlierBoot?: string) => {
    const input = 'systemctl is-system-running --wait || :; cat /proc/sys/kernel/random/boot_id'
    const [state = '', bootId] = (await lab.run(command, { input })).stdout.split('\n')
    return /^(running|degraded)/.test(state) && bootId !== earlierBoot
  }
  const awaitBoot = (earlierBoot?: string) => until('the LVM machine to boot', () => hasBooted(earlierBoot), 900_000)
  await awaitBoot()
  return {
    /** Its entry in a spec's `hosts`. */
    entry: { name: 'vm', address: '127.0.0.1', port: PORT },
    /** Has the lab's hosts too, as they were when the machine started. */
    knownHostsFile,
    /** Runs a script as root, which has to succeed. Returns its trimmed stdout. */
    check: (script: string) => lab.check(command, { input: script }),
    awaitBoot,
    /** Holds one session open, which costs the slow machine less than asking again and again. */
    awaitShutdown: () => lab.run(command, { input: 'exec sleep 1500' }),
  }
}

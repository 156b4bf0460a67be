import { copyFile, mkdir, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { installSshKeys } from '../host-disk.js'
import { check, scriptPath } from '../process.js'
import { piece } from './cache.js'
import { credentials } from './credentials.js'
import { debianMirror, HOST_SUITE, KEYRING } from './debian.js'
import { machinePackages } from './machine.js'

const PACKAGES =
  'linux-image-cloud-amd64,systemd-sysv,udev,dbus,lvm2,openssh-server,e2fsprogs,iproute2,curl,etcd-server,etcd-client'

const FILES = {
  'etc/hostname': 'vm\n',
  'etc/hosts': '127.0.0.1 localhost vm\n',
  'etc/fstab': '/dev/vg0/root / ext4 defaults 0 1\n/dev/vg0/var /var ext4 defaults 0 2\n',
  'etc/systemd/network/all.network': '[Match]\nName=e*\n[Network]\nAddress=10.0.2.15/24\n',
}
const MASKED_UNITS = ['apt-daily.timer', 'apt-daily-upgrade.timer', 'e2scrub_all.timer', 'e2scrub_reap.service']

/** Emulated, since the machine may itself be virtual, and with no network unless one is added. */
export function qemu(dir: string, disks: string[], kernelArguments: string): string[] {
  return [
    ...'nice qemu-system-x86_64 -accel tcg -m 768 -nodefaults -display none -serial stdio'.split(' '),
    ...['-kernel', join(dir, 'vmlinuz'), '-initrd', join(dir, 'initrd')],
    ...['-append', `console=ttyS0 quiet ro mitigations=off ${kernelArguments}`],
    ...disks.flatMap((disk) => ['-drive', `file=${disk},format=raw,if=virtio,cache=unsafe`]),
  ]
}

/** A folder with a kernel, its `initrd`, the `host-key`, and a `disk` with / and /var on LVM and 2.5 GiB unused. */
export async function lvmDisk(): Promise<string> {
  await machinePackages()
  await machinePackages(['qemu-system-x86', 'e2fsprogs'])
  const publicKey = await readFile(join(await credentials(), 'key.pub'), 'utf8')
  const script = await readFile(scriptPath('make-volumes'), 'utf8')
  return piece('lvm-disk', [PACKAGES, FILES, MASKED_UNITS, publicKey, script], async (dir) => {
    const root = join(dir, 'root')
    await check([
      ...['nice', 'unshare', '--mount', 'mmdebstrap', '--variant=apt', `--include=${PACKAGES}`, `--keyring=${KEYRING}`],
      ...['--dpkgopt=force-unsafe-io', HOST_SUITE, root, await debianMirror()],
    ])
    await copyFile(join(root, 'vmlinuz'), join(dir, 'vmlinuz'))
    await copyFile(join(root, 'initrd.img'), join(dir, 'initrd'))
    for (const [path, content] of Object.entries(FILES)) await writeFile(join(root, path), content)
    for (const unit of MASKED_UNITS) await symlink('/dev/null', join(root, 'etc/systemd/system', unit))
    await check(['systemctl', '--root', root, 'enable', 'systemd-networkd'])
    await check(['systemctl', '--root', root, 'disable', 'etcd', 'systemd-networkd-wait-online'])
    await check(['find', join(root, 'etc/ssh'), '-name', 'ssh_host_*', '-delete'])
    await writeFile(join(dir, 'host-key'), await installSshKeys(root, publicKey))
    await writeFile(join(root, 'make-volumes'), script, { mode: 0o755 })
    await rename(join(root, 'var'), join(dir, 'var'))
    await mkdir(join(root, 'var'))

    // The machine's own kernel may have no device mapper, so the virtual one makes its volumes itself.
    await check(['mke2fs', '-q', '-t', 'ext4', '-d', 'root', 'root.img', '1G'], { cwd: dir })
    await check(['mke2fs', '-q', '-t', 'ext4', '-d', 'var', 'var.img', '512M'], { cwd: dir })
    await check(['truncate', '-s', '4G', 'disk'], { cwd: dir })
    const boot = qemu(dir, ['root.img', 'var.img', 'disk'], 'root=/dev/vda init=/make-volumes')
    const said = await check(['timeout', '900', ...boot, '-no-reboot'], { cwd: dir })
    if (!said.includes('volumes made')) throw new Error(`The volumes were not made:\n${said}`)
    for (const part of ['root', 'var', 'root.img', 'var.img']) await rm(join(dir, part), { recursive: true })
  })
}

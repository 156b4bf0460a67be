import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { debianLayer, type Lab, type LabHost } from '../lab/lab.js'
import { makeSshKey } from '../lab/setup/credentials.js'
import { addUser, STRICT_SSHD, withFiles } from '../e2e/host-layouts.js'

/** Where the bastion finds the hardened host. It is on no interface. */
export const NAT_ADDRESS = '10.77.5.5'

// As under Vagrant: the default route is on a card that has the same address on every host, and leads to no other.
const SECOND_CARD = `
  ip link add eth1 up type veth peer name nowhere; ip link set nowhere up
  ip address add 10.78.2.15/24 dev eth1; ip route replace default via 10.78.2.2`
const READ_ONLY_USR = 'mount --bind /usr /usr; mount -o remount,bind,ro /usr'
const noexec = (dir: string) => `mount --bind ${dir} ${dir}; mount -o remount,bind,noexec,nosuid,nodev ${dir}`

/** Puts containerd and runc in /usr/bin and starts them, as a system or a package would have. */
function installContainerd({ versions: { versions } }: Lab): string {
  const release = (repository: string, version: string) =>
    `https://github.com/${repository}/releases/download/v${version}`
  return `
    curl -fsSL ${release('containerd/containerd', versions.containerd)}/containerd-${versions.containerd}-linux-amd64.tar.gz | tar -xzC /usr
    curl -fsSLo /usr/bin/runc ${release('opencontainers/runc', versions.runc)}/runc.amd64; chmod 755 /usr/bin/runc
    systemctl daemon-reload; systemctl start containerd`
}

function containerdUnit(settings: string) {
  const unit = `[Service]\nDelegate=yes\nKillMode=process\n${settings}\n[Install]\nWantedBy=multi-user.target\n`
  return { 'usr/lib/systemd/system/containerd.service': unit }
}

/** The RHEL family under a CIS baseline. firewalld is real; SELinux's two commands and modprobe are stand-ins. */
async function hardened(lab: Lab): Promise<LabHost> {
  const files = {
    ...STRICT_SSHD,
    'etc/hostname': 'RHEL-1.Example.COM\n',
    'etc/selinux/config': 'SELINUX=enforcing\nSELINUXTYPE=targeted\n',
    'usr/sbin/getenforce': '#!/bin/sh\nif [ -e /run/permissive ]; then echo Permissive; else echo Enforcing; fi\n',
    'usr/sbin/setenforce': '#!/bin/sh\nif [ "$1" = 0 ]; then touch /run/permissive; else rm /run/permissive; fi\n',
    'usr/local/sbin/modprobe': '#!/bin/sh\n[ "$*" != br_netfilter ] || umount /proc/sys/net/bridge\n',
    'etc/sysctl.d/60-cis.conf': 'net.ipv4.ip_forward = 0\nnet.ipv4.conf.all.rp_filter = 1\n',
    'etc/skel/.bashrc': 'echo Authorized use only; umask 077; PATH=/usr/bin\n',
  }
  const layers = [await debianLayer(['firewalld'])]
  const host = await lab.addHost({ name: 'rhel', layers, prepare: withFiles(files) })
  await addUser(host, 'cis', { sudo: 'ALL', defaults: 'requiretty, use_pty, umask=0077' })
  await host.check(`
    ln -sf bash /usr/bin/sh
    ${['/tmp', '/var/tmp', '/var/log', '/var/lib/containerd', '/var/lib/kubelet'].map(noexec).join('\n')}
    mount -t tmpfs tmpfs /proc/sys/net/bridge
    ${SECOND_CARD}
    until firewall-cmd -q --state; do systemctl -q is-active firewalld; sleep 0.2; done`)
  return host
}

async function flatcar(lab: Lab): Promise<LabHost> {
  const files = {
    'etc/hostname': 'localhost\n',
    ...containerdUnit(
      'ExecStartPre=touch /run/socket-link-for-docker\nExecStart=/usr/bin/containerd --config /usr/share/containerd/config.toml',
    ),
    'usr/share/containerd/config.toml': 'version = 2\n',
    'usr/share/baselayout/hosts': '127.0.0.1 localhost\n',
    'usr/lib/systemd/system/multi-user.target.d/10-containerd.conf': '[Unit]\nUpholds=containerd.service\n',
    'usr/lib/systemd/system/locksmithd.service': '[Service]\nExecStart=sleep infinity\n',
  }
  const host = await lab.addHost({ name: 'flatcar', prepare: withFiles(files) })
  await addUser(host, 'core')
  await host.check(`
    ${installContainerd(lab)}
    systemctl start locksmithd
    rm /usr/bin/apt-get /usr/bin/getconf; ln -sf /usr/share/baselayout/hosts /etc/hosts
    ${READ_ONLY_USR}`)
  return host
}

async function coreos(lab: Lab): Promise<LabHost> {
  const host = await lab.addHost({ name: 'coreos', prepare: withFiles({ 'etc/hostname': 'clone\n' }) })
  await addUser(host, 'core')
  await host.check(`
    mv /usr/local /var/usrlocal; ln -s ../var/usrlocal /usr/local; mv /opt /var/opt; ln -s var/opt /opt
    touch /run/ostree-booted
    ${READ_ONLY_USR}`)
  return host
}

/** Ubuntu with Docker's containerd, ufw and swap. No real swap is touched: /proc/swaps is a plain file in the lab. */
async function docker(lab: Lab): Promise<LabHost> {
  const files = {
    'etc/hostname': 'clone\n',
    ...containerdUnit('Type=notify\nExecStart=/usr/bin/containerd'),
    'etc/containerd/config.toml': '# From the package.\ndisabled_plugins = ["cri"]\n',
    'usr/lib/systemd/system/docker.service':
      '[Unit]\nRequires=containerd.service\n[Service]\nExecStart=sleep infinity\n',
    'etc/fstab': '/swap.img\tnone\tswap\tsw,noauto\t0\t0\n',
    'etc/systemd/system/dev-zram0.swap': '[Swap]\nWhat=/dev/zram0\n',
    'usr/sbin/swapoff': '#!/bin/sh\nleft=$(grep -v "^$1 " /proc/swaps); echo "$left" >/proc/swaps\n',
    'usr/sbin/swapon': '#!/bin/sh\necho "$*" >>/run/swapped-on\n',
  }
  const host = await lab.addHost({ name: 'docker', layers: [await debianLayer(['ufw'])], prepare: withFiles(files) })
  await host.check(`
    ${installContainerd(lab)}
    systemctl start docker
    printf '/swap.img file 1024 0 -2\\n/dev/zram0 partition 1024 0 100\\n' >>/proc/swaps
    sed -i 's/^IPV6=.*/IPV6=no/; s/^IPT_SYSCTL=.*//' /etc/default/ufw
    ufw logging off; ufw allow 22/tcp; ufw --force enable
    ${noexec('/usr/local')}
    ${SECOND_CARD}`)
  return host
}

/** Takes only a key of its own, and one pending login at a time. */
async function bastion(lab: Lab, keyFile: string): Promise<LabHost> {
  await makeSshKey(keyFile)
  const files = {
    'home/admin/.ssh/authorized_keys': readFileSync(`${keyFile}.pub`, 'utf8'),
    'etc/ssh/sshd_config.d/limits.conf': 'MaxStartups 1\nMaxSessions 0\n',
  }
  return lab.addHost({ name: 'jump', prepare: withFiles(files) })
}

/** Hosts that differ in every way that they can, behind a bastion, and the inventory that a user would have for them. */
export async function addOddHosts(lab: Lab) {
  const keyFile = join(lab.workspace, 'bastion-key')
  const [rhel, flat, core, dock, jump] = await Promise.all([
    hardened(lab),
    flatcar(lab),
    coreos(lab),
    docker(lab),
    bastion(lab, keyFile),
  ])
  await jump.check(`iptables -t nat -A OUTPUT -d ${NAT_ADDRESS} -j DNAT --to-destination ${rhel.address}`)
  const ini = `
    [bastion]
    jump ansible_host=${jump.address} ansible_user=admin ansible_ssh_private_key_file=${keyFile}
    [masters]
    ${NAT_ADDRESS} ansible_user=cis
    [workers]
    ${flat.address} ansible_user=core
    ${core.address} ansible_user=core
    ${dock.address} ansible_user=admin
  `
  writeFileSync(join(lab.workspace, 'hosts.ini'), ini)
  const knownHosts = join(lab.workspace, 'known_hosts')
  writeFileSync(knownHosts, lab.knownHosts.replace(`${rhel.address} `, `${NAT_ADDRESS} `))
  const inventory = { ...lab.versions, ansible: { inventory: 'hosts.ini' } }
  return { rhel, flatcar: flat, coreos: core, docker: dock, jump, inventory, knownHosts }
}

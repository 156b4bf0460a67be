import type { Step } from '../engine/step.js'
import { sh } from '../remote/sh.js'
import type { Blueprint } from './blueprint.js'
import { filesMatch, putFiles } from './host/files.js'
import { changeUnless, type Node } from './node.js'

const SYSCTLS = ['net/ipv4/ip_forward', 'net/bridge/bridge-nf-call-iptables']
const FILES = [
  { path: '/etc/modules-load.d/k8s-bootstrap.conf', content: 'overlay\nbr_netfilter\n' },
  // Named to sort last, after a hardening baseline's own ip_forward = 0.
  { path: '/etc/sysctl.d/zz-k8s-bootstrap.conf', content: SYSCTLS.map((key) => `${key} = 1\n`).join('') },
]
const FSTAB_SWAP = String.raw`^[[:space:]]*[^#[:space:]][^[:space:]]*[[:space:]]+[^[:space:]]+[[:space:]]+swap([[:space:]]|$)`

const isConfigured = sh`${filesMatch(FILES)} && [ "$(cd /proc/sys && cat ${SYSCTLS} 2>/dev/null | sort -u)" = 1 ] &&
  [ -d /proc/sys/net/bridge ] && [ -z "$(sed 1d /proc/swaps)" ] && ! grep -qsE ${FSTAB_SWAP} /etc/fstab`

const configure = sh`
${putFiles(FILES)}
grep -qw overlay /proc/filesystems || modprobe overlay
[ -d /proc/sys/net/bridge ] || modprobe br_netfilter
set -- ${SYSCTLS}
for key; do
  old=$(cat "/proc/sys/$key")
  [ "$old" = 1 ] || { on_undo "echo $old >/proc/sys/$key || :"; echo 1 >"/proc/sys/$key"; }
done

if grep -qsE ${FSTAB_SWAP} /etc/fstab; then
  on_undo "sed -i 's/^#k8s-bootstrap# //' /etc/fstab"
  sed -i -E ${`/${FSTAB_SWAP}/s/^/#k8s-bootstrap# /`} /etc/fstab
fi
sed '1d; s/ .*//' /proc/swaps | while read -r device; do
  on_undo "swapon '$device' || :"
  swapoff "$device"
done`

/** Forwarding and bridge filtering on, and swap off, now and after a reboot. */
export function configureKernel(blueprint: Blueprint, nodes: Step<Node>, marked: Step): Step {
  return {
    name: 'Configure the kernel',
    hosts: blueprint.nodeTargets,
    after: [marked],
    check: (context) =>
      changeUnless(
        isConfigured,
        context.resultOf(nodes),
        { detail: 'forwarding on, swap off', script: configure },
        context,
      ),
  }
}

import { sh } from '../remote/sh.js'
import { CNI_BIN_DIR } from './paths.js'

/** What a host's layout and hardening put in a node's way. */
export interface Restrictions {
  /** Where binaries go: /usr is read-only or noexec on some systems. */
  binDir: '/usr/local/bin' | '/opt/bin'
  /** Folders of binaries that lie on a read-only or noexec mount. */
  unfitDirs: readonly { path: string; option: string }[]
  /** Kernel modules that are not loaded, and will not load. */
  missingModules: readonly { name: string; forbidden: boolean }[]
  selinuxEnforcing: boolean
  firewall?: 'firewalld' | 'ufw'
  /** Looked at only where there is a firewall. */
  interfaces: readonly { name: string; cidr: string }[]
  hostsFile: 'writable' | 'locked' | 'borrowed'
  /** The service that reboots the host after an update. */
  rebooter?: string
}

/** A part of the facts script, whose functions it uses. */
export const gatherRestrictions = sh`
fit() {
  dir=$1; until [ -d "$dir/" ]; do dir=\${dir%/*}; done
  [ -w "$dir/" ] || { say unfit "$1 read-only"; return; }
  case $(findmnt -no OPTIONS -T "$dir/" | tail -n 1) in *noexec*) say unfit "$1 noexec" ;; esac
}
for path in /usr/local/bin /opt/bin ${CNI_BIN_DIR}; do fit "$path"; done

loadable() {
  # A dry run, which shows the "install MODULE /bin/false" of a hardening baseline.
  case $(modprobe -nv "$1" || echo absent) in
    *install*/false* | *install*/true*) say module "$1 forbidden" ;;
    *absent) say module "$1 absent" ;;
    *) ! grep -qsx 1 /proc/sys/kernel/modules_disabled || say module "$1 forbidden" ;;
  esac
}
[ -e /proc/sys/net/bridge/bridge-nf-call-iptables ] || loadable br_netfilter
grep -qw overlay /proc/filesystems || loadable overlay

! has getenforce || say selinux "$(getenforce)"
firewall=''
! has ufw || ! grep -qs '^ENABLED=yes' /etc/ufw/ufw.conf || firewall=ufw
! has firewall-cmd || ! systemctl -q is-active firewalld || firewall=firewalld
[ -z "$firewall" ] || { say firewall $firewall; ip -o -4 address | awk '{ print "card", $2, $4 }'; }

if [ -w /etc/hosts ]; then :; elif [ -L /etc/hosts ] || [ ! -e /etc/hosts ]; then say hosts borrowed; else say hosts locked; fi
for unit in locksmithd zincati; do
  [ ! -e /usr/lib/systemd/system/$unit.service ] || ! systemctl -q is-active $unit || say rebooter $unit
done`

/** `all` gives the values that the script printed for a key. */
export function parseRestrictions(all: (key: string) => string[]): Restrictions {
  const pairs = (key: string): [string, string][] => all(key).map((value) => value.split(' ') as [string, string])
  const unfit = pairs('unfit').map(([path, option]) => ({ path, option }))
  const binDir = unfit.some(({ path }) => path === '/usr/local/bin') ? '/opt/bin' : '/usr/local/bin'
  return {
    binDir,
    unfitDirs: unfit.filter(({ path }) => path === binDir || path === CNI_BIN_DIR),
    missingModules: pairs('module').map(([name, why]) => ({ name, forbidden: why === 'forbidden' })),
    selinuxEnforcing: all('selinux')[0] === 'Enforcing',
    firewall: all('firewall')[0] as Restrictions['firewall'],
    interfaces: pairs('card').map(([name, cidr]) => ({ name, cidr: cidr.includes('/') ? cidr : `${cidr}/32` })),
    hostsFile: (all('hosts')[0] ?? 'writable') as Restrictions['hostsFile'],
    rebooter: all('rebooter')[0],
  }
}

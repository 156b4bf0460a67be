import { sh } from '../remote/sh.js'
import { CONTROL_PLANE_LOGINS, ETCD_DIR, KUBELET_CONFIGS, STATIC_PODS } from './kubeadm-files.js'
import { QUICK_START } from './go.js'
import { parseMark, type Mark } from './mark.js'
import {
  CNI_BIN_DIR,
  CONTAINERD_CONFIG,
  CONTROL_PLANES_FILE,
  ETCD_DATA_DIR,
  ETCD_IN_USE_FILE,
  ETCD_PKI_DIR,
  JOINED_FILE,
  MARK_FILE,
  NODE_DIR,
  PKI_DIR,
  TRANSACTION_DIR,
} from './paths.js'
import { gatherRestrictions, parseRestrictions, type Restrictions } from './restrictions.js'

export const BINARIES = ['kubeadm', 'kubelet', 'kubectl', 'containerd', 'runc', 'cniPlugins'] as const
export type Binary = (typeof BINARIES)[number]

/** What one look at a host found. */
export interface Facts extends Restrictions {
  system: string
  machine: string
  hostname: string
  hasSystemd: boolean
  glibc?: string
  cpus: number
  memoryMib: number
  freeDiskMib: number
  /** The host's clock less the runner's, beyond what the round trip explains. */
  clockSkewMs: number
  cgroupVersion: 1 | 2
  /** In a container, global sysctls are read-only and OOM scores cannot be lowered. */
  canSetGlobalSysctls: boolean
  canLowerOomScore: boolean
  usesSystemdResolved: boolean
  packageManager?: string
  missingCommands: readonly string[]
  addresses: readonly string[]
  /** The address that our SSH connection arrived at, and the one on the default route. */
  sshAddress?: string
  defaultAddress?: string
  listeningPorts: readonly number[]
  /** A program that is there but does not tell its version has none. */
  binaries: Partial<Record<Binary, { path: string; version?: string }>>
  containerdConfig: string
  /** The system brings a containerd.service, which may do things that its Docker counts on. */
  hasContainerdUnit: boolean
  cniConfigs: readonly string[]
  mark?: Mark
  /** Files that show the host to be, or to have been, a node of some cluster. */
  kubernetesState: readonly string[]
  /** Which of kubeadm's other paths are taken, and the names in /var/lib/etcd. */
  takenPaths: readonly string[]
  etcdDirEntries: readonly string[]
  /** Our kubeadm has begun here, so what it left is ours to reset. */
  hasNode: boolean
  /** Of the resolv.conf that the kubelet would hand to CoreDNS. */
  nameServers: readonly string[]
  routes: readonly { range: string; device: string }[]
  devices: readonly string[]
  joined: boolean
  /** A patch or an upgrade has begun here and is not finished. */
  inTransaction: boolean
  /** How far external etcd has come on this host. */
  etcd?: 'started' | 'in-use'
  caCert?: string
  /** Of the etcd that the host is a member or a client of. */
  etcdCaCert?: string
  /** The addresses behind the API's name. */
  apiAddresses: readonly string[]
  apiServerVersion?: string
}

const COMMANDS = ['curl', 'getent', 'gzip', 'ip', 'iptables', 'mount', 'nsenter', 'tar', 'unshare']

/** Prints "KEY VALUE" lines. A key repeats for a list, or for the lines of a file. */
export const gatherFacts = sh`
set +e
say() { printf '%s %s\n' "$1" "$2"; }
each() { sed "s/^/$1 /"; }
file() { [ ! -r "$2" ] || { cat "$2"; echo; } | each "$1"; }
has() { command -v "$1" >/dev/null; }
program() { name=$1 path=$(command -v "$2") || return 0; shift 2; say "$name" "$path $("$path" "$@" 2>&1 | head -n 1)"; }

say clock "$(date +%s)"
# shellcheck disable=SC1091
say system "$(. /etc/os-release; echo "$PRETTY_NAME")"
say machine "$(uname -m)"
say hostname "$(uname -n)"
[ ! -d /run/systemd/system ] || say systemd yes
say glibc "$(getconf GNU_LIBC_VERSION)"
say cpus "$(nproc)"
awk '$1 == "MemTotal:" { print "memory", $2 }' /proc/meminfo
data=/var/lib/containerd; [ -d $data ] || data=/var/lib
df -Pk $data | awk 'NR == 2 { print "disk", $4 }'
[ ! -e /sys/fs/cgroup/cgroup.controllers ] || say cgroup2 yes
[ ! -w /proc/sys/kernel/pid_max ] || say sysctls yes
sed -n 's/^CapEff:[[:space:]]*/capabilities /p' /proc/self/status
resolv=/run/systemd/resolve/resolv.conf
if [ -s $resolv ] && grep -q '^nameserver 127\.' /etc/resolv.conf; then say resolved yes; else resolv=/etc/resolv.conf; fi
awk '$1 == "nameserver" { print "name-server", $2 }' $resolv
# CoreOS has a dnf that cannot install.
[ -e /run/ostree-booted ] || for manager in apt-get dnf yum zypper; do ! has $manager || say manager $manager; done
set -- ${COMMANDS}
for command; do has "$command" || say missing "$command"; done
${gatherRestrictions}

awk '/32 host LOCAL/ { print "address", last } { last = $2 }' /proc/net/fib_trie
say ssh "$SSH_CONNECTION"
sed 1d /proc/net/route | head -n 5000 | each route
for path in /sys/class/net/*; do say device "\${path##*/}"; done
# Only asks the routing table: nothing is sent to this documentation address.
ip -4 route get 192.0.2.1 | sed -n 's/.* src \([0-9.]*\).*/default-address \1/p'
cat /proc/net/tcp /proc/net/tcp6 | awk '$4 == "0A" { sub(/.*:/, "", $2); print "port", $2 }'

file containerd-config ${CONTAINERD_CONFIG}
for path in /usr/lib /lib /usr/local/lib; do [ ! -e $path/systemd/system/containerd.service ] || say containerd-unit yes; done
for path in /etc/cni/net.d/*.conf /etc/cni/net.d/*.conflist /etc/cni/net.d/*.json; do [ ! -e "$path" ] || say cni "$path"; done
file mark ${MARK_FILE}
file ca ${`${PKI_DIR}/ca.crt`}
file own-etcd-ca ${`${ETCD_PKI_DIR}/etcd/ca.crt`}
file etcd-ca ${`${PKI_DIR}/etcd/ca.crt`}
file api-address ${CONTROL_PLANES_FILE}
[ ! -e ${JOINED_FILE} ] || say joined yes
[ ! -d ${TRANSACTION_DIR} ] || say transaction yes
[ ! -e ${ETCD_IN_USE_FILE} ] || say etcd in-use
[ ! -e ${MARK_FILE} ] || [ ! -e ${ETCD_PKI_DIR}/etcd/ca.crt ] || say etcd started
[ ! -d ${NODE_DIR} ] || say node yes
sed -n 's/^ *image: .*:v\([0-9][0-9.]*\).*/api-server \1/p' /etc/kubernetes/manifests/kube-apiserver.yaml
for path in ${[...CONTROL_PLANE_LOGINS, `${PKI_DIR}/ca.crt`, `${ETCD_PKI_DIR}/etcd/ca.crt`, `${ETCD_DATA_DIR}/member`]}; do
  [ ! -e "$path" ] || say taken "$path"
done
find ${ETCD_DIR}/ -mindepth 1 -maxdepth 1 -printf 'etcd-entry %f\n' | head -n 20
for path in ${[...KUBELET_CONFIGS, ...STATIC_PODS]} \
  /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeconfig /var/lib/kubelet/pki/kubelet-client-* \
  /var/lib/rancher/*/agent /var/lib/k0s/* /var/snap/microk8s/current; do
  [ ! -e "$path" ] || say state "$path"
done

export ${QUICK_START}
program kubeadm kubeadm version -o short &
program kubelet kubelet --version &
program kubectl kubectl version --client &
program containerd containerd --version
program runc runc --version
! [ -x ${`${CNI_BIN_DIR}/portmap`} ] || program cniPlugins ${`${CNI_BIN_DIR}/bridge`}
wait`

const CAP_SYS_RESOURCE = 1n << 24n

/** A line of /proc/net/route, which needs no `ip`. Its numbers are little-endian. */
function parseRoute(line: string): Facts['routes'][number] {
  const [device = '', destination = '', , , , , , mask = ''] = line.split(/\s+/)
  const bits = parseInt(mask, 16).toString(2).replaceAll('0', '').length
  return { device, range: `${Buffer.from(destination, 'hex').reverse().join('.')}/${bits}` }
}

/** `asked` and `answered` are the runner's times around the script. */
export function parseFacts(output: string, asked: number, answered: number): Facts {
  const values = new Map<string, string[]>()
  for (const line of output.split('\n')) {
    const [, key, value = ''] = /^(\S+) (.*)$/s.exec(line) ?? []
    if (key) (values.get(key) ?? values.set(key, []).get(key))?.push(value)
  }
  const all = (key: string): string[] => values.get(key) ?? []
  const one = (key: string): string | undefined => all(key)[0] || undefined
  const text = (key: string): string | undefined => (values.has(key) ? `${all(key).join('\n').trimEnd()}\n` : undefined)
  const mark = text('mark')
  const clock = Number(one('clock')) * 1000

  const binaries: Facts['binaries'] = {}
  for (const name of BINARIES) {
    const [path, ...words] = one(name)?.split(' ') ?? []
    if (path) binaries[name] = { path, version: /\d+\.\d+\.\d+/.exec(words.join(' '))?.[0] }
  }

  return {
    ...parseRestrictions(all),
    system: one('system') ?? 'Linux',
    machine: one('machine') ?? '',
    hostname: one('hostname') ?? '',
    hasSystemd: values.has('systemd'),
    glibc: one('glibc')?.replace('glibc ', ''),
    cpus: Number(one('cpus')),
    memoryMib: Math.floor(Number(one('memory')) / 1024),
    freeDiskMib: Math.floor(Number(one('disk')) / 1024),
    clockSkewMs: Math.max(0, clock - answered) + Math.min(0, clock + 1000 - asked),
    cgroupVersion: values.has('cgroup2') ? 2 : 1,
    canSetGlobalSysctls: values.has('sysctls'),
    canLowerOomScore: (BigInt(`0x${one('capabilities') ?? 0}`) & CAP_SYS_RESOURCE) !== 0n,
    usesSystemdResolved: values.has('resolved'),
    packageManager: one('manager'),
    missingCommands: all('missing'),
    addresses: [...new Set(all('address'))].filter((address) => !address.startsWith('127.')),
    sshAddress: one('ssh')?.split(' ')[2],
    defaultAddress: one('default-address'),
    listeningPorts: all('port').map((port) => parseInt(port, 16)),
    binaries,
    containerdConfig: text('containerd-config') ?? '',
    hasContainerdUnit: values.has('containerd-unit'),
    cniConfigs: all('cni'),
    mark: mark === undefined ? undefined : parseMark(mark),
    kubernetesState: all('state'),
    takenPaths: all('taken'),
    etcdDirEntries: all('etcd-entry'),
    hasNode: values.has('node'),
    nameServers: all('name-server'),
    routes: all('route').map(parseRoute),
    devices: all('device'),
    joined: values.has('joined'),
    inTransaction: values.has('transaction'),
    etcd: one('etcd') as Facts['etcd'],
    caCert: text('ca'),
    etcdCaCert: text('own-etcd-ca') ?? text('etcd-ca'),
    apiAddresses: all('api-address').filter(Boolean),
    apiServerVersion: one('api-server'),
  }
}

export type Architecture = 'amd64' | 'arm64'

export function architectureOf({ machine }: Facts): Architecture | undefined {
  return ({ x86_64: 'amd64', aarch64: 'arm64' } as const)[machine]
}

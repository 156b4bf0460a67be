import { API_SERVER, TRANSACTION, type Machine } from '../machine.js'
import { words } from '../shell-text.js'
import type { Arrival, Kind } from './kind.js'

const inRecord = (name: string) => `${TRANSACTION}/${name}`
const has = (machine: Machine, name: string) => machine.files.has(inRecord(name))
const put =
  (...names: string[]) =>
  ({ machine }: Arrival) =>
    names.forEach((name) => machine.files.set(inRecord(name), ''))
const remove =
  (...names: string[]) =>
  ({ machine }: Arrival) =>
    names.forEach((name) => machine.files.delete(inRecord(name)))

const HOST: Kind[] = [
  {
    name: 'patch-preflight',
    has: 'systemd-detect-virt',
    reads: true,
    answer: ({ machine: { bootId, joined, files } }) =>
      [bootId, 'pid:[1]', 'machine', '10.0.0.250', joined && 'kubelet', files.has(API_SERVER) && 'control-plane']
        .filter(Boolean)
        .join('\n'),
  },
  { name: 'patch-find-absent-paths', has: 'missing=$above', reads: true },
  { name: 'patch-touch', has: `: >'${inRecord('touched')}'`, answer: put('touched') },
  { name: 'patch-untouch', has: `rm -f '${inRecord('touched')}'`, answer: remove('touched') },
  {
    name: 'patch-ask-touched',
    has: `touched' ] || echo yes`,
    reads: true,
    answer: ({ machine }) => has(machine, 'touched') && 'yes\n',
  },
  { name: 'ask-reboot-required', has: '/run/reboot-required', reads: true },
  { name: 'read-boot-id', has: 'random/boot_id', reads: true, answer: ({ machine }) => `${machine.bootId}\n` },
  {
    name: 'reboot',
    has: '--no-block reboot',
    answer(arrival) {
      arrival.machine.boots++
      if (has(arrival.machine, 'merging')) remove('merging', 'marker', 'touched')(arrival)
    },
  },
  { name: 'await-boot', has: 'is-system-running --wait', reads: true },
]

const FILES: Kind[] = [
  {
    name: 'files-resolve-paths',
    has: 'grep -q GNU',
    reads: true,
    answer: ({ text }) =>
      words(text, /set --( WORD)+/)
        .map((path) => `${path}\0${path}\0`)
        .join(''),
  },
  { name: 'files-restore', has: 'These still differ from the snapshot', answer: put('differed') },
  { name: 'files-save', has: '--format=posix' },
  { name: 'files-measure', has: 'sum += $1', reads: true, answer: () => '1000\n20000000\n' },
  {
    name: 'files-read-notes',
    has: 'echo differed',
    reads: true,
    answer: ({ machine }) => has(machine, 'differed') && 'differed\n',
  },
  { name: 'files-drop', has: 'rm -rf files files.part' },
  { name: 'reload-units', has: '[ ! -d /run/systemd/system ] || systemctl daemon-reload' },
]

const LVM: Kind[] = [
  {
    name: 'lvm-list',
    has: 'lv_kernel_major',
    reads: true,
    answer: () => 'mount / 253:0\nmount /boot 8:1\nvolume 253:0 vg root -wi-ao---- 10000 5000\n',
  },
  { name: 'lvm-snapshot', has: 'lvcreate' },
  { name: 'lvm-put-marker', has: ': >"$marker"', answer: put('marker') },
  { name: 'lvm-poll-merge', has: 'lvchange --poll' },
  {
    name: 'lvm-ask-marker',
    has: '|| echo "$origin"',
    reads: true,
    answer: ({ machine }) => has(machine, 'marker') && 'vg/root\n',
  },
  { name: 'lvm-check-snapshot', has: 'overflowed', reads: true },
  { name: 'lvm-carry-file', has: 'snap_percent' },
  { name: 'lvm-merge', has: 'lvconvert', answer: put('merging') },
  { name: 'lvm-drop', has: 'lvremove' },
]

const SCRIPTS: Kind[] = [
  { name: 'scripts-note-taken', has: `: >'${inRecord('taken')}'`, answer: put('taken') },
  {
    name: 'scripts-note-dropping',
    has: `: >'${inRecord('dropping')}'`,
    answer: ({ machine }) => has(machine, 'taken') && 'yes\n',
  },
  { name: 'scripts-unnote-dropping', has: `rm -f '${inRecord('dropping')}'` },
]

const PACKED = 'etcd.tar.gz'

const ETCD: Kind[] = [
  {
    name: 'patch-find-etcd',
    has: 'etcd.y*ml',
    reads: true,
    answer: ({ machine }) =>
      machine.runsEtcd &&
      (machine.joined ? 'kubelet.service /var/lib/etcd\n' : 'etcd-external.service /var/lib/etcd-external\n'),
  },
  { name: 'patch-ask-etcd-health', has: 'listen-metrics-urls', reads: true, answer: () => 'healthy\n' },
  { name: 'etcd-hold-install', has: '-N32 -tx1', answer: put('etcd-hold') },
  { name: 'etcd-hold-remove', has: 'k8s-bootstrap-hold.conf' },
  { name: 'etcd-stop-and-pack', has: 'tar -cz', answer: put('etcd-hold', PACKED) },
  {
    name: 'etcd-hold-ask',
    has: 'echo packed',
    reads: true,
    answer: ({ machine }) => (!has(machine, 'etcd-hold') ? 'free' : has(machine, PACKED) ? 'packed' : 'missing'),
  },
  { name: 'etcd-unpack', has: 'tar -xzp' },
  { name: 'etcd-hold-release-and-start', has: '--no-block start', answer: remove('etcd-hold', PACKED) },
  { name: 'etcd-hold-release', has: `rm -f '${inRecord('etcd-hold')}'`, answer: remove('etcd-hold') },
  { name: 'parcel-read-key', has: `cat '${inRecord('etcd-key')}'`, reads: true, answer: () => '11'.repeat(32) },
  { name: 'parcel-download', has: `cat '${inRecord('etcd')}`, reads: true, answer: () => 'packed data' },
  { name: 'parcel-ask-keeper', has: `touched' ] || exit 1`, reads: true },
  { name: 'parcel-upload', has: 'cat >"$file.part"' },
  { name: 'parcel-remove', has: `rm -f '${inRecord('etcd-of-')}` },
]

export const PATCH = [...ETCD, ...HOST, ...FILES, ...LVM, ...SCRIPTS]

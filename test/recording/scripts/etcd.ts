import { certificate } from '../certificate.js'
import { ETCD_PKI, STATE } from '../machine.js'
import { etcdTagOf } from '../releases.js'
import { words } from '../shell-text.js'
import type { Arrival, Kind } from './kind.js'

function makeCa({ machine: { files, name } }: Arrival) {
  files.set(`${ETCD_PKI}/etcd/ca.crt`, certificate(`etcd of ${name}`))
  for (const file of ['etcd/ca.key', 'apiserver-etcd-client.crt', 'apiserver-etcd-client.key']) {
    files.set(`${ETCD_PKI}/${file}`, `<${file}>\n`)
  }
}

const markInUse = ({ machine }: Arrival) => void machine.files.set(`${ETCD_PKI}/in-use`, '')

export const ETCD: Kind[] = [
  { name: 'etcd-make-ca', has: "'etcd-ca' 'apiserver-etcd-client'", answer: makeCa },
  { name: 'etcd-start-from-backup', has: /'etcd-server'[^]*data of another etcd/, answer: markInUse },
  { name: 'etcd-start-external', has: "'etcd-server'" },
  { name: 'etcd-mark-in-use', has: `: >'${ETCD_PKI}/in-use'`, answer: markInUse },
  {
    name: 'etcd-list-members',
    has: '/member/list',
    reads: true,
    answer: ({ cluster }) => ({
      members: cluster.etcdMembers.map(({ name, address }) => ({
        ID: `id-${name}`,
        name,
        peerURLs: [`https://${address}:2380`],
      })),
    }),
  },
  {
    name: 'etcd-remove-member',
    has: '/member/remove',
    answer({ text, cluster }) {
      cluster.etcdMembers = cluster.etcdMembers.filter(({ name }) => !text.includes(`"id-${name}"`))
      return {}
    },
  },
  {
    name: 'etcd-ask-health',
    has: '$address:2379/health',
    reads: true,
    answer: ({ text, machines }) =>
      words(text, /set --( WORD)+/)
        .filter((address) => machines.some((one) => one.address === address && one.reachable && one.runsEtcd))
        .join('\n'),
  },
  {
    name: 'etcd-describe-tools',
    has: 'echo can-restore',
    reads: true,
    answer: ({ machine }) => `etcd Version: ${etcdTagOf(machine.versionOf('kubeadm')!)}\ncan-restore\n`,
  },
  { name: 'etcd-take-snapshot', has: 'snapshot save', reads: true, answer: () => 'a snapshot' },
  { name: 'etcd-receive-snapshot', has: /cat >'\S*snapshot\.gz'/ },
  { name: 'etcd-build-data', has: '--mark-compacted' },
  {
    name: 'etcd-replace-data',
    has: '"$kept/replaced-at"',
    answer({ machine }) {
      machine.files.set(`${STATE}/etcd-replaced`, '')
      return '2030-01-01T00:00:00Z\n2030-01-01T00:05:00Z\n'
    },
  },
  {
    name: 'etcd-bring-data-back',
    has: '/etcd-before-',
    answer: ({ machine }) => void machine.files.delete(`${STATE}/etcd-replaced`),
  },
  { name: 'etcd-check-data', has: 'cannot be replaced whole', reads: true },
  { name: 'restart-control-plane', has: /would not stop[^]*systemctl start '/ },
  { name: 'stop-control-plane', has: 'would not stop' },
  { name: 'etcd-restart', has: "systemctl stop 'etcd-external.service'\nsystemctl start" },
  { name: 'etcd-stop', has: "systemctl stop 'etcd-external.service'" },
  { name: 'etcd-start', has: "systemctl start 'etcd-external.service'" },
  { name: 'etcd-await-quorum', has: 'etcd has no quorum', reads: true },
]

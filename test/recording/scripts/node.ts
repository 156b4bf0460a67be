import { parseAllDocuments } from 'yaml'
import { Cluster } from '../cluster.js'
import { API_ADDRESSES, API_SERVER, JOINED, PKI, SAVED_CA, STATE } from '../machine.js'
import { writtenFiles } from '../shell-text.js'
import type { Arrival, Kind } from './kind.js'

const NODE = `${STATE}/node`

function becomeNode({ text, machine }: Arrival, cluster: Cluster) {
  const { files, mark } = machine
  const config = writtenFiles(text).find(({ path }) => path.endsWith('/kubeadm.yaml'))!.content
  cluster.register(machine, parseAllDocuments(config)[0].toJS().nodeRegistration.taints)
  if (!mark.controlPlane) return void files.set(`${PKI}/ca.crt`, cluster.pki['ca.crt'])
  files.set(API_SERVER, machine.versionOf('kubeadm')!)
  if (!mark.externalEtcd && !cluster.etcdMembers.includes(machine)) cluster.etcdMembers.push(machine)
}

function init(arrival: Arrival) {
  const { text, machine, machines, clusters } = arrival
  const cluster = new Cluster(`cluster ${clusters.length + 1}`)
  clusters.push(cluster)
  for (const { path, content } of writtenFiles(text))
    if (path.startsWith(`${PKI}/ca.`)) cluster.pki[path.slice(PKI.length + 1)] = content
  cluster.etcdMembers = machines.filter(({ address }) => text.includes(`https://${address}:2379`))
  cluster.spreadsDns = text.includes('podAntiAffinity')
  for (const [name, content] of Object.entries(cluster.pki)) {
    if (!machine.mark.externalEtcd || !name.startsWith('etcd/')) machine.files.set(`${PKI}/${name}`, content)
  }
  becomeNode(arrival, cluster)
}

/** Into the cluster whose CA the script brings. It may also bring the kept CA of an earlier one. */
function join(arrival: Arrival) {
  const { text, machine, clusters } = arrival
  const brings = (ca: string) => text.includes(ca) || text.includes(btoa(ca))
  becomeNode(
    arrival,
    clusters.findLast(({ pki }) => brings(pki['ca.crt']))!,
  )
  machine.files.set(JOINED, '')
}

function reset({ machine }: Arrival) {
  const saved = [...machine.files].filter(([path]) => path.startsWith(SAVED_CA))
  machine.wipe()
  machine.files = new Map(saved)
}

function undo({ text, machine }: Arrival) {
  machine.undo(/TAG_PATTERN='([0-9a-f]{12})'/.exec(text)![1])
}

export const NODES: Kind[] = [
  { name: 'kubeadm-init-from-backup', has: "'--skip-phases'", answer: join },
  { name: 'kubeadm-init', has: "kubeadm 'init'", answer: init },
  { name: 'kubeadm-join', has: "kubeadm 'join'", answer: join },
  { name: 'reset-host', has: "TAG_PATTERN='[^# ]*'", answer: reset },
  {
    name: 'undo-node',
    has: /kubeadm reset[^]*Could not undo/,
    answer(arrival) {
      undo(arrival)
      arrival.machine.remove(NODE, '/etc/kubernetes')
    },
  },
  { name: 'undo', has: 'Could not undo', answer: undo },
  { name: 'mark', has: `>'${STATE}/mark.part'` },
  {
    name: 'finish-init',
    has: /^: >\S*joined'[^]*ca\.crt'$/,
    answer: ({ machine: { files } }) => files.set(JOINED, '').get(`${PKI}/ca.crt`),
  },
  { name: 'write-api-addresses', has: `>'${API_ADDRESSES}.part'` },
  {
    name: 'read-api-addresses',
    has: `cat '${API_ADDRESSES}'`,
    reads: true,
    answer: ({ machine }) => machine.files.get(API_ADDRESSES),
  },
]

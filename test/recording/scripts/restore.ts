import { API_SERVER, JOINED } from '../machine.js'
import { words } from '../shell-text.js'
import type { Arrival, Kind } from './kind.js'

/** Of the addresses that a script tries, those of machines that are up and have this file. */
const answering =
  (file: string) =>
  ({ text, machines }: Arrival) =>
    words(text, /set --( WORD)+/)
      .filter((address) => machines.some((one) => one.address === address && one.reachable && one.files.has(file)))
      .join('\n')

export const RESTORE: Kind[] = [
  { name: 'find-api-servers', has: '--cacert /dev/stdin', reads: true, answer: answering(API_SERVER) },
  { name: 'find-kubelets', has: '%{time_appconnect}', reads: true, answer: answering(JOINED) },
  {
    name: 'delete-gone-nodes',
    has: 'delete nodes "$@"',
    answer: ({ text, cluster }) => words(text, /set --( WORD)+/).forEach((name) => cluster.nodes.delete(name)),
  },
  {
    name: 'read-etcd-servers',
    has: /^sed -n 's\/\^ \*- --etcd-servers=/,
    reads: true,
    answer: ({ cluster }) => String(cluster.etcdMembers.map(({ address }) => `https://${address}:2379`)),
  },
  { name: 'set-etcd-servers', has: /^sed -i .*--etcd-servers=/ },
  { name: 'upload-restored-config', has: "kubeadm init phase 'upload-config' 'kubeadm'" },
  { name: 'restart-kube-proxy', has: /delete .*'k8s-app=kube-proxy'/ },
]

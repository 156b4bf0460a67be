import { parseAllDocuments } from 'yaml'
import { certificate } from '../certificate.js'
import { API_SERVER, PKI } from '../machine.js'
import { allWords, words } from '../shell-text.js'
import type { Arrival, Kind } from './kind.js'

const input = (text: string) => words(text, /printf %s WORD/)[0]
const setCordon =
  (cordoned: boolean, name: RegExp) =>
  ({ text, cluster }: Arrival) =>
    void (cluster.node(words(text, name)[0]).cordoned = cordoned)

const nodeIn = (text: string) => /'(?:\/api\/v1\/nodes|node)\/(.*?)'/.exec(text)![1]

function patchNode({ text, cluster }: Arrival) {
  const node = cluster.node(nodeIn(text))
  const { metadata, spec } = JSON.parse(input(text))
  for (const field of ['labels', 'annotations']) {
    node[field] = Object.fromEntries(
      Object.entries({ ...node[field], ...metadata[field] }).filter(([, value]) => value !== null),
    )
  }
  node.taints = spec?.taints ?? node.taints
}

/** As the API server would store them, each with its key. */
function objectsIn(text: string): [string, object][] {
  const objects = parseAllDocuments(input(text)).flatMap((document) => document.toJS().items ?? document.toJS())
  return objects.map((object) => {
    const uid = `${object.kind}/${object.metadata.name}`
    const managedFields = [{ manager: 'k8s-bootstrap', fieldsV1: { 'f:data': {} } }]
    return [uid, { ...object, metadata: { ...object.metadata, uid, managedFields } }]
  })
}

const store = ({ text, cluster }: Arrival) =>
  objectsIn(text).forEach(([key, object]) => cluster.objects.set(key, object))

const MANIFESTS: Kind[] = [
  {
    name: 'manifests-dry-run',
    has: /--dry-run=server.* -f -$/,
    reads: true,
    answer: ({ text }) => ({ kind: 'List', items: objectsIn(text).map(([, object]) => object) }),
  },
  {
    name: 'manifests-get',
    has: '--show-managed-fields',
    reads: true,
    answer: ({ text, cluster }) => ({
      kind: 'List',
      items: objectsIn(text).flatMap(([key]) => cluster.objects.get(key) ?? []),
    }),
  },
  { name: 'manifests-apply', has: /apply --server-side.* -f -$/, answer: store },
  { name: 'manifests-replace', has: /replace .* -f -$/, answer: store },
  {
    name: 'manifests-delete',
    has: /delete .* -f -$/,
    answer: ({ text, cluster }) => objectsIn(text).forEach(([key]) => cluster.objects.delete(key)),
  },
]

const PKI_FILES: Kind[] = [
  {
    name: 'pki-read',
    has: `do cat "$name"; printf`,
    reads: true,
    answer({ text, machine }) {
      const [folder] = words(text, /cd WORD/)
      return allWords(text, /set --( WORD)+/)
        .flat()
        .map((name) => `${machine.files.get(`${folder}/${name}`) ?? ''}\0`)
        .join('')
    },
  },
  {
    name: 'pki-list',
    has: 'find -L . -type f',
    reads: true,
    answer: ({ text, machine }) =>
      machine
        .list(PKI)
        .filter((name) => !text.includes('grep -I') || !name.endsWith('.bin'))
        .join('\0'),
  },
  {
    name: 'pki-read-binary',
    has: 'base64 -w 0 <',
    reads: true,
    answer: ({ text, machine }) => btoa(machine.files.get(`${PKI}/${words(text, /<WORD/)[0]}`)!),
  },
  {
    name: 'read-kubeconfig',
    has: /^cat '\S*admin\.conf'/,
    reads: true,
    answer({ cluster, machine }) {
      const user = { 'client-certificate-data': btoa(certificate('admin')), 'client-key-data': btoa('<admin.key>') }
      const clusters = [{ cluster: { 'certificate-authority-data': btoa(cluster.pki['ca.crt']) } }]
      const kept = ['kept-ca.crt', 'kept-admin-ca.key'].flatMap((name) => machine.files.get(`${PKI}/${name}`) ?? [])
      return [JSON.stringify({ clusters, users: [{ user }] }), ...kept].join('\0')
    },
  },
]

const WAITS: Kind[] = [
  { name: 'resume-node', has: /^rm -rf \S*\/restore'\n/ },
  { name: 'remove-restore-folder', has: /^rm -rf \S*\/restore'$/ },
  { name: 'start-control-plane', has: /^systemctl start kubelet/ },
  { name: 'ask-kubelet-start', has: 'ExecMainStartTimestamp', reads: true, answer: () => '0\n' },
  { name: 'probe-from-pod', has: 'the cluster DNS to answer a pod', reads: true },
  { name: 'find-dns', has: 'CoreDNS-[0-9]', reads: true },
  { name: 'hurry-dns', has: 'k8s-bootstrap/probed-at' },
  { name: 'stop-kubelet', has: /^systemctl stop kubelet/ },
  { name: 'restart-kubelet', has: /^systemctl restart kubelet/ },
]

export const kubeProxy = ({ machines }: Arrival) => ({
  kind: 'DaemonSet',
  metadata: { name: 'kube-proxy' },
  spec: { template: { spec: { hostAliases: [{ ip: machines[0].address }] } } },
})

export const API: Kind[] = [
  ...MANIFESTS,
  ...PKI_FILES,
  ...WAITS,
  {
    name: 'get-node',
    has: '/api/v1/nodes/',
    reads: true,
    answer: ({ text, cluster }) => cluster.listNodes().items.find(({ metadata }) => metadata.name === nodeIn(text)),
  },
  { name: 'list-nodes', has: '/api/v1/nodes', reads: true, answer: ({ cluster }) => cluster.listNodes() },
  {
    name: 'read-api-endpoints',
    has: '/endpointslices/kubernetes',
    reads: true,
    answer: ({ machines }) => ({
      endpoints: machines
        .filter((one) => one.files.has(API_SERVER) && one.reachable)
        .map(({ address }) => ({ addresses: [address] })),
    }),
  },
  { name: 'list-system-pods', has: 'get pods -n kube-system', reads: true },
  { name: 'ask-api-ready', has: '/readyz', reads: true, answer: () => 'ok' },
  {
    name: 'ask-api-version',
    has: "'/version'",
    reads: true,
    answer: ({ cluster, machine }) => {
      const server = [machine, ...(cluster?.etcdMembers ?? [])].find(
        (one) => one.reachable && one.files.has(API_SERVER),
      )
      return server && { gitVersion: `v${server.files.get(API_SERVER)}` }
    },
  },
  {
    name: 'ask-etcd-clients',
    has: 'alive',
    reads: true,
    answer: ({ machines }) =>
      machines.some((one) => one.reachable && one.files.has(API_SERVER) && one.mark.externalEtcd) && 'alive\n',
  },
  { name: 'ask-service-account', has: 'serviceaccounts/default', reads: true },
  { name: 'label-node', has: /patch +'node\//, answer: patchNode },
  { name: 'drain', has: ' cordon ', answer: setCordon(true, / cordon WORD/) },
  { name: 'dry-run-drain', has: '--dry-run=server', reads: true },
  { name: 'drain-for-good', has: ' drain ', answer: setCordon(true, / drain WORD/) },
  { name: 'uncordon', has: ' uncordon ', answer: setCordon(false, / uncordon WORD/) },
  { name: 'issue-join-token', has: 'cluster-info' },
  { name: 'apply-node-reader', has: 'k8s-bootstrap:node-reader' },
  { name: 'set-proxy-alias', has: 'hostAliases' },
  { name: 'admit-node', has: 'bootstrap.kubernetes.io/token' },
  {
    name: 'delete-node',
    has: /delete +'node\//,
    answer: ({ text, cluster }) => void cluster.nodes.delete(nodeIn(text)),
  },
  { name: 'delete-token', has: 'secret/bootstrap-token' },
  {
    name: 'read-dns',
    has: "get '--namespace' 'kube-system' 'deployment/coredns'",
    reads: true,
    answer: ({ cluster }) => ({
      kind: 'Deployment',
      metadata: { name: 'coredns' },
      ...(cluster.spreadsDns && { requiredDuringSchedulingIgnoredDuringExecution: [] }),
    }),
  },
  {
    name: 'spread-dns',
    has: /patch .*'deployment\/coredns'/,
    answer: ({ text, cluster }) => void (cluster.spreadsDns = !text.includes(':null')),
  },
  {
    name: 'read-kube-proxy',
    has: "get '--namespace' 'kube-system' 'daemonset/kube-proxy'",
    reads: true,
    answer: kubeProxy,
  },
  {
    name: 'find-network',
    has: /get '--namespace' '[^']*' 'daemonset\//,
    reads: true,
    answer: ({ cluster }) => cluster.objects.has('network') && {},
  },
  {
    name: 'apply-network',
    has: '--validate=false -f -',
    answer: ({ text, cluster }) => void (text.includes('"kind":"DaemonSet"') && cluster.objects.set('network', {})),
  },
]

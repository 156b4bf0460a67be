import { words } from '../shell-text.js'
import type { Arrival, Kind } from './kind.js'

const SHARED = 'ConfigMap/kubelet-config'
/** Holds whether the kubelet asks for a certificate, once that has been edited. */
const CONFIG = '/var/lib/kubelet/config.yaml'
const APPROVER = '/etc/systemd/system/k8s-bootstrap-approver.service'

const setAtInit = ({ machines }: Arrival) =>
  machines.some(({ files }) =>
    [...files].some(([path, text]) => path.endsWith('/kubeadm.yaml') && text.includes('"serverTLSBootstrap": true')),
  )

function readKubelet(arrival: Arrival) {
  const asks = (arrival.machine.files.get(CONFIG) ?? String(setAtInit(arrival))) === 'true'
  return asks && `asks\n${arrival.machines.some(({ files }) => files.has(APPROVER)) ? 'has-certificate\n' : ''}`
}

export const METRICS: Kind[] = [
  { name: 'start-approver', has: "unit='k8s-bootstrap-approver.service'" },
  { name: 'read-kubelet-serving', has: 'echo has-certificate', reads: true, answer: readKubelet },
  {
    name: 'set-kubelet-serving',
    has: /\/\^serverTLSBootstrap:\/d/,
    answer: ({ text, machine }) => void machine.files.set(CONFIG, String(!text.includes('kubelet-server-'))),
  },
  {
    name: 'read-shared-kubelet-config',
    has: /get '--namespace' 'kube-system' 'configmap\/kubelet-config' --ignore/,
    reads: true,
    answer: (arrival) =>
      arrival.cluster.objects.get(SHARED) ?? {
        data: { kubelet: `kind: KubeletConfiguration\n${setAtInit(arrival) ? 'serverTLSBootstrap: true\n' : ''}` },
      },
  },
  {
    name: 'set-shared-kubelet-config',
    has: /patch .*'configmap\/kubelet-config'/,
    answer: ({ text, cluster }) => void cluster.objects.set(SHARED, JSON.parse(words(text, /printf %s WORD/)[0])),
  },
  {
    name: 'read-metrics-key',
    has: "'secret/metrics-server-tls'",
    reads: true,
    answer: ({ cluster }) => cluster.objects.get('Secret/metrics-server-tls'),
  },
  {
    name: 'top-nodes',
    has: ' top nodes ',
    reads: true,
    answer: ({ cluster }) => [...cluster.nodes.keys()].map((name) => `${name}   50m   2%   500Mi   12%\n`).join(''),
  },
  { name: 'ask-kubelet', has: '/proxy/healthz', reads: true },
]

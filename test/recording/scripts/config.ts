import { parse, parseAllDocuments, stringify } from 'yaml'
import { PKI, STATE, TRANSACTION, type Machine } from '../machine.js'
import { imagesOf } from '../releases.js'
import { allWords, words } from '../shell-text.js'
import type { Arrival, Kind } from './kind.js'

const STAGED = `${TRANSACTION}/upgrade/config`
const RECONFIGURED = `${TRANSACTION}/upgrade/reconfigured`
/** Where the model keeps the files that kubeadm makes, as their own paths hold other things in it. */
export const MADE = '/made'
export const FLAGS = '/var/lib/kubelet/kubeadm-flags.env'
const STORED = {
  'kubeadm-config': ['ClusterConfiguration', 'ClusterConfiguration'],
  'kubelet-config': ['KubeletConfiguration', 'kubelet'],
  'kube-proxy': ['KubeProxyConfiguration', 'config.conf'],
}

type Documents = Record<string, ReturnType<typeof parse>>

const documentsIn = (text = ''): Documents =>
  Object.fromEntries(parseAllDocuments(text).map((one) => [one.get('kind'), one.toJS()]))
const givenTo = ({ files }: Machine) => documentsIn(files.get(`${STATE}/node/kubeadm.yaml`))
const atInit = ({ machines }: Arrival) => machines.map(givenTo).find((one) => one.ClusterConfiguration)!
const sentIn = ({ text }: Arrival) => documentsIn(words(text, /\bDOCUMENTS=WORD/)[0])
const flagsOf = (args: { name: string; value: string }[] = []) => args.map(({ name, value }) => `--${name}=${value}`)

/** What kubeadm makes of the documents, less the certificates. */
function render({ ClusterConfiguration: shared, KubeletConfiguration }: Documents): Record<string, string> {
  const { apiServer, controllerManager, scheduler, etcd } = shared
  const pods = {
    etcd: etcd.local,
    'kube-apiserver': apiServer,
    'kube-controller-manager': controllerManager,
    'kube-scheduler': scheduler,
  }
  const manifests = Object.entries(pods).map(([name, given]) => {
    const readinessProbe = { httpGet: { scheme: 'HTTPS', host: '127.0.0.1', port: 1, path: '/readyz' } }
    const containers = [{ name, command: flagsOf(given?.extraArgs), env: given?.extraEnvs, readinessProbe }]
    return [`/etc/kubernetes/manifests/${name}.yaml`, stringify({ spec: { containers } })]
  })
  return {
    ...Object.fromEntries(manifests),
    '/var/lib/kubelet/config.yaml': stringify({ ...KubeletConfiguration, authentication: undefined }),
  }
}

function compareFiles(arrival: Arrival) {
  const { text, machine } = arrival
  const { InitConfiguration, JoinConfiguration = InitConfiguration } = givenTo(machine)
  const flags = `KUBELET_KUBEADM_ARGS="${flagsOf(JoinConfiguration.nodeRegistration.kubeletExtraArgs).join(' ')}"\n`
  for (const [path, content] of Object.entries({ ...render(atInit(arrival)), [FLAGS]: flags }))
    if (!machine.files.has(MADE + path)) machine.files.set(MADE + path, content)
  const made = text.includes('DOCUMENTS=') ? render(sentIn(arrival)) : {}
  const read = (path: string) => machine.files.get(MADE + path) ?? made[path.replace(/^\/run\/[^/]*/, '')] ?? ''
  return words(text, /for path in( WORD)+/).reduce((all, path) => `${all}${read(path)}\0`, '')
}

function install({ text, machine: { files } }: Arrival) {
  files.set(RECONFIGURED, `${files.get(RECONFIGURED) ?? ''}${words(text, /echo WORD >>/)[0]}\n`)
  for (const path of allWords(text, /set --( WORD)+/).flat()) files.set(MADE + path, files.get(STAGED + path) ?? '')
}

function restartPod(arrival: Arrival) {
  if (arrival.text.includes(STAGED)) install(arrival)
  const [path = ''] = words(arrival.text, /cksum <WORD/)
  return `\0uid\0old\0${arrival.machine.files.get(MADE + path) ?? render(atInit(arrival))[path]}`
}

export const programsReconfigured = ({ files }: Machine) => files.get(RECONFIGURED)

export function storedObjects(arrival: Arrival) {
  const { objects } = arrival.cluster
  const given = atInit(arrival)
  given.ClusterConfiguration.certificatesDir = PKI
  const configMaps = Object.entries(STORED).map(([name, [kind, key]]) => ({
    ...{ kind: 'ConfigMap', metadata: { name }, data: { [key]: stringify(given[kind]) } },
    ...objects.get(`ConfigMap/${name}`),
  }))
  const workload = (kind: string, name: string) => ({
    ...{ kind, metadata: { name } },
    spec: { template: { spec: { containers: [{ name, image: `${name}:1` }] } } },
  })
  const metrics = objects.get('ConfigMap/k8s-bootstrap-addon-metrics') ?? []
  return [configMaps, workload('DaemonSet', 'kube-proxy'), workload('Deployment', 'coredns'), metrics].flat()
}

export const storeConfigMap = ({ text, cluster }: Arrival) =>
  void cluster.objects.set(
    `ConfigMap/${/'configmap\/(.*?)'/.exec(text)![1]}`,
    JSON.parse(words(text, /printf %s WORD/)[0]),
  )

function askKubeadm(arrival: Arrival) {
  const { ClusterConfiguration, KubeletConfiguration, KubeProxyConfiguration } = sentIn(arrival)
  const data = { 'config.conf': stringify(KubeProxyConfiguration) }
  const proxy = { kind: 'ConfigMap', metadata: { name: 'kube-proxy' }, data }
  const images = imagesOf(ClusterConfiguration.kubernetesVersion.slice(1)).join('\n')
  return [...[ClusterConfiguration, KubeletConfiguration, proxy].map((one) => stringify(one)), images].join('\0')
}

const lease = () => ({
  spec: { holderIdentity: 'one', acquireTime: '2020-01-01', renewTime: new Date().toISOString() },
})

export const CONFIG: Kind[] = [
  {
    name: 'config-read-stored',
    has: /'configmap\/kubeadm-config'.*addon-metrics/,
    reads: true,
    answer: (arrival) => ({ items: storedObjects(arrival) }),
  },
  { name: 'config-ask-kubeadm', has: 'config migrate', reads: true, answer: askKubeadm },
  { name: 'config-compare-files', has: '|| cat "$path"; printf', reads: true, answer: compareFiles },
  { name: 'config-find-volumes', has: 'for path; do [ -e "$path" ] ||', reads: true },
  {
    name: 'config-stage',
    has: 'make_manifests()',
    answer(arrival) {
      for (const [path, content] of Object.entries(render(sentIn(arrival))))
        arrival.machine.files.set(STAGED + path, content)
    },
  },
  { name: 'config-try-flags', has: 'k8s-bootstrap-flags', reads: true },
  { name: 'restart-pod', has: 'was=$(cksum', answer: restartPod },
  { name: 'ask-pod', has: 'echo stopping', reads: true, answer: () => 'running new\nready\n' },
  { name: 'read-pod-log', has: '/var/log/containers/*-', reads: true },
  { name: 'config-read-lease', has: "'lease/kube-controller-manager'", reads: true, answer: lease },
  { name: 'config-read-errors', has: '/var/log/containers/kube-controller-manager-', reads: true },
  { name: 'config-restart-kubelet', has: 'reset-failed kubelet;', answer: install },
  { name: 'config-install-patch', has: "echo 'patch' >>" },
  { name: 'config-ask-crashes', has: 'echo crashes', reads: true },
  { name: 'config-store-proxy', has: /patch .*'configmap\/kube-proxy'/, answer: storeConfigMap },
  {
    name: 'config-roll-add-on',
    has: /restartedAt.*"containers"[^]* patch .*'(daemonset\/kube-proxy|deployment\/coredns)'/,
  },
  {
    name: 'config-update-mark',
    has: "grep -E '/(mark)$'",
    answer: ({ machine: { files } }) =>
      void files.set(`${STATE}/mark`, files.get(`${TRANSACTION}/upgrade/new${STATE}/mark`)!),
  },
  {
    name: 'config-begin-versions',
    has: /: >'\S*versions-begun'/,
    answer: ({ machine }) => void machine.files.set(`${TRANSACTION}/upgrade/versions-begun`, ''),
  },
]

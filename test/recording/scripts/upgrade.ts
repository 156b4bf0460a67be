import { API_SERVER, STATE, TRANSACTION, type Machine } from '../machine.js'
import { etcdTagOf } from '../releases.js'
import { kubeProxy } from './api.js'
import { programsReconfigured, storeConfigMap, storedObjects } from './config.js'
import type { Arrival, Kind } from './kind.js'

export const STAGED = `${TRANSACTION}/upgrade/new`
const NEW_MINOR = `${TRANSACTION}/upgrade/etcd/new-minor`

function installStaged({ text, machine }: Arrival) {
  const wanted = [...text.matchAll(/files_in "\$new" \| grep -E '(.*?)'/g)].map(([, pattern]) => new RegExp(pattern))
  for (const path of machine.list(STAGED).map((name) => `/${name}`)) {
    if (wanted.some((pattern) => pattern.test(path))) machine.files.set(path, machine.files.get(STAGED + path)!)
  }
}

function moveControlPlane(arrival: Arrival) {
  installStaged(arrival)
  arrival.machine.files.set(API_SERVER, arrival.machine.versionOf('kubeadm')!)
}

function tracesOf(machine: Machine): string {
  const { files, saved } = machine
  const [before, now] = [saved?.get(API_SERVER), files.get(API_SERVER)]
  const traces = {
    'api-server': before && before !== now,
    etcd: machine.runsEtcd && before && now && etcdTagOf(before) !== etcdTagOf(now),
    'versions-begun': files.has(`${TRANSACTION}/upgrade/versions-begun`),
    'etcd-minor': files.has(NEW_MINOR),
    'data-restored': files.has(`${STATE}/etcd-replaced`),
  }
  return Object.entries(traces)
    .flatMap(([trace, shows]) => (shows ? `${trace}\n` : []))
    .join('')
}

const rewrittenObjects = (arrival: Arrival) => ({
  items: [storedObjects(arrival)[0], kubeProxy(arrival), { kind: 'Deployment', metadata: { name: 'coredns' } }],
})

export const UPGRADE: Kind[] = [
  {
    name: 'upgrade-put-files-back',
    has: 'and with it the old binaries',
    answer({ machine }) {
      for (const [path, content] of machine.saved ?? [])
        if (!path.startsWith(TRANSACTION)) machine.files.set(path, content)
      return programsReconfigured(machine)
    },
  },
  { name: 'upgrade-external-etcd', has: "'/(etcd|etcdctl|etcdutl)$'" },
  { name: 'upgrade-node', has: "grep -E '/(.*)$'", answer: installStaged },
  { name: 'upgrade-first-control-plane', has: "kubeadm upgrade 'apply'", answer: moveControlPlane },
  { name: 'upgrade-control-plane', has: "kubeadm upgrade 'node'", answer: moveControlPlane },
  { name: 'upgrade-kubeadm', has: "grep -E '/(kubeadm)$'", answer: installStaged },
  { name: 'upgrade-read-traces', has: 'echo etcd-minor', reads: true, answer: ({ machine }) => tracesOf(machine) },
  { name: 'upgrade-save-files', has: 'cp -al', answer: ({ machine }) => void (machine.saved = new Map(machine.files)) },
  { name: 'upgrade-start-old-services', has: 'grep containerd | while' },
  { name: 'upgrade-start-external-etcd', has: '-p MainPID' },
  { name: 'upgrade-drop-saved', has: 'kubeadm-backup-*' },
  { name: 'upgrade-pin-etcd', has: /patch .*'configmap\/kubeadm-config'/, answer: storeConfigMap },
  {
    name: 'upgrade-read-objects',
    has: "'configmap/kubeadm-config'",
    reads: true,
    answer: rewrittenObjects,
  },
  { name: 'upgrade-put-objects-back', has: 'replace --validate=false' },
  { name: 'upgrade-await-add-ons', has: 'rollout status', reads: true },
  { name: 'upgrade-note-snapshot-time', has: 'taken-at.part' },
  {
    name: 'upgrade-etcd-minor',
    has: `: >'${NEW_MINOR}'`,
    answer: ({ machine }) => void machine.files.set(NEW_MINOR, ''),
  },
  { name: 'upgrade-stage-etcd', has: `mkdir -p '${STAGED}/usr/local/bin'); rm` },
  { name: 'read-time', has: /^date -u/, reads: true, answer: () => `${new Date().toISOString().slice(0, 19)}Z\n` },
]

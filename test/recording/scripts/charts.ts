import { words } from '../shell-text.js'
import type { Kind } from './kind.js'

/** Fits every kind of workload. */
const UP = {
  replicas: 1,
  updatedReplicas: 1,
  availableReplicas: 1,
  conditions: ['Ready', 'Complete'].map((type) => ({ type, status: 'True' })),
}

const RECORD = "'secret/sh.helm.release.v1"

export const CHARTS: Kind[] = [
  { name: 'list-revisions', has: "'owner=helm,name=", reads: true },
  { name: 'read-revision', has: new RegExp(` get .*${RECORD}`), reads: true },
  { name: 'drop-revision', has: new RegExp(` delete .*${RECORD}`) },
  { name: 'label-revision', has: new RegExp(` patch .*${RECORD}`) },
  { name: 'read-chart-namespace', has: / get +'namespaces\//, reads: true, answer: () => ({ status: {} }) },
  { name: 'replace-stuck-pod', has: / delete .*'pods\// },
  {
    name: 'read-workloads',
    has: 'get -f - --ignore-not-found -o json',
    reads: true,
    answer: ({ text }) => ({
      items: JSON.parse(words(text, /printf %s WORD/)[0]).items.map((item: object) => ({ ...item, status: UP })),
    }),
  },
  { name: 'list-workload-parts', has: 'get pods,replicasets,persistentvolumeclaims', reads: true },
  { name: 'read-workload-events', has: /\/events' 2>\/dev\/null$/, reads: true },
  { name: 'read-workload-log', has: /\/log\?container=.*' 2>\/dev\/null$/, reads: true },
]

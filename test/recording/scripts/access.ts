import { words } from '../shell-text.js'
import type { Arrival, Kind } from './kind.js'

interface Stored {
  kind: string
  metadata: { name: string; namespace?: string; labels?: Record<string, string> }
}

const ofKind = ({ cluster }: Arrival, kind: string) =>
  ([...cluster.objects.values()] as Stored[]).filter((object) => object.kind === kind)
const grantOf = (object: object) => (object as Stored).metadata?.labels?.['k8s-bootstrap/grant']

export const ACCESS: Kind[] = [
  {
    name: 'list-grants',
    has: 'k8s-bootstrap-access/serviceaccounts',
    reads: true,
    answer: (arrival) => ({ items: ofKind(arrival, 'ServiceAccount').filter(grantOf) }),
  },
  {
    name: 'list-namespaces',
    has: "--raw '/api/v1/namespaces'",
    reads: true,
    answer: (arrival) => ({
      items: [...['default', 'kube-system'].map((name) => ({ metadata: { name } })), ...ofKind(arrival, 'Namespace')],
    }),
  },
  {
    name: 'list-cluster-bindings',
    has: "/v1/clusterrolebindings'",
    reads: true,
    answer: (arrival) => ({ items: ofKind(arrival, 'ClusterRoleBinding') }),
  },
  {
    name: 'apply-grant',
    has: '"k8s-bootstrap/grant":',
    answer({ text, cluster }) {
      for (const object of JSON.parse(words(text, /printf %s WORD/)[0]).items as Stored[]) {
        cluster.objects.set([object.kind, object.metadata.namespace, object.metadata.name].join('/'), object)
      }
    },
  },
  {
    name: 'create-token',
    has: ' create token ',
    answer({ text }) {
      const expirationTimestamp = new Date(Date.now() + 1000 * parseInt(words(text, /--duration WORD/)[0]))
      return { status: { token: '<token>', expirationTimestamp } }
    },
  },
  {
    name: 'delete-grants',
    has: 'k8s-bootstrap/grant in',
    answer({ text, cluster }) {
      const ids = /grant in \((.*)\)/.exec(text)![1].split(',')
      for (const [key, object] of cluster.objects) if (ids.includes(grantOf(object)!)) cluster.objects.delete(key)
    },
  },
]

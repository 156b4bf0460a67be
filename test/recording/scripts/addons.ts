import { words } from '../shell-text.js'
import { checkOf } from './install.js'
import type { Arrival, Kind } from './kind.js'

const SERVICE = 'k8s-bootstrap-(?!api-failover|network\\.)[\\w-]+\\.service'
const ADDRESSES = 'k8s-bootstrap/addresses'

const stored =
  (kind: string) =>
  ({ cluster }: Arrival) => ({ items: [...cluster.objects.values()].filter((object) => object['kind'] === kind) })

const quotedPaths = (text: string) => [...text.matchAll(/'(\/(?:etc|usr)\/[^']*)'/g)].map(([, path]) => path)

function noteAddons({ text, cluster }: Arrival) {
  for (const [, name] of text.matchAll(/'node\/(.*?)'/g)) {
    const { annotations } = cluster.node(name)
    if (text.includes(':null')) delete annotations['k8s-bootstrap/addons']
    else annotations['k8s-bootstrap/addons'] = 'true'
  }
}

/** Apart from the records, as the model's `apply` would drop another writer's field. */
const VERIFIED = new WeakSet<object>()

function markVerified({ text, cluster }: Arrival) {
  const { verified } = JSON.parse(words(text, /printf %s WORD/)[0]).data
  VERIFIED[verified ? 'add' : 'delete'](cluster.objects.get(`ConfigMap/${/'configmap\/(.*?)'/.exec(text)![1]}`)!)
}

const SHARED: Kind[] = [
  { name: 'note-addons', has: /"k8s-bootstrap\/addons":.* patch /, answer: noteAddons },
  { name: 'mark-verified', has: /patch .*'configmap\/k8s-bootstrap-addon-/, answer: markVerified },
  {
    name: 'read-addon-records',
    has: /get .*'configmap\/k8s-bootstrap-addon-/,
    reads: true,
    answer: (arrival) => ({
      items: stored('ConfigMap')(arrival).items.map((one) =>
        VERIFIED.has(one) ? { ...one, data: { ...one.data, verified: 'true' } } : one,
      ),
    }),
  },
  {
    name: 'check-addon-service-gone',
    has: new RegExp(`^if \\[ ! -e .*${SERVICE}`),
    reads: true,
    answer: ({ text, machine }) => !quotedPaths(text).some((path) => machine.files.has(path)) && 'passed\n',
  },
  {
    name: 'find-addon-service',
    has: new RegExp(`^\\[ ! -e .*${SERVICE}' \\] \\|\\| echo`),
    reads: true,
    answer: ({ text, machine }) => machine.files.has(quotedPaths(text)[0]) && 'there\n',
  },
  {
    name: 'start-addon-service',
    has: new RegExp(`unit='${SERVICE}'`),
    answer({ text, machine, cluster }) {
      if (text.includes(ADDRESSES) && text.includes('annotate'))
        cluster.node(machine.mark.nodeName).annotations[ADDRESSES] = machine.address
    },
  },
  checkOf('addon-service', SERVICE),
  { name: 'stop-addon-service', has: new RegExp(`disable --now '${SERVICE}`) },
  {
    name: 'remove-addon-service',
    has: new RegExp(`${SERVICE}'; systemctl daemon-reload`),
    answer: ({ text, machine }) => quotedPaths(text.split('\n').at(-2)!).forEach((path) => machine.files.delete(path)),
  },
]

const LOAD_BALANCER: Kind[] = [
  { name: 'make-trial-service', has: /"k8s-bootstrap-trial".*--validate=false -f - >/s },
  {
    name: 'read-trial-service',
    has: /get .*'service\/k8s-bootstrap-trial'/,
    reads: true,
    answer: ({ machine }) => ({ status: { loadBalancer: { ingress: [{ ip: machine.address }] } } }),
  },
  { name: 'ask-trial-service', has: /^curl .*\/health'$/, reads: true },
  {
    name: 'try-guard',
    has: /"k8s-bootstrap-trial".*--dry-run=server/s,
    reads: true,
    answer: () => "ValidatingAdmissionPolicy 'k8s-bootstrap-load-balancer' denied request",
    wrap: ({ stdout }) => ({ code: stdout ? 1 : 0, stdout: '', stderr: stdout }),
  },
  { name: 'delete-trial-service', has: /delete .*'service\/k8s-bootstrap-trial'/ },
  { name: 'delete-guard', has: "'validatingadmissionpolicybinding/" },
  { name: 'ask-load-balancer', has: /^systemctl -q is-active k8s-bootstrap-load-balancer/, reads: true },
  { name: 'list-services', has: "'/api/v1/services'", reads: true, answer: stored('Service') },
  { name: 'list-ingresses', has: "/v1/ingresses'", reads: true, answer: stored('Ingress') },
  { name: 'list-routes', has: "/v1/httproutes'", reads: true, answer: stored('HTTPRoute') },
  { name: 'list-gateways', has: "/v1/gateways'", reads: true, answer: stored('Gateway') },
  {
    name: 'withdraw-addresses',
    has: /^env .*patch service .*--subresource status/s,
    answer: ({ text, cluster }) =>
      void delete cluster.objects.get(`Service/${words(text, /service WORD/)[0]}`)!['status'],
  },
]

export const ADDONS: Kind[] = [...SHARED, ...LOAD_BALANCER]

import { sh, type Script } from '../../remote/sh.js'
import { KUBECTL } from './kubectl.js'

const PATIENCE_S = 300

/** Repeats a test on the host. What it last left in `$seen` is shown if time runs out. */
export function waitUntil(what: string, test: Script): Script {
  return sh`
deadline=$(($(date +%s) + ${PATIENCE_S})) seen=
until ${test}; do
  [ "$(date +%s)" -lt $deadline ] || { echo ${`Waited ${PATIENCE_S / 60} minutes for ${what}.`} "$seen" >&2; exit 1; }
  sleep 1
done`
}

/** For a control plane's own API server to be ready, and to have been so for this many seconds. */
export function awaitApiServer(version: string, steadySeconds = 0): Script {
  return sh`
since=
is_steady() {
  if ! { seen=$(${KUBECTL} get --raw /readyz 2>&1) && seen=$(${KUBECTL} get --raw /version 2>&1) &&
    printf %s "$seen" | grep -q ${`"gitVersion": *"v${version}[-+"]`}; }; then
    since=
    return 1
  fi
  since=\${since:-$(date +%s)}
  [ $(($(date +%s) - since)) -ge ${steadySeconds} ]
}
${waitUntil(`an API server of ${version} to be ready`, sh`is_steady`)}`
}

/**
 * A kubelet of another version may replace the static pods just after it has reported. Until then the old ones answer,
 * and to go on to the next control plane would take two members of etcd down at once.
 */
export const STATIC_POD_SETTLING_S = 15

/**
 * For the kubelet that now runs to report its Node Ready. A Node says Ready for a while after its kubelet has stopped,
 * and one from a snapshot says what it said then, so the report must be newer than the process.
 */
export function awaitKubelet(node: string, version: string): Script {
  const ready = '.status.conditions[?(@.type=="Ready")]'
  const fields = `jsonpath={${ready}.status} {.status.nodeInfo.kubeletVersion} {${ready}.lastHeartbeatTime} {${ready}.message}`
  // A control plane that drops packets takes its share of Go's 30 s for dialling, before the next is tried.
  return sh`
has_reported() {
  seen=$(GODEBUG=netdns=go kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache \
    --request-timeout 40s get node ${node} -o ${fields} 2>&1) || return
  set -- $(printf '%s\n' "$seen" | tail -n 1 | cut -d ' ' -f 1-3)
  [ $# = 3 ] && [ "$1" = True ] && [ "\${2%%[-+]*}" = ${`v${version}`} ] && systemctl -q is-active kubelet || return
  started=$(TZ=UTC systemctl show -p ExecMainStartTimestamp --value kubelet)
  [ "$(date -d "$3" +%s)" -ge "$(date -d "$started" +%s)" ]
}
${waitUntil(`the kubelet ${version} to report ${node} Ready`, sh`has_reported`)}`
}

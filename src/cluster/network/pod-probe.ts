import { sh, type Script } from '../../remote/sh.js'
import { QUICK_START } from '../../host/go.js'
import { CNI_BIN_DIR, KUBELET_KUBECONFIG, MARK_FILE } from '../../host/paths.js'
import { CTR } from '../../host/ctr.js'
import { CNI_CONFIG } from './builtin-network.js'

export interface ProbeTargets {
  dns: string
  domain: string
  api?: string
}

/**
 * Asks the DNS Service, for a few seconds. Hosts need have no dig: getent does it, with a resolv.conf that exists in
 * its own mount namespace only. Most tries are short, as a query sent too early is never answered.
 */
export function askClusterDns(address: string, domain: string): Script {
  const ask = sh`
mount -n -t tmpfs tmpfs /etc
echo ${`nameserver ${address}`} >/etc/resolv.conf
for patience in 0.3 0.3 0.3 0.3 0.3 0.3 0.3 0.3 1; do
  ! timeout $patience getent -s dns ahostsv4 ${`kubernetes.default.svc.${domain}.`} || exit 0
  sleep 0.1
done
exit 1`
  return sh`unshare --mount --propagation private sh -ec ${ask.text}`
}

/* Each of these two sets `$pid` to a process that has a pod's network, for as long as the script runs. */

/** The plugin wires an empty namespace as it would a pod's, in a tenth of the time that a pod takes. */
const joinBuiltinNetwork = sh`
[ -e ${CNI_CONFIG} ] || lack 'the pod network to start'
unshare --net sleep 60 </dev/null >/dev/null 2>&1 3>&- &
pid=$!
plugin() {
  sed 's/"plugins":\[{//; s/,{"type":"portmap".*//' ${CNI_CONFIG} | CNI_COMMAND=$1 CNI_CONTAINERID=k8s-bootstrap-probe-$pid \
    CNI_NETNS=/proc/$pid/ns/net CNI_IFNAME=eth0 CNI_PATH=${CNI_BIN_DIR} ${`${CNI_BIN_DIR}/bridge`} 2>&1
}
trap 'plugin DEL >/dev/null || :; kill $pid' EXIT
while [ "$(readlink /proc/$pid/ns/net)" = "$(readlink /proc/self/ns/net)" ]; do sleep 0.01; done
said=$(plugin ADD) || { echo "$said" >&2; lack 'a pod to get an address'; }`

/** Other networks serve only pods that the cluster knows. A static one needs no rights in the API. */
const startProbePod = sh`
name=k8s-bootstrap-probe-$(od -An -N4 -tx4 /dev/urandom | tr -d ' ')
manifest=$(sed -n 's/^staticPodPath: *//p' /var/lib/kubelet/config.yaml)/k8s-bootstrap-probe.yaml
image=$(${CTR} images list --quiet | grep -m 1 '/pause:') || lack 'the pause image'
trap 'rm -f "$manifest"' EXIT
mkdir -p "\${manifest%/*}"
printf '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"%s","namespace":"kube-system"},"spec":{"terminationGracePeriodSeconds":0,"containers":[{"name":"%s","image":"%s"}]}}\n' \
  "$name" "$name" "$image" >"$manifest"
for _ in $(seq 90); do
  id=$(${CTR} containers list --quiet "labels.\"io.kubernetes.container.name\"==$name")
  pid=$(${CTR} tasks list | awk -v id="$id" '$1 == id && $3 == "RUNNING" { print $2 }')
  [ -z "$pid" ] || break
  sleep 0.5
done
[ -n "$pid" ] || lack 'a pod to start'`

/** Passes if a pod on this node reaches the cluster's DNS and its API. Otherwise it prints what there is to wait for. */
export function probeFromPod({ dns, domain, api }: ProbeTargets): Script {
  const askApi = sh`
said=$(nsenter -t "$pid" -n env ${QUICK_START} kubectl --kubeconfig ${KUBELET_KUBECONFIG} --server ${`https://${api}`} \
  --tls-server-name kubernetes --request-timeout 4s get --raw /version 2>&1) || { echo "$said" >&2; lack 'a pod to reach the API'; }`
  const byMark = sh`if grep -q '"network": *"builtin"' ${MARK_FILE}; then ${joinBuiltinNetwork}; else ${startProbePod}; fi`
  return sh`(
lack() { echo "$1"; exit 1; }
trap 'exit 1' TERM HUP
${byMark}
nsenter -t "$pid" -n ${askClusterDns(dns, domain)} >/dev/null || lack 'the cluster DNS to answer a pod'
${api ? askApi : []}
)`
}

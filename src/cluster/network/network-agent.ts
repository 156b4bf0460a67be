import type { KubernetesSettings } from '../../inventory/model.js'
import { sh, type Script } from '../../remote/sh.js'
import { JOINED_FILE, KUBELET_KUBECONFIG } from '../../host/paths.js'
import { serviceAddresses } from './service-addresses.js'
import {
  BRIDGE_DEVICE,
  CNI_CONFIG,
  CNI_TEMPLATE,
  NETWORK_RUN_DIR,
  TUNNEL_DEVICE,
  TUNNEL_PORT,
} from './builtin-network.js'
import { defineRules } from './network-rules.js'

const CHECK_SECONDS = 3

const NODE_EVENT =
  '{.type} {.object.metadata.name} {.object.spec.podCIDR} ' +
  '{.object.status.addresses[?(@.type=="InternalIP")].address}{"\\n"}'

const defineDevices = sh`
# shellcheck disable=SC2046,SC2183
mac_of() { printf '02:6b:%02x:%02x:%02x:%02x' $(echo "$1" | tr . ' '); }
set_tunnel() {
  [ -e "/sys/class/net/$tunnel" ] || ip link add "$tunnel" address "$(mac_of "$own_address")" mtu $mtu \
    type vxlan id 8472 local "$own_address" dstport ${TUNNEL_PORT} nolearning
  ip link set "$tunnel" up
  # With no default route, the host could not dial a Service for kube-proxy's rules to redirect.
  ip route get "$api" >/dev/null 2>&1 || ip route replace "$services" dev "$tunnel" src "$own_address"
}
reach() {
  mac=$(mac_of "$2")
  bridge fdb replace "$mac" dev "$tunnel" dst "$2" self permanent
  ip neighbour replace "\${1%/*}" lladdr "$mac" dev "$tunnel" nud permanent
  ip route replace "$1" via "\${1%/*}" dev "$tunnel" onlink
}
serve_pods() {
  ip address replace "\${1%/*}/32" dev "$tunnel"
  ! grep -qsF "\"$1\"" "$config" || return 0
  mkdir -p "\${config%/*}"
  printf ${`${CNI_TEMPLATE}\\n`} "$mtu" "$1" >"$config.part"
  mv "$config.part" "$config"
}
# The CNI plugin makes the bridge, but only for a new pod. Its results tell the ports, and the MAC that pods know.
set_bridge() {
  cat /var/lib/cni/results/k8s-bootstrap-* 2>/dev/null |
    grep -oE '"mac":"[0-9a-f:]*",("mtu":[0-9]*,)?"name":"(cni0|veth[0-9a-f]*)"' | sed 's/"mtu":[0-9]*,//' | cut -d '"' -f 4,8 | tr '"' ' ' |
    awk '$2 == "cni0" { mac = $1; next } { print mac, $2 }' | while read -r mac port; do
    [ -e "/sys/class/net/$port" ] && [ ! -e "/sys/class/net/$port/master" ] || continue
    [ -e "/sys/class/net/$bridge" ] || ip link add "$bridge" address "$mac" mtu $mtu type bridge
    ip link set "$port" master "$bridge" && bridge link set dev "$port" hairpin on
  done
  [ -e "/sys/class/net/$bridge" ] || return 0
  ip link set "$bridge" up
  first=\${1%/*}
  gateway=\${first%.*}.$((\${first##*.} + 1))
  ip -o -4 address show dev "$bridge" | grep -qF " $gateway/" || ip address add "$gateway/\${1#*/}" broadcast + dev "$bridge"
  ip route replace "$1" dev "$bridge" proto kernel scope link src "$gateway"
}`

/**
 * kube-proxy writes its rules anew only if their chains are gone too, and a mere flush leaves those. Its pod is
 * replaced, as the kubelet would back off from a container that is killed often.
 */
const defineProxyWatch = sh`
proxy_rest=0 proxy_lacks=''
watch_proxy() {
  if [ "$(printf '%s\n' "$1" | grep -cE -- '-j KUBE-(SERVICES|POSTROUTING) #nat$')" -ge 3 ]; then
    proxy_lacks='' proxy_rest=0; [ -e "$run/proxy" ] || : >"$run/proxy"
  elif [ $proxy_rest != 0 ]; then proxy_rest=$((proxy_rest - 1))
  elif [ ! -e "$run/proxy" ] && ! iptables -w -t nat -S KUBE-POSTROUTING >/dev/null 2>&1; then :
  elif [ -z "$proxy_lacks" ]; then proxy_lacks=yes
  else
    echo "kube-proxy's rules are gone, so it is restarted."
    kubectl --kubeconfig ${KUBELET_KUBECONFIG} --cache-dir /run/k8s-bootstrap.cache --request-timeout 5s --namespace kube-system \
      delete pods --selector k8s-app=kube-proxy --field-selector "spec.nodeName=$self" --grace-period 1 --wait=false </dev/null
    rm -f "$run/proxy"
    proxy_lacks='' proxy_rest=20
  fi
}`

/**
 * The service that runs on every node. Pods hang on a bridge, and each other node's pod range is routed through one
 * VXLAN device. A node's tunnel MAC follows from its address, so the Node list is all that nodes need to share.
 * Every few seconds it looks at its devices and rules, and sets them again if anything has changed.
 */
export function networkAgent(
  node: { name: string; address: string },
  { podCidr, serviceCidr }: KubernetesSettings,
): Script {
  return sh`
self=${node.name} own_address=${node.address} pods=${podCidr} services=${serviceCidr} api=${serviceAddresses(serviceCidr).api}
tunnel=${TUNNEL_DEVICE} bridge=${BRIDGE_DEVICE} config=${CNI_CONFIG} run=${NETWORK_RUN_DIR}
set -u

# After a boot, too, pods must wait for the rules.
[ -e "/sys/class/net/$tunnel" ] || rm -f "$config"
# A join restarts this service, so it need not look often.
until [ -e ${JOINED_FILE} ]; do sleep 5; done

card=$(ip -o -4 address show to "$own_address/32" | awk '{ print $2; exit }')
[ -n "$card" ] || { echo "No interface has $own_address." >&2; exit 1; }
mtu=$(($(cat "/sys/class/net/$card/mtu") - 50))
mkdir -p "$run/nodes"
${defineDevices}
${defineRules}
${defineProxyWatch}

look() {
  look_at_rules
  printf '%s\n' "link show dev $tunnel" "address show dev $tunnel" "address show dev $bridge" "link show type veth" \
    "route show root $pods" "route show default" "route show $services" "neighbour show dev $tunnel nud permanent" |
    ip -4 -o -force -batch -
  bridge fdb show dev "$tunnel"
  cat /proc/sys/net/ipv4/ip_forward /proc/sys/net/bridge/bridge-nf-call-iptables "$config" "$run"/nodes/*
} 2>/dev/null
repair() {
  for key in ipv4/ip_forward bridge/bridge-nf-call-iptables; do grep -qs 1 /proc/sys/net/$key || echo 1 >/proc/sys/net/$key; done
  set_tunnel
  set_rules
  for file in "$run"/nodes/*; do
    read -r range address 2>/dev/null <"$file" || continue
    if [ "\${file##*/}" = "$self" ]; then serve_pods "$range"; set_bridge "$range"; else reach "$range" "$address"; fi
  done
}

set_tunnel && set_rules || exit 1
settled=''
{
  while sleep ${CHECK_SECONDS}; do echo CHECK; done &
  while :; do
    kubectl --kubeconfig ${KUBELET_KUBECONFIG} --cache-dir /run/k8s-bootstrap.cache --request-timeout 10m \
      get nodes --watch --output-watch-events -o ${`jsonpath=${NODE_EVENT}`} | while read -r line; do echo "$line"; done
    sleep 1
  done
} | while read -r event name range address _; do
  if [ "$event" = CHECK ]; then
    now=$(look)
    watch_proxy "$now"
    [ "$now" != "$settled" ] || continue
    repair </dev/null
    # Only what a repair leaves as it found it is known to be right.
    if [ "$now" = "$(look)" ]; then settled=$now; else settled=''; fi
    continue
  fi
  # A new Node lacks one or the other at first.
  case $range/$address in *.*/*/*.*) ;; *) continue ;; esac
  file=$run/nodes/$name known=''
  [ ! -e "$file" ] || read -r known <"$file"
  if [ "$event" = DELETED ]; then
    rm -f "$file"
    [ "$name" = "$self" ] || ip route del "$range" dev "$tunnel"
  # Most events are of a Node's status, and change no route.
  elif [ "$known" != "$range $address" ] || [ ! -e "$config" ]; then
    # A Node that went while nobody watched may have had this range.
    grep -ls "^$range " "$run"/nodes/* | xargs -r rm -f
    echo "$range $address" >"$file"
    if [ "$name" = "$self" ]; then serve_pods "$range"; else admit_peer "$address"; reach "$range" "$address"; fi
  fi
done`
}

import { sh } from '../../remote/sh.js'
import { BRIDGE_DEVICE, CNI_CONFIG, NETWORK_UNIT, TUNNEL_DEVICE } from './builtin-network.js'

/** Turns iptables-save's output into commands that delete the cluster's rules and chains, and no others. */
const DELETE_RULES = String.raw`
/^\*/ { print; chains = "" }
/^:(KUBE|CNI|FLANNEL|cali)-/ { print "-F", substr($1, 2); chains = chains "-X " substr($1, 2) "\n" }
/^-A / && $2 !~ /^(KUBE|CNI|FLANNEL|cali)-/ && / -[jg] (KUBE|CNI|FLANNEL|cali)-| --comment "?(k8s-bootstrap|cali:)/ { sub(/^-A/, "-D"); print }
/^COMMIT/ { print chains "COMMIT" }`

/** Runs once the host no longer counts as joined, before its pods are ended. */
export const pauseNetwork = sh`systemctl try-restart ${NETWORK_UNIT} 2>/dev/null || :`

/** Takes the pod network and kube-proxy's rules off a host whose pods have ended. The node's mark is still there. */
export const resetNetwork = sh`
for dir in /var/lib/cni /run/cni /run/flannel /var/lib/calico; do
  [ ! -d $dir ] || { find $dir/ -xdev -mindepth 1 ! -name lost+found -delete; rmdir $dir 2>/dev/null || :; }
done
rm -f ${CNI_CONFIG} /etc/cni/net.d/10-flannel.conflist /etc/cni/net.d/10-calico.conflist /etc/cni/net.d/calico-kubeconfig
# A pod that was ended by force leaves its namespace, and its port on the bridge.
ip -o link show master ${BRIDGE_DEVICE} 2>/dev/null | while read -r _ port details; do
  ip link delete "\${port%%[@:]*}" || :
  case $details in *' link-netns cni-'*) ip netns delete "\${details##* }" || : ;; esac
done
for device in ${[TUNNEL_DEVICE, BRIDGE_DEVICE, 'flannel.1', 'vxlan.calico']}; do [ ! -e "/sys/class/net/$device" ] || ip link delete "$device"; done
for tool in iptables ip6tables; do
  rules=$($tool-save 2>/dev/null | awk ${DELETE_RULES})
  [ -z "$rules" ] || printf '%s\n' "$rules" | $tool-restore --noflush
done`

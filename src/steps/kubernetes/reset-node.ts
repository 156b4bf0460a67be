import { sh } from '../../remote/sh.js'
import { CONTAINERD_SOCKET, JOINED_FILE, NODE_DIR } from '../host/paths.js'
import { syncApiName } from './api-name.js'
import { BRIDGE_DEVICE, CNI_CONFIG, NETWORK_UNIT, TUNNEL_DEVICE } from './builtin-network.js'
import { CTR } from './ctr.js'

/** Turns iptables-save's output into commands that delete the cluster's rules and chains, and no others. */
const DELETE_RULES = String.raw`
/^\*/ { print; chains = "" }
/^:(KUBE|CNI|FLANNEL|cali)-/ { print "-F", substr($1, 2); chains = chains "-X " substr($1, 2) "\n" }
/^-A / && $2 !~ /^(KUBE|CNI|FLANNEL|cali)-/ && / -[jg] (KUBE|CNI|FLANNEL|cali)-| --comment "?(k8s-bootstrap|cali:)/ { sub(/^-A/, "-D"); print }
/^COMMIT/ { print chains "COMMIT" }`

/**
 * Makes a node a plain host again, from any state in between, and leaves the programs installed.
 * It needs no API server. Only for hosts that bear our mark.
 */
export const resetNode = sh`
rm -f ${JOINED_FILE}
systemctl stop kubelet 2>/dev/null || :
systemctl try-restart ${NETWORK_UNIT} 2>/dev/null || :
# All at once, where kubeadm would stop the pods one by one.
systemctl kill -s KILL kubepods.slice 2>/dev/null || :
if command -v kubeadm >/dev/null; then
  systemctl start containerd 2>/dev/null || :
  # With no kubeconfig, kubeadm does not wait for a cluster that may be gone.
  timeout 120 kubeadm reset --force --kubeconfig /nonexistent --cri-socket ${`unix://${CONTAINERD_SOCKET}`} >&2 || :
fi
# kubeadm leaves a pod that it has trouble with, and a shim would outlive containerd itself.
for container in $(${CTR} containers list --quiet 2>/dev/null); do
  ${CTR} tasks delete --force "$container" >/dev/null 2>&1 || :
  ${CTR} containers delete "$container" >/dev/null 2>&1 || :
done
# shellcheck disable=SC2013
for process in $(grep -lsazx 'k8s\.io' /proc/[0-9]*/cmdline | cut -d / -f 3); do
  ! grep -qs '^containerd-shim' "/proc/$process/comm" || kill -s KILL "$process" 2>/dev/null || :
done
systemctl stop kubepods.slice 2>/dev/null || :

# The second kind is the shared memory of a pod that had to be ended by force.
mounts() { awk '$2 ~ "^/var/lib/kubelet/|^/run/containerd/io.containerd.grpc.v1.cri/sandboxes/" { print $2 }' /proc/mounts | sort -r; }
mounts | while read -r path; do umount "$path" || :; done
# Deleting through a mount would reach a pod's volume.
[ -z "$(mounts)" ] || { echo "These are still mounted: $(mounts)" >&2; exit 1; }
for dir in /etc/kubernetes /var/lib/etcd /var/lib/kubelet /var/lib/cni /run/cni /run/flannel /var/lib/calico /var/log/pods /var/log/containers; do
  [ ! -d $dir ] || { find $dir/ -xdev -mindepth 1 ! -name lost+found -delete; rmdir $dir 2>/dev/null || :; }
done
rm -rf ${NODE_DIR} ${CNI_CONFIG} /run/k8s-bootstrap.cache
rm -f /etc/cni/net.d/10-flannel.conflist /etc/cni/net.d/10-calico.conflist /etc/cni/net.d/calico-kubeconfig
(cd /opt && rmdir -p libexec/kubernetes/kubelet-plugins/volume/exec) 2>/dev/null || :
${syncApiName}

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

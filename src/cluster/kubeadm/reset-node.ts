import { sh } from '../../remote/sh.js'
import { CONTAINERD_SOCKET, JOINED_FILE, NODE_DIR } from '../../host/paths.js'
import { defineRemoveTree } from '../../host/remove-tree.js'
import { pauseNetwork, resetNetwork } from '../network/reset-network.js'
import { syncApiName } from '../../host/api-name.js'
import { CTR } from '../../host/ctr.js'
import { removeNodeFiles } from '../../host/kubeadm-files.js'

/**
 * kubeadm is the host's only client of the CRI, which takes pods down with their network. It also empties folders
 * whatever they hold, so it is shown empty ones. With no kubeconfig, it does not wait for a cluster that may be gone.
 */
const removePods = sh`
for dir in /var/lib /etc/kubernetes /run/kubernetes; do [ ! -d $dir ] || mount -n -t tmpfs tmpfs $dir; done
exec timeout 120 kubeadm reset --force --kubeconfig /nonexistent --cri-socket ${`unix://${CONTAINERD_SOCKET}`}`

/** kubeadm leaves a pod that it has trouble with, and a shim would outlive containerd itself. */
const removeStuckPods = sh`
for container in $(${CTR} containers list --quiet 'labels."io.cri-containerd.kind"' 2>/dev/null); do
  ${CTR} tasks delete --force "$container" >/dev/null 2>&1 || :
  ${CTR} containers delete "$container" >/dev/null 2>&1 || :
done
if others=$(${CTR} containers list --quiet 2>/dev/null); then
  # shellcheck disable=SC2013
  for process in $(grep -lsazx 'k8s\.io' /proc/[0-9]*/cmdline | cut -d / -f 3); do
    grep -qs '^containerd-shim' "/proc/$process/comm" || continue
    grep -qsazxF ${CONTAINERD_SOCKET} "/proc/$process/cmdline" || continue
    [ -n "$others" ] && grep -qsazxF "$others" "/proc/$process/cmdline" || kill -s KILL "$process" 2>/dev/null || :
  done
fi`

/** The last folder holds the shared memory of a pod that had to be ended by force. Needs `mounts_in`. */
const unmountPods = sh`
pod_mounts() {
  for dir in /var/lib/kubelet/pods /var/lib/kubelet/plugins/kubernetes.io /run/containerd/io.containerd.grpc.v1.cri/sandboxes; do
    [ ! -d $dir ] || mounts_in "$(readlink -f $dir)" | grep -vxF "$(readlink -f $dir)" || :
  done
}
decoded() { sed 's/\\\([0-7]\{3\}\)/\\0\1/g' | while read -r path; do printf '%b\n' "$path"; done; }
# Otherwise what is mounted below a volume would be unmounted at its source too.
pod_mounts | decoded | while IFS= read -r path; do mount --make-rprivate "$path" || :; done
pod_mounts | sort -r | decoded | while IFS= read -r path; do umount "$path" || :; done
[ -z "$(pod_mounts)" ] || { echo "These are still mounted: $(pod_mounts)" >&2; exit 1; }`

/**
 * Makes a node a plain host again, from any state in between, and leaves the binaries installed.
 * It needs no API server. Only for hosts that bear our mark, which tells what is ours.
 */
export const resetNode = sh`
${defineRemoveTree}
rm -f ${JOINED_FILE}
systemctl stop kubelet 2>/dev/null || :
${pauseNetwork}
# All at once, where kubeadm would stop the pods one by one.
systemctl kill -s KILL kubepods.slice 2>/dev/null || :
if command -v kubeadm >/dev/null; then
  systemctl start containerd 2>/dev/null || :
  unshare --mount --propagation private sh -ec ${removePods.text} >&2 || :
fi
${removeStuckPods}
systemctl stop kubepods.slice 2>/dev/null || :
${unmountPods}
${removeNodeFiles}
(cd /opt && rmdir -p libexec/kubernetes/kubelet-plugins/volume/exec) 2>/dev/null || :
${resetNetwork}
remove_tree ${NODE_DIR} /run/k8s-bootstrap.cache
${syncApiName}`

export const resetNodeIfAny = sh`if [ -d ${NODE_DIR} ]; then
${resetNode}
fi`

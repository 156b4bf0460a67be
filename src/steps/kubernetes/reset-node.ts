import { sh } from '../../remote/sh.js'
import { CONTAINERD_SOCKET, JOINED_FILE, NODE_DIR } from '../host/paths.js'
import { syncApiName } from './api-name.js'
import { CTR } from './ctr.js'
import { pauseNetwork, resetNetwork } from './reset-network.js'

/**
 * Makes a node a plain host again, from any state in between, and leaves the programs installed.
 * It needs no API server. Only for hosts that bear our mark.
 */
export const resetNode = sh`
rm -f ${JOINED_FILE}
systemctl stop kubelet 2>/dev/null || :
${pauseNetwork}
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
for dir in /etc/kubernetes /var/lib/etcd /var/lib/kubelet /var/log/pods /var/log/containers; do
  [ ! -d $dir ] || { find $dir/ -xdev -mindepth 1 ! -name lost+found -delete; rmdir $dir 2>/dev/null || :; }
done
rm -rf ${NODE_DIR} /run/k8s-bootstrap.cache
(cd /opt && rmdir -p libexec/kubernetes/kubelet-plugins/volume/exec) 2>/dev/null || :
${syncApiName}

${resetNetwork}`

export const resetNodeIfAny = sh`if [ -d ${NODE_DIR} ]; then
${resetNode}
fi`

# Stops the kubelet, removes its pods and unmounts their volumes. Fails if a volume stays mounted.
# Needs JOINED_FILE, NETWORK_UNIT, CONTAINERD_SOCKET, k8s_ctr and mounts_in.
rm -f "$JOINED_FILE"
systemctl stop kubelet 2>/dev/null || :
# The host no longer counts as joined, so the restarted network service waits and repairs nothing.
systemctl try-restart "$NETWORK_UNIT" 2>/dev/null || :
# All at once, where kubeadm would stop the pods one by one.
systemctl kill -s KILL kubepods.slice 2>/dev/null || :
if command -v kubeadm >/dev/null; then
  systemctl start containerd 2>/dev/null || :
  # kubeadm is the host's only client of the CRI, which takes pods down with their network. It also empties folders
  # whatever they hold, so it is shown empty ones. With no kubeconfig, it does not wait for a cluster that may be gone.
  # shellcheck disable=SC2016
  unshare --mount --propagation private sh -ec '
    for dir in /var/lib /etc/kubernetes /run/kubernetes; do [ ! -d $dir ] || mount -n -t tmpfs tmpfs $dir; done
    exec timeout 120 kubeadm reset --force --kubeconfig /nonexistent --cri-socket "unix://$1"' sh "$CONTAINERD_SOCKET" >&2 || :
fi
# kubeadm leaves a pod that it has trouble with, and a shim would outlive containerd itself.
for container in $(k8s_ctr containers list --quiet 'labels."io.cri-containerd.kind"' 2>/dev/null); do
  k8s_ctr tasks delete --force "$container" >/dev/null 2>&1 || :
  k8s_ctr containers delete "$container" >/dev/null 2>&1 || :
done
if others=$(k8s_ctr containers list --quiet 2>/dev/null); then
  # shellcheck disable=SC2013
  for process in $(grep -lsazx 'k8s\.io' /proc/[0-9]*/cmdline | cut -d / -f 3); do
    grep -qs '^containerd-shim' "/proc/$process/comm" || continue
    grep -qsazxF "$CONTAINERD_SOCKET" "/proc/$process/cmdline" || continue
    [ -n "$others" ] && grep -qsazxF "$others" "/proc/$process/cmdline" || kill -s KILL "$process" 2>/dev/null || :
  done
fi
systemctl stop kubepods.slice 2>/dev/null || :
# The last folder holds the shared memory of a pod that had to be ended by force.
pod_mounts() {
  for dir in /var/lib/kubelet/pods /var/lib/kubelet/plugins/kubernetes.io /run/containerd/io.containerd.grpc.v1.cri/sandboxes; do
    [ ! -d $dir ] || mounts_in "$(readlink -f $dir)" | grep -vxF "$(readlink -f $dir)" || :
  done
}
decoded() { sed 's/\\\([0-7]\{3\}\)/\\0\1/g' | while read -r path; do printf '%b\n' "$path"; done; }
# Otherwise what is mounted below a volume would be unmounted at its source too.
pod_mounts | decoded | while IFS= read -r path; do mount --make-rprivate "$path" || :; done
pod_mounts | sort -r | decoded | while IFS= read -r path; do umount "$path" || :; done
[ -z "$(pod_mounts)" ] || { echo "These are still mounted: $(pod_mounts)" >&2; exit 1; }

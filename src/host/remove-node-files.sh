# Removes what kubeadm and the kubelet wrote, by name, and the folders that are then empty.
# Needs BEFORE_DIR, ETCD_DIR, the list KUBELET_STATE, $own_files, $has_etcd, remove_tree and mounts_in.
# shellcheck disable=SC2154
before=$BEFORE_DIR
for path in $own_files; do
  remove_tree "$path" "$path.part"
  [ ! -e "$before$path" ] && [ ! -L "$before$path" ] || [ -e "$path" ] || cp -a "$before$path" "$path"
done
if [ -n "$has_etcd" ] && [ ! -e "$before/foreign-etcd" ]; then
  remove_tree "$ETCD_DIR/member" "$ETCD_DIR/.k8s-bootstrap.new" "$ETCD_DIR/.k8s-bootstrap.old"
  rmdir "$ETCD_DIR" 2>/dev/null || :
fi
# shellcheck disable=SC2086
remove_tree /etc/kubernetes/tmp/kubeadm-* $KUBELET_STATE \
  /var/lib/kubelet/pki/kubelet.crt /var/lib/kubelet/pki/kubelet.key /var/lib/kubelet/pki/kubelet-client* /var/lib/kubelet/pki/kubelet-server*
for pod in /var/lib/kubelet/pods/* /var/log/pods/*_*_*; do
  case ${pod##*[/_]} in *[!0-9a-f-]*) ;; ????????????????????????????????*) remove_tree "$pod" ;; esac
done
for dir in device-plugins plugins plugins_registry pod-resources; do
  [ ! -d /var/lib/kubelet/$dir ] || [ -n "$(mounts_in /var/lib/kubelet/$dir)" ] ||
    find /var/lib/kubelet/$dir -depth '(' -type s -o -type d -empty ')' -delete
done
[ ! -d /var/log/containers ] || find /var/log/containers/ -maxdepth 1 -lname '/var/log/pods/*' -delete
rmdir /etc/kubernetes/tmp /etc/kubernetes/manifests /etc/kubernetes/pki/etcd /etc/kubernetes/pki /etc/kubernetes/ \
  /var/lib/kubelet/pods /var/lib/kubelet/pki /var/lib/kubelet/checkpoints /var/lib/kubelet /var/log/pods /var/log/containers 2>/dev/null || :

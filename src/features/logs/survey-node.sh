# Lists the pods' log files, and prints what the node holds that those may quote, to be hidden in them.
# Needs `section`.
section logs find "$POD_LOGS_DIR" -mindepth 3 -maxdepth 3 -type f -name '*.log*' -printf '%s %T@ %P\n'

{
  find "$KUBELET_DIR"/pods/*/volumes/kubernetes.io~secret "$KUBELET_DIR"/pods/*/volumes/kubernetes.io~projected \
    "$KUBELET_DIR/config.json" -name 'kube-api-access-*' -prune -o -type f -size -257k -print || :
} | while IFS= read -r file; do section "file ${file##*/}" cat "$file"; done

# A container that runs has its settings in a file. Only containerd knows those of one that has ended.
bundles=/run/containerd/io.containerd.runtime.v2.task/k8s.io
for file in "$bundles"/*/config.json; do [ ! -f "$file" ] || section spec cat "$file"; done
if ids=$(eval "timeout 5 $CTR containers list --quiet"); then
  for id in $ids; do [ -f "$bundles/$id/config.json" ] || section spec eval "timeout 5 $CTR containers info --spec $id"; done
  section containerd :
fi

# The service on every control plane. It writes the nodes' addresses into the status of each Service of type
# LoadBalancer, and kube-proxy does the rest. Needs kube, assign and STATE_TEMPLATE. It runs without `set -e`.
set -u
state=''
reconcile() {
  state=$(kube get nodes,services,endpointslices,validatingadmissionpolicybindings --all-namespaces -o "go-template=$STATE_TEMPLATE") || return
  printf '%s\n' "$state" | assign | {
    failed=0
    while IFS='|' read -r namespace name patch event; do
      # The patch names the version that it was made for, so it fails if the Service's ports have been edited since.
      kube patch service "$name" --namespace "$namespace" --subresource status --patch "$patch" </dev/null || { failed=1; continue; }
      [ -z "$event" ] || echo "$event" | kube create --namespace "$namespace" --validate=false -f - >/dev/null
    done
    exit $failed
  }
}
follow() {
  while :; do
    kube get "$@" --all-namespaces --watch --request-timeout 10m -o name 2>/dev/null
    sleep 2
  done
}
{
  follow nodes &
  follow services &
  follow endpointslices &
  follow validatingadmissionpolicybindings &
  while echo tick; do sleep 30; done
} | while events=$(dd bs=64k count=1 status=none) && [ -n "$events" ]; do
  # One read takes all events so far. Those of endpoints matter only where externalTrafficPolicy is Local.
  case $state in *'|Local|'*) ;; *) printf '%s\n' "$events" | grep -qv '^endpointslice' || continue ;; esac
  reconcile || { sleep 1; reconcile; }
  sleep 0.2
done

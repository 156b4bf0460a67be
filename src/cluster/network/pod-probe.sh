# Passes if a pod on this node reaches the cluster's DNS, and its API unless API_ADDRESS is empty. Otherwise it prints
# what there is to wait for. It sets traps and exits, so it runs in a subshell.
# Needs API_ADDRESS, QUICK_START, CNI_CONFIG, PROBE_PORT, the paths of paths.ts, firewall-tools.sh, k8s_ctr and `ask_dns PID`.
not_ready() { echo "$1"; exit 1; }
trap 'exit 1' TERM HUP
# Each branch sets $pid to a process that has a pod's network, for as long as the script runs.
if grep -q '"network": *"builtin"' "$MARK_FILE"; then
  # The plugin wires an empty namespace as it would a pod's, in a tenth of the time that a pod takes.
  # Waiting here costs a busy control plane less than being asked again.
  for _ in 1 2 3 4 5 6 7 8 9 10; do [ -e "$CNI_CONFIG" ] || sleep 0.3; done
  [ -e "$CNI_CONFIG" ] || not_ready 'the pod network to start'
  unshare --net sleep 60 </dev/null >/dev/null 2>&1 3>&- &
  pid=$!
  plugin() {
    sed 's/"plugins":\[{//; s/,{"type":"portmap".*//' "$CNI_CONFIG" | CNI_COMMAND=$1 CNI_CONTAINERID=k8s-bootstrap-probe-$pid \
      CNI_NETNS=/proc/$pid/ns/net CNI_IFNAME=eth0 CNI_PATH="$CNI_BIN_DIR" "$CNI_BIN_DIR/bridge" 2>&1
  }
  trap 'plugin DEL >/dev/null || :; kill $pid' EXIT
  while [ "$(readlink /proc/$pid/ns/net)" = "$(readlink /proc/self/ns/net)" ]; do sleep 0.01; done
  output=$(plugin ADD) || { echo "$output" >&2; not_ready 'a pod to get an address'; }
  # The policy enforcer cuts off an address that is no pod's, unless its port has this name.
  if is_policy_enforced; then
    port=$(echo "$output" | grep -oE 'veth[0-9a-f]+')
    ip link set "$port" down && ip link set "$port" name "$PROBE_PORT$pid" up
  fi
else
  # Other networks serve only pods that the cluster knows. A static one needs no rights in the API.
  name=k8s-bootstrap-probe-$(od -An -N4 -tx4 /dev/urandom | tr -d ' ')
  manifest=$(sed -n 's/^staticPodPath: *//p' /var/lib/kubelet/config.yaml)/k8s-bootstrap-probe.yaml
  image=$(k8s_ctr images list --quiet | grep -m 1 '/pause:') || not_ready 'the pause image'
  trap 'rm -f "$manifest"' EXIT
  mkdir -p "${manifest%/*}"
  printf '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"%s","namespace":"kube-system"},"spec":{"terminationGracePeriodSeconds":0,"containers":[{"name":"%s","image":"%s"}]}}\n' \
    "$name" "$name" "$image" >"$manifest"
  for _ in $(seq 90); do
    id=$(k8s_ctr containers list --quiet "labels.\"io.kubernetes.container.name\"==$name")
    pid=$(k8s_ctr tasks list | awk -v id="$id" '$1 == id && $3 == "RUNNING" { print $2 }')
    [ -z "$pid" ] || break
    sleep 0.5
  done
  [ -n "$pid" ] || not_ready 'a pod to start'
  # The policy enforcer lets the pod through only once the API has its address.
  ! is_policy_enforced || ask_dns "$pid" >/dev/null || ask_dns "$pid" >/dev/null || :
fi
ask_dns "$pid" >/dev/null || not_ready 'the cluster DNS to answer a pod'
[ -n "$API_ADDRESS" ] || exit 0
output=$(nsenter -t "$pid" -n env "$QUICK_START" kubectl --kubeconfig "$KUBELET_KUBECONFIG" --server "https://$API_ADDRESS" \
  --tls-server-name kubernetes --request-timeout 4s get --raw /version 2>&1) || { echo "$output" >&2; not_ready 'a pod to reach the API'; }

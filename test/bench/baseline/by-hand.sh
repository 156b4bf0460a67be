#!/bin/bash
# Usage: by-hand.sh CONTROL_PLANE WORKER..., in the folder of files that test/bench/baselines.ts writes.
# kubeadm's own guide, typed on all hosts at once.
set -euo pipefail
on() { ssh -F ssh_config "root@$1" "${@:2}"; }
each() {
  local work=$1 host jobs=()
  for host in "${@:2}"; do "$work" "$host" & jobs+=($!); done
  for job in "${jobs[@]}"; do wait "$job"; done
}

prepare() {
  cat versions install-programs.sh | on "$1" sh
  tar -c -C "files/$1" . | on "$1" 'tar -x -C / --no-overwrite-dir &&
    sysctl -qw net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1 &&
    systemctl -q enable kubelet && systemctl -q enable --now containerd pod-network'
}
join() { on "$1" "$join_command --ignore-preflight-errors SystemVerification && sh /root/joined.sh"; }
await_dns() { until on "$1" sh /root/ask-dns.sh; do :; done; }

each prepare "$@"
on "$1" 'kubeadm init --config /root/kubeadm.yaml && sh /root/joined.sh'
kubectl='kubectl --kubeconfig /etc/kubernetes/admin.conf'
on "$1" "$kubectl apply -f /root/node-reader.json"
join_command=$(on "$1" kubeadm token create --print-join-command)
each join "${@:2}"
on "$1" "$kubectl wait --for condition=Ready --timeout 5m node --all && $kubectl get serviceaccount default"
each await_dns "$@"

#!/bin/sh
# Pulls the images of KUBERNETES, after install-programs.sh. Set ETCD too if the spec has `versions.etcd`.
set -eu
: "${KUBERNETES:?}"
containerd >/dev/null 2>&1 &
daemon=$!
trap 'kill "$daemon"; wait' EXIT
timeout 60 sh -c 'until ctr version; do sleep 1; done' >/dev/null 2>&1

images=$(kubeadm config images list --kubernetes-version "$KUBERNETES")
for image in $images; do
  case $image in */etcd:*) image=${image%:*}:${ETCD:-${image##*:}} ;; esac
  ctr --namespace k8s.io images pull "$image" >/dev/null
done

#!/bin/sh
# Installs a node's programs where k8s-bootstrap looks for them. Run as root, with exact versions in the environment.
set -eu
: "${KUBERNETES:?}" "${CONTAINERD:?}" "${RUNC:?}" "${CNI_PLUGINS:?}"
case $(uname -m) in aarch64) arch=arm64 ;; *) arch=amd64 ;; esac
work=$(mktemp -d -p /var/tmp)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Usage: download URL CHECKSUM_URL
download() {
  curl -fsSL -O "$1" -o sums "$2"
  grep -q "^$(sha256sum "${1##*/}" | cut -d ' ' -f 1)" sums || { echo "Checksum mismatch for $1" >&2; exit 1; }
}

url=https://github.com/containerd/containerd/releases/download/v$CONTAINERD/containerd-static-$CONTAINERD-linux-$arch.tar.gz
download "$url" "$url.sha256sum"
tar -xzf "${url##*/}" -C /usr/local

url=https://github.com/opencontainers/runc/releases/download/v$RUNC
download "$url/runc.$arch" "$url/runc.sha256sum"
install "runc.$arch" /usr/local/bin/runc

url=https://github.com/containernetworking/plugins/releases/download/v$CNI_PLUGINS/cni-plugins-linux-$arch-v$CNI_PLUGINS.tgz
download "$url" "$url.sha256"
mkdir -p /opt/cni/bin
tar -xzf "${url##*/}" -C /opt/cni/bin

for program in kubeadm kubelet kubectl; do
  url=https://dl.k8s.io/release/v$KUBERNETES/bin/linux/$arch/$program
  download "$url" "$url.sha256"
  install "$program" /usr/local/bin
done

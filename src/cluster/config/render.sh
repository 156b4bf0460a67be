# Has kubeadm write what a configuration gives this host under ROOT, each file by its full path. It changes nothing else.
# Needs ROOT, PATCHES_DIR, PKI_DIR, QUICK_START, the text KUBELET_PATCH and its path PATCH_FILE, and DOCUMENTS, whose
# patches are in ROOT too. Defines `phase`, `take`, `make_manifests` and `make_certificate`.
work=$ROOT/work manifests=/etc/kubernetes/manifests
rm -rf "$ROOT"
(umask 077; mkdir "$ROOT")
mkdir -p "$work" "$ROOT$PATCHES_DIR" "$ROOT$manifests" "$ROOT/var/lib/kubelet" "$ROOT$PKI_DIR/etcd"
[ ! -d "$PATCHES_DIR" ] || cp -aL "$PATCHES_DIR/." "$ROOT$PATCHES_DIR"
printf %s "$KUBELET_PATCH" >"$ROOT$PATCH_FILE"
config=$DOCUMENTS
ask_kubeadm() { printf %s "$config" | env "$QUICK_START" KUBEADM_INIT_DRYRUN_DIR="$work" kubeadm "$@" --config /dev/stdin; }
phase() { ask_kubeadm init phase "$@" --dry-run; }
# Some releases write into a folder of their own making.
take() { mv "$(find "$work" -name "${1##*/}" | head -n 1)" "$ROOT$1"; }
make_manifests() {
  phase control-plane all >/dev/null
  for name in apiserver controller-manager scheduler; do take "$manifests/kube-$name.yaml"; done
  [ -e $manifests/etcd.yaml ] || return 0
  phase etcd local >/dev/null
  take $manifests/etcd.yaml
  # etcd may be ahead of this kubeadm's default.
  tag=$(sed -n 's,^ *image: .*/etcd:,,p' $manifests/etcd.yaml)
  sed -i "s,^\( *image: .*/etcd:\).*,\1$tag," "$ROOT$manifests/etcd.yaml"
}
make_certificate() (
  for file in ca.crt ca.key etcd/ca.crt etcd/ca.key; do [ ! -e "$PKI_DIR/$file" ] || ln -sf "$PKI_DIR/$file" "$ROOT$PKI_DIR/$file"; done
  config=$(printf %s "$config" | sed "s,\"certificatesDir\":\"$PKI_DIR\",\"certificatesDir\":\"$ROOT$PKI_DIR\",")
  ask_kubeadm init phase certs "$1" >/dev/null
)

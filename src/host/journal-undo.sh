# Runs the journal's lines whose tag matches TAG_PATTERN, newest first. It goes on past one that fails, and then fails.
# Needs JOURNAL_HEADER, UPGRADED_STAMP, the paths of paths.ts, $journal, remove_tree and remove_external_etcd.
# shellcheck disable=SC2154
[ "$(head -n 1 "$journal")" = "$JOURNAL_HEADER" ] || { echo "$journal is from a later release: use that one." >&2; exit 1; }
# Not tac, which needs room for a temporary file.
due=$(sed -n "s/^\($TAG_PATTERN .*\) #end\$/\1/p" "$journal" | awk '{ all[NR] = $0 } END { for (n = NR; n; n--) print all[n] }')
release_dir() {
  case $1 in
    /var/lib/containerd)
      if [ "$runtime" = ours ]; then remove_tree "$1"/io.containerd.* "$1/tmpmounts"; fi ;;
    "$ETCD_PKI_DIR" | "$ETCD_DATA_DIR") remove_external_etcd ;;
    *) rmdir "$1/bin" "$1/lib" "$1/net.d" 2>/dev/null || : ;;
  esac
}
time_of() { stat -c %Y "$@" 2>/dev/null | sort -n | tail -n 1; }
last_write=$(time_of "$journal" "$(command -v kubelet || :)" "$UPGRADED_STAMP")
# `is_edited TAG FILE`: was it written after that change? With no stamp for the change, only files in /etc are judged.
is_edited() {
  case $2 in *k8s-bootstrap* | /etc/systemd/* | /etc/ssl/* | /var/*) return 1 ;; esac
  [ -f "$2" ] && ! cmp -s "$2" "$SAVED_DIR/$1$2" || return 1
  [ "$2" != /etc/hosts ] || grep -qv localhost "$2" || return 1
  if [ -e "$SAVED_DIR/$1.done" ]; then
    [ -n "$(find "$2" -newer "$SAVED_DIR/$1.done")" ] && { [ ! -e "$UPGRADED_STAMP" ] || [ -n "$(find "$2" -newer "$UPGRADED_STAMP")" ]; }
  else
    case $1:$2 in upgrade-*) false ;; *:/etc/*) [ "$(time_of "$2")" -gt $((last_write + 5)) ] ;; *) false ;; esac
  fi
}
# $runtime becomes `ours`, or `shared` if other software keeps anything in containerd.
runtime=unknown keeps_runtime=''
case $due in *containerd*)
  ask() { timeout 30 ctr --address "$CONTAINERD_SOCKET" "$@" 2>/dev/null; }
  [ ! -e /var/lib/containerd/io.containerd.metadata.v1.bolt ] || systemctl start containerd 2>/dev/null || :
  if spaces=$(ask namespaces list --quiet); then
    runtime=ours
    for space in $spaces; do
      if [ "$space" = k8s.io ]; then
        # While the host is a node, pods are there too.
        pods=$(ask -n k8s.io containers list --quiet 'labels."io.cri-containerd.kind"') || :
        held=$(ask -n k8s.io containers list --quiet | grep -vxF "$pods" | grep -v '^k8s-bootstrap-') || :
      else
        held=$(for kind in containers images content leases; do ask -n "$space" $kind list --quiet; done; ask -n "$space" snapshots list | sed 1d)
      fi
      [ -z "$held" ] || runtime=shared
    done
    ! systemctl -q is-active docker 2>/dev/null || runtime=shared
  fi ;;
esac
if [ $runtime = shared ] && grep -qF ' systemctl stop containerd.service ' "$journal"; then
  keeps_runtime=yes
  echo 'Kept containerd, runc and the CNI plugins, as other software has come to use containerd.'
fi
# `undo TAG COMMAND` runs a line, unless what it would undo now belongs to other software: then it prints "Kept ...".
undo() {
  case $2 in
    ': claim '*) release_dir "${2#: claim }"; return ;;
    # Release 1.0.0 wrote a claim in this form.
    '[ ! -d '*' -xdev -mindepth 1 -delete') dir=${2#'[ ! -d '}; release_dir "${dir%% *}"; return ;;
    *"'images' 'remove'"* | *' images remove '* | *'/.k8s-bootstrap-'*) ;;
    *containerd* | *'/bin/runc '* | *'/bin/ctr '* | *' /opt/cni/bin/'*) [ -z "$keeps_runtime" ] || return 0 ;;
    'echo 0 >/proc/sys/net/ipv4/ip_forward '*)
      if ip -o -4 address | grep -qE '^[0-9]+: (docker|br-|podman|cni-|virbr|lx[cd]br|incusbr|nerdctl)' ||
        grep -qsE '^ *net[./]ipv4[./]ip_forward *= *1' /etc/sysctl.conf /etc/sysctl.d/[!z]*.conf; then
        echo 'Kept IP forwarding on, as other software needs it.'
        return 0
      fi ;;
  esac
  case $2 in
    'rm -f '*' kept') file=${2#rm -f }; file=${file%% *} ;;
    'cp -a '*'.restored '*) file=${2##* } ;;
    *) file='' ;;
  esac
  if [ -n "$file" ] && is_edited "$1" "$file"; then
    echo "Kept $file, which has been changed since k8s-bootstrap wrote it."
  else
    sh -c "$2" </dev/null >&2
  fi
}
printf '%s\n' "$due" | {
  failed=0
  while IFS= read -r line; do
    undo "${line%% *}" "${line#* }" </dev/null || { echo "Could not undo with: ${line#* }" >&2; failed=1; }
  done
  exit $failed
}

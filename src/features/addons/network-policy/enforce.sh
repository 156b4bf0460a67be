# The enforcer's container: runs kube-router, and starts it anew when a firewall has flushed its rules or got ahead of
# them, which it would leave so for up to five minutes. Makes READY_FILE once it enforces.
# Needs SERVICE_CIDR, BRIDGE_DEVICE, PROBE_PORT, RULE_COMMENT and READY_FILE. Its arguments are kube-router's.
set -u
trap exit TERM
# kube-router takes this chain for that of a pod that is gone, and deletes it, with the jumps to it, as it writes its rules.
pending=KUBE-POD-FW-PENDING
has() { case $rules in *"$1"*) ;; *) return 1 ;; esac; }
pause() { sleep "$1" & wait $!; }

# With `hold`, pods get no new connections until kube-router has written its rules.
prepare_chains() {
  rules=$(iptables -w -S) || return
  {
    echo '*filter'
    for chain in KUBE-ROUTER-INPUT KUBE-ROUTER-FORWARD KUBE-ROUTER-OUTPUT $pending; do has "-N $chain" || echo "-N $chain"; done
    printf '%s\n' "$rules" | sed -n "s/^-A \(KUBE-ROUTER-.* --comment $RULE_COMMENT -j RETURN\)$/-D \1/p"
    exempt() { echo "-I KUBE-ROUTER-$* -m comment --comment $RULE_COMMENT -j RETURN"; }
    # It refuses every address of the node's pod range that is not a known pod's, but the node's tunnel and bridge have
    # one too, as does the probe of `up`. Only its refusals to a new pod are still lost, so that the pod tries again instead of failing.
    exempt "OUTPUT -m addrtype --src-type LOCAL ! -o $BRIDGE_DEVICE"
    exempt 'OUTPUT -m addrtype --src-type LOCAL -m conntrack ! --ctstate RELATED'
    for hook in INPUT FORWARD; do
      exempt "$hook -m conntrack --ctstate RELATED,ESTABLISHED"
      exempt "$hook -m physdev --physdev-in $PROBE_PORT+"
    done
    # It would accept the dial of a Service that has no endpoint, which kube-proxy is to refuse.
    exempt "FORWARD -d $SERVICE_CIDR"
    if [ "$1" = hold ]; then
      printf -- "-A $pending %s $BRIDGE_DEVICE -m conntrack --ctstate NEW -j DROP\n" -i -o
      printf -- "-I %s -j $pending\n" INPUT FORWARD KUBE-ROUTER-INPUT KUBE-ROUTER-FORWARD
    fi
    echo COMMIT
  } | iptables-restore -w --noflush
}
# The built-in network's chains may come first, as they begin with a jump to kube-router's.
is_enforcing() {
  for hook in INPUT FORWARD; do
    first=$(printf '%s\n' "$rules" | grep -m 1 "^-A $hook ")
    [ "${first##* }" = KUBE-ROUTER-$hook ] || has "-A ${first##* } -j KUBE-ROUTER-$hook" || return
  done
  has '-A KUBE-NWPLCY-TAIL -s' && has "--comment $RULE_COMMENT -j RETURN"
}

start=first
while :; do
  prepare_chains $start || exit
  # A dial that comes before kube-proxy's rules would hang for 30 s.
  until nc -w 1 "${KUBERNETES_SERVICE_HOST:-}" "${KUBERNETES_SERVICE_PORT:-}" </dev/null >/dev/null 2>&1; do
    echo "Waiting for the API's Service."
    pause 0.5
  done
  kube-router "$@" &
  router=$!
  while kill -0 $router 2>/dev/null || exit 1; do
    rules=$(iptables -w -S) || exit
    if has "-N $pending"; then pause 0.3
    elif is_enforcing; then : >"$READY_FILE"; pause 2
    else break
    fi
  done
  echo "kube-router's rules are gone, or no longer come first, so it is restarted."
  rm -f "$READY_FILE"
  kill -s KILL $router
  wait $router
  start=hold
done

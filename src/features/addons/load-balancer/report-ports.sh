# The service on every node, which keeps its Node's annotations up to date: its addresses, and the ports that it uses.
# Needs kube, NODE_NAME, ADDRESSES, OWN_PORTS, JOINED_FILE and the names in names.ts. It runs without `set -e`.
set -u
list_ports() {
  sockets=$(ss -Hlntu) || return
  {
    # A UDP client's socket looks like a server's, but for its port.
    printf '%s\n' "$sockets" | awk -v own=",*,0.0.0.0,[::],$ADDRESSES," -v range="$(cat /proc/sys/net/ipv4/ip_local_port_range)" '
      BEGIN { split(range, clients) }
      { port = address = $5; sub(/.*:/, "", port); sub(/(%.*)?:[0-9]+$/, "", address); sub(/^\[::ffff:/, "", address) }
      address ~ /\./ { sub(/\]$/, "", address) }
      index(own, "," address ",") && ($1 == "tcp" || port + 0 < clients[1] || port + 0 > clients[2]) { print port "/" toupper($1) }'
    # The host ports of pods have rules, and no socket.
    iptables -w 5 -t nat -S CNI-HOSTPORT-DNAT 2>/dev/null | sed -n 's/.* -p \([a-z]*\) .* --dports \([0-9,]*\) .*/\1,\2/p' |
      awk -F , '{ for (n = 2; n <= NF; n++) print $n "/" toupper($1) }'
    echo "$OWN_PORTS" | tr ' ' '\n'
  } | tr '\n' ,
}
# A port is only given up once it has been free for half a minute, so that a program keeps it while it restarts.
recent=$(kube get node "$NODE_NAME" -o "jsonpath={.metadata.annotations.$PORTS_KEY}")
told='' rounds=1 earlier=''
unite() { printf '%s\n' "$@" | tr , '\n' | sort -u | grep . | paste -s -d , -; }
while :; do
  [ $((rounds % 15)) != 0 ] || earlier=$recent recent=''
  found=$(list_ports) || exit 1
  recent=$(unite "$recent" "$found")
  ports=$(unite "$earlier" "$recent")
  # A Node that was restored or has registered anew must be told again.
  now="$ports $((rounds / 15)) $(stat -c %Y "$JOINED_FILE")"
  if [ "$now" != "$told" ]; then
    kube annotate --overwrite node "$NODE_NAME" "$ADDRESSES_KEY=$ADDRESSES" "$PORTS_KEY=$ports" >/dev/null && told=$now
  fi
  rounds=$((rounds + 1))
  sleep 2
done

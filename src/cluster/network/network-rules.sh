# The built-in network's firewall rules. They come first in each hook, so that no rule of the host's cuts pods off, and
# are only ever added: the host's own rules stay as they are.
# Needs firewall-tools.sh, the values in network-agent.ts, and in $subnet what trusted_subnet prints.
# Defines set_rules, admit_peer ADDRESS, and print_rules, whose output changes when the rules may be wrong.
# shellcheck disable=SC2154
# Prints "FAMILY TABLE CHAIN HOOK FIRST_RULE" for each chain of `nft -a list ruleset` that iptables does not reach.
find_nft_chains() {
  awk '
    function flush(   n) { if (drops) for (n = 1; n <= count; n++) print found[n], first[n]; count = drops = wanted = 0 }
    $1 == "table" { flush(); family = $2; table = $3; next }
    $1 == "chain" { chain = $2; wanted = 0; next }
    /(^|[ \t])(drop|reject)([ ;]|$)/ { drops = 1 }
    $1 == "type" && $2 == "filter" && $4 ~ /^(input|forward|output)$/ {
      isOthers = table ~ /^(firewalld|kube-proxy|calico.*)$/ || (family == "ip" && table == "filter" && chain == toupper($4))
      if (family ~ /^(ip|inet)$/ && !isOthers) { found[++count] = family " " table " " chain " " $4; first[count] = ""; wanted = 1 }
      next
    }
    wanted { first[count] = $0; wanted = 0 }
    END { flush() }'
}
set_iptables() {
  present=$($1 -w -S) || return
  {
    echo '*filter'
    # shellcheck disable=SC2086
    printf ':%s - [0:0]\n' $OWN_CHAINS
    to=K8S-BOOTSTRAP
    # Our chains accept all pod traffic, so wherever they come to stand, the policy enforcer must be asked first.
    for hook in INPUT FORWARD OUTPUT; do
      case $present in *"-N KUBE-ROUTER-$hook"*) echo "-A $to-$hook -j KUBE-ROUTER-$hook" ;; esac
    done
    for peer in $peers; do echo "-A $to-PEERS -s $peer -j ACCEPT"; done
    echo "-A $to-INPUT -s $POD_CIDR -i $BRIDGE_DEVICE -j ACCEPT"
    echo "-A $to-INPUT -s $POD_CIDR -i $TUNNEL_DEVICE -j ACCEPT"
    echo "-A $to-INPUT -p udp --dport $TUNNEL_PORT -j $to-PEERS"
    for port in $(echo "$PEER_PORTS" | tr , ' '); do echo "-A $to-INPUT -p tcp --dport $port -j $to-PEERS"; done
    for port in $(echo "$CONTROL_PLANE_PORTS" | tr , ' '); do
      [ -z "$subnet" ] || echo "-A $to-INPUT -s $subnet -p tcp --dport $port -j ACCEPT"
    done
    echo "-A $to-OUTPUT -p udp --dport $TUNNEL_PORT -j ACCEPT"
    # The host's own rules still decide about the cloud's metadata service.
    echo "-A $to-FORWARD -d 169.254.0.0/16 -j RETURN"
    # kube-proxy refuses some connections, and must still be asked first.
    for chain in PROXY-FIREWALL SERVICES EXTERNAL-SERVICES; do
      case $present in *"-N KUBE-$chain"*)
        echo "-A $to-FORWARD -m conntrack --ctstate NEW -j KUBE-$chain"
        [ $chain = EXTERNAL-SERVICES ] || echo "-A $to-OUTPUT -d $POD_CIDR -m conntrack --ctstate NEW -j KUBE-$chain" ;;
      esac
    done
    case $present in *'-N KUBE-FORWARD'*) echo "-A $to-FORWARD -j KUBE-FORWARD" ;; esac
    # Let out before kube-proxy has its rules, a pod's dial of the API would hang for 30 s. Dropped, it is soon sent again.
    echo "-A $to-FORWARD -d $API_ADDRESS -j DROP"
    printf -- "-A $to-%s $POD_CIDR -j ACCEPT\n" 'FORWARD -s' 'FORWARD -d' 'OUTPUT -d'
    for hook in INPUT FORWARD OUTPUT; do
      jump="$hook -m comment --comment $RULE_COMMENT -j $to-$hook"
      # Others that must come first, such as a policy engine, would fight us for the place.
      first=$(printf '%s\n' "$present" | grep "^-A $hook " | grep -vE -- '-j (KUBE|cali)-[A-Za-z-]*$' | head -n 1)
      [ "$first" != "-A $jump" ] || continue
      printf '%s\n' "$present" | grep -xF -- "-A $jump" | sed 's/^-A/-D/'
      echo "-I $jump"
    done
    last="FORWARD -s $POD_CIDR -m comment --comment $RULE_COMMENT -j ACCEPT"
    printf '%s\n' "$present" | grep -qxF -- "-A $last" || echo "-A $last"
    echo COMMIT
  } | "$1-restore" -w --noflush
}
# A packet must pass every table of nftables, so the rules go into each chain that may drop it.
set_nftables() {
  from=$(echo "$peers" | tr '\n' , | sed 's/,$//')
  note="comment \"$RULE_COMMENT $(echo "$from $subnet" | cksum | cut -d ' ' -f 1)\""
  nft -a list ruleset 2>/dev/null | find_nft_chains | while read -r family table chain hook first; do
    case $first in *"$note"*) continue ;; esac
    {
      nft -a list chain "$family" "$table" "$chain" | delete_nft_rules
      case $hook in
        input)
          printf 'ip saddr %s iifname %s\n' "$POD_CIDR" "$BRIDGE_DEVICE" "$POD_CIDR" "$TUNNEL_DEVICE"
          printf 'ip saddr { %s } %s dport { %s }\n' "$from" udp "$TUNNEL_PORT" "$from" tcp "$PEER_PORTS"
          [ -z "$subnet" ] || printf 'ip saddr %s tcp dport { %s }\n' "$subnet" "$CONTROL_PLANE_PORTS" ;;
        forward) printf '%s\n' "ip saddr $POD_CIDR ip daddr != 169.254.0.0/16" "ip daddr $POD_CIDR" ;;
        output) printf '%s\n' "ip daddr $POD_CIDR" "udp dport $TUNNEL_PORT" ;;
      esac | while read -r match; do echo "insert rule $family $table $chain $match accept $note"; done
    } | nft -f -
  done
}
# A new node dials a control plane before its Node exists. As for ufw, a private subnet counts as one peer.
trusted_subnet() {
  grep -qs '"controlPlane": *true' "$MARK_FILE" || return 0
  case $NODE_ADDRESS in 10.* | 192.168.* | 172.1[6-9].* | 172.2[0-9].* | 172.3[01].*)
    ip -o -4 address show to "$NODE_ADDRESS/32" | awk '{ print $4; exit }' ;;
  esac
}
admit_peer() { iptables -w -A K8S-BOOTSTRAP-PEERS -s "$1" -j ACCEPT; }
set_rules() {
  peers=$({ echo "$NODE_ADDRESS"; cat "$NETWORK_RUN_DIR"/nodes/* 2>/dev/null | cut -d ' ' -f 2; } | sort -u)
  ! command -v nft >/dev/null || set_nftables
  for tool in $(list_iptables | sed 1d); do set_iptables "$tool"; done
  set -- POSTROUTING -s "$POD_CIDR" ! -d "$POD_CIDR" -m comment --comment "$RULE_COMMENT" -j MASQUERADE --random-fully
  set_iptables iptables && { iptables -w -t nat -C "$@" 2>/dev/null || iptables -w -t nat -A "$@"; }
}
print_rules() {
  for tool in $(list_iptables); do $tool -w -S; done
  for hook in PREROUTING OUTPUT POSTROUTING; do iptables -w -t nat -S $hook; done | sed 's/$/ #nat/'
  ! command -v nft >/dev/null || nft -s -t -a list ruleset | find_nft_chains
}

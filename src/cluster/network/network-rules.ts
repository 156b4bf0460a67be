import { API_PORT } from '../../inventory/model.js'
import { sh } from '../../remote/sh.js'
import { MARK_FILE } from '../../host/paths.js'
import { TUNNEL_PORT } from './builtin-network.js'

/*
 * The built-in network's firewall rules, for the service's script. They come first in each hook, so that no rule of the
 * host's cuts pods off, and only ever add: the host's own rules stay as they are.
 */

export const RULE_COMMENT = 'k8s-bootstrap'
export const OWN_CHAINS = ['INPUT', 'FORWARD', 'OUTPUT', 'PEERS'].map((name) => `K8S-BOOTSTRAP-${name}`)
const CONTROL_PLANE_PORTS = [API_PORT, 2379, 2380].join(',')
const PEER_PORTS = `${CONTROL_PLANE_PORTS},10250`

/** Prints "FAMILY TABLE CHAIN HOOK FIRST_RULE" for each chain of `nft -a list ruleset` that iptables does not reach. */
const FIND_NFT_CHAINS = String.raw`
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
END { flush() }`

/** Prints the commands that delete our rules from `nft -a list ruleset`, or from one chain of it. */
export const DELETE_NFT_RULES = String.raw`
$1 == "table" { table = $2 " " $3 }
$1 == "chain" { chain = $2 }
/ comment "${RULE_COMMENT} [0-9]+" # handle [0-9]+$/ { print "delete rule", table, chain, "handle", $NF }`

/** Prints the iptables binaries that have rules here: a host may use both kinds. */
export const listIptables = sh`
echo iptables
case $(iptables --version) in
  *nf_tables*) if grep -qsx filter /proc/net/ip_tables_names && command -v iptables-legacy >/dev/null; then echo iptables-legacy; fi ;;
  *) if iptables-nft-save 2>/dev/null | grep -qx '\*filter'; then echo iptables-nft; fi ;;
esac`

const setIptables = sh`
set_iptables() {
  present=$($1 -w -S) || return
  {
    echo '*filter'
    printf ':%s - [0:0]\n' ${OWN_CHAINS}
    to=K8S-BOOTSTRAP
    for peer in $peers; do echo "-A $to-PEERS -s $peer -j ACCEPT"; done
    echo "-A $to-INPUT -s $pods -i $bridge -j ACCEPT"
    echo "-A $to-INPUT -s $pods -i $tunnel -j ACCEPT"
    echo "-A $to-INPUT -p udp --dport $tunnel_port -j $to-PEERS"
    for port in $(echo ${PEER_PORTS} | tr , ' '); do echo "-A $to-INPUT -p tcp --dport $port -j $to-PEERS"; done
    for port in $(echo ${CONTROL_PLANE_PORTS} | tr , ' '); do
      [ -z "$subnet" ] || echo "-A $to-INPUT -s $subnet -p tcp --dport $port -j ACCEPT"
    done
    echo "-A $to-OUTPUT -p udp --dport $tunnel_port -j ACCEPT"
    # The host's own rules still decide about the cloud's metadata service.
    echo "-A $to-FORWARD -d 169.254.0.0/16 -j RETURN"
    # kube-proxy refuses some connections, and must still be asked first.
    for chain in PROXY-FIREWALL SERVICES EXTERNAL-SERVICES; do
      case $present in *"-N KUBE-$chain"*)
        echo "-A $to-FORWARD -m conntrack --ctstate NEW -j KUBE-$chain"
        [ $chain = EXTERNAL-SERVICES ] || echo "-A $to-OUTPUT -d $pods -m conntrack --ctstate NEW -j KUBE-$chain" ;;
      esac
    done
    case $present in *'-N KUBE-FORWARD'*) echo "-A $to-FORWARD -j KUBE-FORWARD" ;; esac
    # Let out before kube-proxy has its rules, a pod's dial of the API would hang for 30 s. Dropped, it is soon sent again.
    echo "-A $to-FORWARD -d $api -j DROP"
    printf -- "-A $to-%s $pods -j ACCEPT\n" 'FORWARD -s' 'FORWARD -d' 'OUTPUT -d'
    for hook in INPUT FORWARD OUTPUT; do
      jump="$hook -m comment --comment $comment -j $to-$hook"
      # Others that must come first, such as a policy engine, would fight us for the place.
      first=$(printf '%s\n' "$present" | grep "^-A $hook " | grep -vE -- '-j (KUBE|cali)-[A-Za-z-]*$' | head -n 1)
      [ "$first" != "-A $jump" ] || continue
      printf '%s\n' "$present" | grep -xF -- "-A $jump" | sed 's/^-A/-D/'
      echo "-I $jump"
    done
    last="FORWARD -s $pods -m comment --comment $comment -j ACCEPT"
    printf '%s\n' "$present" | grep -qxF -- "-A $last" || echo "-A $last"
    echo COMMIT
  } | "$1-restore" -w --noflush
}`

/** A packet must pass every table of nftables, so the rules go into each chain that may drop it. */
const setNftables = sh`
set_nftables() {
  from=$(echo "$peers" | tr '\n' , | sed 's/,$//')
  note="comment \"$comment $(echo "$from $subnet" | cksum | cut -d ' ' -f 1)\""
  nft -a list ruleset 2>/dev/null | awk ${FIND_NFT_CHAINS} | while read -r family table chain hook first; do
    case $first in *"$note"*) continue ;; esac
    {
      nft -a list chain "$family" "$table" "$chain" | awk ${DELETE_NFT_RULES}
      case $hook in
        input)
          printf 'ip saddr %s iifname %s\n' "$pods" "$bridge" "$pods" "$tunnel"
          printf 'ip saddr { %s } %s dport { %s }\n' "$from" udp $tunnel_port "$from" tcp ${PEER_PORTS}
          [ -z "$subnet" ] || printf 'ip saddr %s tcp dport { %s }\n' "$subnet" ${CONTROL_PLANE_PORTS} ;;
        forward) printf '%s\n' "ip saddr $pods ip daddr != 169.254.0.0/16" "ip daddr $pods" ;;
        output) printf '%s\n' "ip daddr $pods" "udp dport $tunnel_port" ;;
      esac | while read -r match; do echo "insert rule $family $table $chain $match accept $note"; done
    } | nft -f -
  done
}`

/** Defines `set_rules`, `admit_peer ADDRESS`, and `look_at_rules`, whose output changes when the rules may be wrong. */
export const defineRules = sh`
comment=${RULE_COMMENT} tunnel_port=${TUNNEL_PORT} subnet=''
# A new node dials a control plane before any Node tells of it. As for ufw, a private subnet counts as one peer.
if grep -qs '"controlPlane": *true' ${MARK_FILE}; then
  case $own_address in 10.* | 192.168.* | 172.1[6-9].* | 172.2[0-9].* | 172.3[01].*)
    subnet=$(ip -o -4 address show to "$own_address/32" | awk '{ print $4; exit }') ;;
  esac
fi
list_iptables() { ${listIptables}; }
${setIptables}
${setNftables}
admit_peer() { iptables -w -A K8S-BOOTSTRAP-PEERS -s "$1" -j ACCEPT; }
set_rules() {
  peers=$({ echo "$own_address"; cat "$run"/nodes/* 2>/dev/null | cut -d ' ' -f 2; } | sort -u)
  ! command -v nft >/dev/null || set_nftables
  for tool in $(list_iptables | sed 1d); do set_iptables "$tool"; done
  set -- POSTROUTING -s "$pods" ! -d "$pods" -m comment --comment "$comment" -j MASQUERADE --random-fully
  set_iptables iptables && { iptables -w -t nat -C "$@" 2>/dev/null || iptables -w -t nat -A "$@"; }
}
look_at_rules() {
  for tool in $(list_iptables); do $tool -w -S; done
  for hook in PREROUTING OUTPUT POSTROUTING; do iptables -w -t nat -S $hook; done | sed 's/$/ #nat/'
  ! command -v nft >/dev/null || nft -s -t -a list ruleset | awk ${FIND_NFT_CHAINS}
}`

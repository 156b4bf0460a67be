# Needs RULE_COMMENT. Defines, for the network service, the pod probe and the reset of a node:
#   list_iptables     prints the iptables binaries that have rules here: a host may use both kinds
#   delete_nft_rules  turns `nft -a list` of the ruleset, or of one chain, into the commands that delete our rules
#   is_policy_enforced  passes once the network-policy add-on has written its rules
is_policy_enforced() {
  for tool in $(list_iptables); do ! $tool -w -S KUBE-ROUTER-FORWARD 2>/dev/null | grep -q KUBE-NWPLCY-TAIL || return 0; done
  return 1
}
list_iptables() {
  echo iptables
  case $(iptables --version) in
    *nf_tables*) if grep -qsx filter /proc/net/ip_tables_names && command -v iptables-legacy >/dev/null; then echo iptables-legacy; fi ;;
    *) if iptables-nft-save 2>/dev/null | grep -qx '\*filter'; then echo iptables-nft; fi ;;
  esac
}
# shellcheck disable=SC2329
delete_nft_rules() {
  awk -v comment="$RULE_COMMENT" '
    $1 == "table" { table = $2 " " $3 }
    $1 == "chain" { chain = $2 }
    $0 ~ (" comment \"" comment " [0-9]+\" # handle [0-9]+$") { print "delete rule", table, chain, "handle", $NF }'
}

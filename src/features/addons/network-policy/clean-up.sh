# Takes the enforcer's place on each node as the add-on is taken out: deletes its chains and sets, and makes READY_FILE.
# Needs ENFORCER_CHAINS and ENFORCER_SETS, which are patterns, and READY_FILE.
trap exit TERM
for tool in iptables-nft iptables-legacy; do
  while rules=$($tool-save 2>/dev/null | grep -E "^:($ENFORCER_CHAINS) | -j ($ENFORCER_CHAINS)$"); do
    {
      echo '*filter'
      printf '%s\n' "$rules" | sed -n 's/^-A /-D /p'
      for verb in F X; do printf '%s\n' "$rules" | sed -n "s/^:\([^ ]*\) .*/-$verb \1/p"; done
      echo COMMIT
    } | $tool-restore -w --noflush || sleep 1
  done
done
# The kernel lets go of a set a moment after its last rule.
while sets=$(ipset list -name | grep -xE "$ENFORCER_SETS"); do
  echo "$sets" | xargs -n 1 ipset destroy || sleep 1
done
: >"$READY_FILE"
sleep 86400 &
wait

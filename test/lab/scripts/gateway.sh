#!/bin/bash
# Usage: gateway.sh LAB_DIR ADDRESS/PREFIX, in new network and mount namespaces.
# Makes the lab's network and holds it until stdin ends, as it does when the lab's owner stops it or dies.
set -euo pipefail
# shellcheck source=test/lab/scripts/cgroups.sh
. "${0%/*}/cgroups.sh"
lab=$1 address=$2
trap '"${0%/*}/remove.sh" "$lab" >/dev/null 2>&1' EXIT

create_lab_cgroups "$lab"

ip -batch - <<END
link set lo up
link add br0 address 02:00:00:00:00:01 up type bridge
address add $address dev br0
END
# Traffic between hosts would otherwise go through the gateway's own firewall and connection tracking.
[ ! -d /proc/sys/net/bridge ] || echo 0 >/proc/sys/net/bridge/bridge-nf-call-iptables

# The names of the hosts' network namespaces are this lab's alone.
mkdir -p /run/netns
mount -t tmpfs tmpfs /run/netns
for file in resolv.conf hosts nsswitch.conf; do mount --bind "$lab/etc/$file" "/etc/$file"; done

echo ready
cat >/dev/null

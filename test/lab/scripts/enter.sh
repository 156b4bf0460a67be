#!/bin/bash
# Usage: enter.sh LAB_DIR GATEWAY_PID WORKING_DIR COMMAND...
# Becomes COMMAND on the gateway, keeping its process id so that signals reach it.
set -euo pipefail
# shellcheck source=test/lab/scripts/cgroups.sh
. "${0%/*}/cgroups.sh"

# One hierarchy is enough to find the process again.
read -r group <"$1/cgroups"
join_cgroups runner <<<"$group"
exec nsenter --target "$2" --net --mount env --chdir "$3" PWD="$3" "${@:4}"

#!/bin/bash
# Usage: remove.sh LAB_DIR
# Ends every process of a lab, which takes its namespaces and mounts along, and deletes its files.
set -euo pipefail
# shellcheck source=test/lab/scripts/cgroups.sh
. "${0%/*}/cgroups.sh"
lab=${1:?}

[ ! -f "$lab/cgroups" ] || remove_cgroups '' <"$lab/cgroups"
rm -rf --one-file-system "$lab"

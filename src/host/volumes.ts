import { sh, type Script } from '../remote/sh.js'
import type { Facts } from './facts.js'
import { NODE_DIR, VOLUMES_DIR } from './paths.js'
import { defineRemoveTree } from './remove-tree.js'

/** Once the pods are gone. It prints a "Kept ..." line if any volume stays. */
export function removeVolumes(paths: readonly string[]): Script {
  return sh`${defineRemoveTree}
remove_tree ${paths}
rmdir ${VOLUMES_DIR} 2>/dev/null || :
set -- ${VOLUMES_DIR}/pvc-*
[ ! -d "$1" ] || echo "Kept the data of $# volume(s) in \${1%/*}. No new cluster uses it: delete it once you do not need it."`
}

/**
 * For a rollback: resets the node, and removes the volumes that were made on it. A task may have mounted a disk with
 * older ones since the facts were read, so their age counts too. Where the file system does not record it, they stay.
 */
export function withNewVolumes(resetNode: Script, { volumes }: Facts): Script {
  return sh`birth_of() { stat -c %W "$1" 2>/dev/null || echo 0; }
node_birth=$(birth_of ${NODE_DIR})
${resetNode}
${defineRemoveTree}
for volume in ${VOLUMES_DIR}/pvc-*; do
  [ "$node_birth" -gt 0 ] && [ "$(birth_of "$volume")" -gt "$node_birth" ] || continue
  printf '%s\n' '' ${volumes} | grep -qxF -- "$volume" || remove_tree "$volume"
done
rmdir ${VOLUMES_DIR} 2>/dev/null || :`
}

import { sh, type Script } from '../remote/sh.js'
import type { Facts } from './facts.js'
import { VOLUMES_DIR } from './paths.js'
import { defineRemoveTree } from './remove-tree.js'

/** Once the pods are gone. It prints a "Kept ..." line if any volume stays. */
export function removeVolumes(paths: readonly string[]): Script {
  return sh`${defineRemoveTree}
remove_tree ${paths}
rmdir ${VOLUMES_DIR} 2>/dev/null || :
set -- ${VOLUMES_DIR}/pvc-*
[ ! -d "$1" ] || echo "Kept the data of $# volume(s) in \${1%/*}. No new cluster uses it: delete it once you do not need it."`
}

/** For the rollback of a node: removes the volumes that came after the host's facts were read. */
export function removeNewVolumes({ volumes }: Facts): Script {
  return sh`${defineRemoveTree}
for volume in ${VOLUMES_DIR}/pvc-*; do
  printf '%s\n' ${volumes} | grep -qxF -- "$volume" || remove_tree "$volume"
done
rmdir ${VOLUMES_DIR} 2>/dev/null || :`
}

import { sh, type Script } from '../../remote/sh.js'
import { writeFile } from '../../host/files.js'
import { TRANSACTION_DIR, UNITS_DIR } from '../../host/paths.js'
import { findProcess } from './etcd-member.js'
import type { LocalEtcd } from './plan.js'
import { TOUCHED_FILE } from './patch-host.js'

/*
 * etcd must never start on the data of a snapshot: alone it would lose every write since, and among others it would
 * have forgotten what it promised them. So its unit does not start while HOLD_FILE exists, and the snapshot is taken
 * with that file in it. Before a restore the member is stopped and its data packed; afterwards the data is put back.
 */
export const HOLD_FILE = `${TRANSACTION_DIR}/etcd-hold`
export const PACKED_FILE = `${TRANSACTION_DIR}/etcd.tar.gz`
/** Seals the data while another host keeps it. Being in the snapshot, it outlives the restore. */
export const KEY_FILE = `${TRANSACTION_DIR}/etcd-key`

const dropInFolder = ({ unit }: LocalEtcd): string => `${UNITS_DIR}/${unit}.d`
const dropIn = (etcd: LocalEtcd): string => `${dropInFolder(etcd)}/k8s-bootstrap-hold.conf`

const hold = sh`: >${HOLD_FILE}; sync ${TRANSACTION_DIR}`
export const releaseHold = sh`rm -f ${HOLD_FILE}; sync ${TRANSACTION_DIR}`

/** Does not disturb the running member. */
export function installHold(etcd: LocalEtcd): Script {
  return sh`
od -An -v -N32 -tx1 /dev/urandom | tr -d ' \n' >${KEY_FILE}
mkdir -p ${dropInFolder(etcd)}
${writeFile({ path: dropIn(etcd), content: `[Unit]\nConditionPathExists=!${HOLD_FILE}\n` })}
systemctl daemon-reload
${hold}`
}

export function removeHold(etcd: LocalEtcd): Script {
  return sh`
rm -f ${dropIn(etcd)} ${`${dropIn(etcd)}.part`}
rmdir ${dropInFolder(etcd)} 2>/dev/null || :
systemctl daemon-reload`
}

export function stopAndPack({ dataDir, unit }: LocalEtcd): Script {
  return sh`
[ -e ${TOUCHED_FILE} ] || { echo 'The disk was restored meanwhile.' >&2; exit 1; }
rm -f ${PACKED_FILE}
${hold}
systemctl stop ${unit}
${findProcess(dataDir)}
if [ -n "$pid" ]; then
  kill "$pid"
  # Its log is on disk before it answers a write, so it loses nothing by being killed.
  timeout 20 tail -s 0.1 --pid "$pid" -f /dev/null || kill -s KILL "$pid" || :
  timeout 60 tail -s 0.1 --pid "$pid" -f /dev/null
fi
(umask 077; tar -cz --numeric-owner -C ${dataDir} -f ${`${PACKED_FILE}.part`} member)
sync ${`${PACKED_FILE}.part`}
mv ${`${PACKED_FILE}.part`} ${PACKED_FILE}`
}

/** Prints `free` or `running` if there is nothing to put back, `packed` if it is here, and else `missing`. */
export function askHold({ dataDir }: LocalEtcd): Script {
  return sh`${findProcess(dataDir)}
if [ ! -e ${HOLD_FILE} ]; then echo free
elif [ -n "$pid" ]; then echo running
elif [ -e ${PACKED_FILE} ]; then echo packed
else echo missing; fi`
}

export function unpack({ dataDir }: LocalEtcd): Script {
  return sh`
gzip -t ${PACKED_FILE}
rm -rf ${`${dataDir}/member`}
tar -xzp --numeric-owner -C ${dataDir} -f ${PACKED_FILE}
sync -f ${dataDir}`
}

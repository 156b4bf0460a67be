import { shellFile } from '../../../remote/sh.js'
import { FILES_DIFFERED_FILE, MOUNTS_LEFT_FILE } from '../restore-notes.js'

/** For `withCoverage`. */
export const restoreFiles = shellFile('features/patch/snapshots/restore-files.sh', {
  FILES_DIFFERED_FILE,
  MOUNTS_LEFT_FILE,
  PUT_BACK: shellFile('features/patch/snapshots/put-back.sh'),
  RELINK: shellFile('features/patch/snapshots/relink.sh'),
})

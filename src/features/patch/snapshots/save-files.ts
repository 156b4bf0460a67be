import { lines, sh, shellFile } from '../../../remote/sh.js'

// These scripts are for `withCoverage`.
const leaveOutMounts = sh`
left=$(mounts below $tops)
detach_below "$tops" "$dir"`

/** Prints how many KiB a copy takes. */
export const measureFiles = sh`${leaveOutMounts}
walk / -printf '%k\n' | awk '{ sum += $1 } END { printf "%.0f\n", sum }'`

export const saveFiles = lines(leaveOutMounts, shellFile('features/patch/snapshots/save-files.sh'))

import { sh } from '../../../remote/sh.js'

/* These are for `withCoverage`. */

const leaveOutMounts = sh`
left=$(mounts below $tops)
detach_below "$tops" "$dir"`

/** Prints how many KiB a copy takes. */
export const measureFiles = sh`${leaveOutMounts}
walk / -printf '%k\n' | awk '{ sum += $1 } END { printf "%.0f\n", sum }'`

const attributes = sh`--numeric-owner --acls --selinux --xattrs --xattrs-include='*'`

/** Beside the copy and its manifest it notes the mounts: "holder PATH MOUNT", and "folder POINT" or "file POINT". */
export const saveFiles = sh`${leaveOutMounts}
rm -rf "$copy" "$copy.part" "$work"
mkdir "$copy.part" "$work"
{
  for top in $tops; do each "holder $top $(holder_of "$top")"; done
  for point in $left; do
    unescape_name "$point"
    if [ -d "$name" ]; then each "folder $point"; else each "file $point"; fi
  done
} >"$dir/mounts"
walk / -print0 >"$work/names"
sort -zu -o "$work/names" "$work/names"
# Status 1 means that a file changed while it was read.
{ tar -c -C / --format=posix --sparse ${attributes} --null --no-recursion -T "$work/names" || [ $? = 1 ] || touch "$work/failed"; } |
  tar -x -C "$copy.part" -p ${attributes} --warning=no-timestamp
[ ! -e "$work/failed" ]
describe "$copy.part" "$dir/manifest"
sync -f "$copy.part"
mv -T "$copy.part" "$copy"
sync "$dir"`

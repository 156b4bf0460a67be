# Copies the covered files, and writes their manifest and the mounts: "holder PATH MOUNT", and "folder POINT" or
# "file POINT". Needs mounts.sh, coverage.sh, and in $left the mount points to leave out.
# shellcheck disable=SC2154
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
set -- --numeric-owner --acls --selinux --xattrs --xattrs-include='*'
# Status 1 means that a file changed while it was read.
{ tar -c -C / --format=posix --sparse "$@" --null --no-recursion -T "$work/names" || [ $? = 1 ] || touch "$work/failed"; } |
  tar -x -C "$copy.part" -p "$@" --warning=no-timestamp
[ ! -e "$work/failed" ]
describe "$copy.part" "$dir/manifest"
sync -f "$copy.part"
mv -T "$copy.part" "$copy"
sync "$dir"

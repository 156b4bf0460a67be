# Changes only what differs from the copy, and fails unless nothing differs afterwards.
# Needs mounts.sh, coverage.sh, FILES_DIFFERED_FILE, MOUNTS_LEFT_FILE, and the scripts PUT_BACK and RELINK.
# Lists in $work are sorted lines in the notation of mounts.sh: "FACT ./PATH", or "./PATH" alone.
# shellcheck disable=SC2154,SC2086,SC2046
facts() { describe "$1" "$work/facts"; escape 2 <"$work/facts" | sort -u >"$2"; }
paths() { awk '{ print $NF }' | sort -u; }
parents() { sed 's|/[^/]*$||' | sort -u; }
except() { awk -v list="$1" 'BEGIN { while ((getline path <list) > 0) listed[path] } !($NF in listed)'; }
fail_if_any() {
  sed 's/^\.//' | head -n 20 >"$work/wrong"
  [ -s "$work/wrong" ] || return 0
  { unescape <"$work/wrong" | tr '\0' '\n'; echo "$1"; } >&2
  exit 1
}
rm -rf "$work"
mkdir "$work"
[ -d "$copy" ] || { echo "$copy is gone." >&2; exit 1; }
[ ! -e "$dir/mounts" ] || left=$(awk '$1 != "holder" { print $2 }' "$dir/mounts")
facts "$copy" "$work/saved"
escape 2 <"$dir/manifest" | sort -u | comm -3 - "$work/saved" | paths | fail_if_any "These have changed in $copy."
paths <"$work/saved" >"$work/saved-paths"
checked=$left
if [ -e "$dir/mounts" ]; then
  # What was a mount at the snapshot is in no copy, and stays as it is. A newer mount is detached, so that what it hides
  # is restored beneath it. One that hides nothing of the copy may be an old one that was moved, and is left as well.
  old=$left mounted=$(mounts below $tops) gone='' new=''
  for top in $tops; do
    until holder=$(holder_of "$top"); grep -qxF "holder $top $holder" "$dir/mounts"; do
      if [ "$holder" = / ] || ! detach "${holder%% *}"; then
        each "$top" | fail_if_any 'This is not on the file system that it was saved from. Mount that one again.'
      fi
      mounted="$mounted ${holder%% *}"
    done
  done
  mounted=$(each $mounted $(mounts below $tops) | sort -u)
  for point in $old; do each $mounted | grep -qxF "$point" || gone="$gone $point"; done
  for point in $mounted; do
    ! each $old | grep -qxF "$point" || continue
    new="$new $point"
    grep -qxF ".$point" "$work/saved-paths" || left="$left $point"
  done
  detach_below "$tops" "$dir"
  left="$left $(mounts below $tops)"
else
  # A snapshot of the first release names no mounts, and may hold what was in them. So all mounts stay as they are. A
  # file that is older than the snapshot, and not in it, shows that its folder was not the one in sight back then.
  mounted=$(mounts below $tops) gone='' new=''
  old=$mounted left=$mounted
  detach_below "$tops" "$dir"
  walk / ! -cnewer "$dir/record" -print0 | escape | sort -u >"$work/older"
  comm -23 "$work/older" "$work/saved-paths" | parents | comm -12 - "$work/saved-paths" >"$work/swapped"
  mounts way $tops | sed 's/^/./' | comm -12 - "$work/swapped" |
    fail_if_any 'A file system was mounted here after the snapshot. Unmount it.'
  walk / -print0 | escape | sort -u | comm -12 - "$work/saved-paths" | parents >"$work/familiar"
  gone=$(comm -12 "$work/swapped" "$work/older" | comm -23 - "$work/familiar" | sed 's/^\.//')
  left="$left $gone"
fi
[ "$(each $left)" = "$(each $checked)" ] || facts "$copy" "$work/saved"
# Mount points, and the folders that lead to them or to what is never covered, cannot be removed or replaced.
{
  each $mounted; mounts way $tops
  for one in $never; do unescape_name "$one"; [ ! -e "$name" ] || each "$one"; done
} | awk '{ for (path = $0; path != ""; sub(/\/[^\/]*$/, "", path)) print "." path }' | sort -u >"$work/pinned"
paths <"$work/saved" | comm -13 - "$work/pinned" >"$work/kept"
compare() {
  facts / "$work/all"
  except "$work/kept" <"$work/all" >"$work/now"
}

cd /
compare
comm -13 "$work/saved" "$work/now" | sed -n '/^type:/p' | paths >"$work/added"
comm -12 "$work/added" "$work/pinned" |
  fail_if_any 'The snapshot has another kind of file here, and a mount is in the way. Unmount it.'
# The manifest has no extended attributes or ACLs, but a change to them shows in a file's change time.
walk / -type f -cnewer "$dir/manifest" -print0 | escape | sort -u | comm -12 - "$work/saved-paths" >"$work/touched"
comm -23 "$work/saved" "$work/now" | cat - "$work/touched" | paths >"$work/changed"
if [ -s "$work/added" ] || [ -s "$work/changed" ]; then : >"$FILES_DIFFERED_FILE"; fi

unescape <"$work/added" | xargs -0r rm -rf --one-file-system
for top in $tops; do ! link_above / "$top" || each "$top"; done |
  fail_if_any 'A folder above this has become a link. Make it a folder again.'
comm -23 "$work/changed" "$work/pinned" | unescape | xargs -0r sh -ec "$PUT_BACK" sh "$copy" by-moving
comm -12 "$work/changed" "$work/pinned" | unescape | xargs -0r sh -ec "$PUT_BACK" sh "$copy" in-place
walk "$copy" -type f -links +1 -printf '%i %p\0' | escape 2 | except "$work/pinned" | unescape |
  xargs -0r sh -ec "$RELINK" sh "$work"
for point in $gone; do
  unescape_name "$point"
  if grep -qsxF "folder $point" "$dir/mounts" && [ ! -L "$name" ] && [ ! -e "$name" ]; then mkdir "$name"; fi
done
sync
compare
comm -3 "$work/saved" "$work/now" | paths | fail_if_any 'These still differ from the snapshot.'
{
  each $old $gone | sort -u | grep -vxF "$(each $gone $tops)" | sed 's/^/old /'
  each $new | sed 's/^/new /'
  each $gone | sed 's/^/gone /'
} >"$MOUNTS_LEFT_FILE"

# `find -xdev` cannot tell a bind mount from a folder, so mounts are taken from /proc/self/mountinfo. Names stay in
# that file's notation, with blanks, line ends and backslashes in octal, so that any name is one word of a list.
# Needs $has_namespace. Turns globbing off, and defines:
# - `escape`, which turns NUL-ended names into lines, and `unescape`. `unescape_name WORD` sets $name.
# - `mounts way NAME...` prints the mount points that lead to the names, and `mounts below NAME...` those under them.
# - `holder_of NAME` describes the mount that holds a name, in words that outlast a reboot.
# - `detach POINT` takes a mount out of this script's sight, and fails where the host allows no mount namespace.
# - `detach_below 'NAME...' OTHER` does so with all below the names, but for those that lead to a name or to OTHER.
# shellcheck disable=SC2154,SC2120
set -f
escape() { sed -z 's/\\/\\134/g; s/\n/\\012/g; s/\t/\\011/g; s/ /\\040/'"${1:-}g" | tr '\0' '\n'; }
unescape() { tr '\n' '\0' | sed -z 's/\\040/ /g; s/\\011/\t/g; s/\\012/\n/g; s/\\134/\\/g'; }
unescape_name() { name=$(printf '%s.' "$1" | unescape); name=${name%.}; }
each() { [ $# = 0 ] || printf '%s\n' "$@"; }
# Follows the tree of mounts as the kernel does, so a mount that another one hides is not listed.
trace_mounts() {
  at=$1 awk '
    function isChild(n) { return holder == "" ? !(parent[n] in listed) || parent[n] == id[n] : parent[n] == holder && id[n] != holder }
    function isBelow(path, folder) { return index(path, folder "/") == 1 }
    {
      id[NR] = $1; listed[$1]; parent[NR] = $2; root[NR] = $4; point[NR] = $5
      sub(/\/\/deleted$/, "", root[NR])
      for (i = 7; $i != "-"; i++);
      source[NR] = $(i + 1) " " $(i + 2)
    }
    END {
      do {
        first = 0
        for (n = 1; n <= NR; n++) {
          if (!isChild(n) || !(point[n] == "/" ? holder == "" : isBelow(ENVIRON["at"] "/", point[n]))) continue
          if (!first || length(point[n]) < length(point[first])) first = n
        }
        if (first) { holder = id[first]; print "way", point[first], root[first], source[first] }
      } while (first)
      for (n = 1; n <= NR; n++) if (isChild(n) && isBelow(point[n], ENVIRON["at"])) below[point[n]]
      for (one in below) {
        isHidden = 0
        for (other in below) if (isBelow(one, other)) isHidden = 1
        if (!isHidden) print "below", one
      }
    }' /proc/self/mountinfo
}
mounts() (
  kind=$1; shift
  for at; do trace_mounts "$at"; done | awk -v kind="$kind" '$1 == kind { print $2 }' | sort -u
)
holder_of() {
  trace_mounts "$1" | grep '^way ' | tail -n 1 | {
    read -r _ point root type source || point=/
    [ "$point" != / ] || { echo /; exit; }
    # Disks may be numbered differently at each boot.
    [ ! -b "$source" ] || source=$(blkid -c /dev/null -s UUID -o value "$source" 2>/dev/null || printf %s "$source")
    printf '%s\n' "$point $root $type $source"
  }
}
detach() { [ "$has_namespace" = yes ] && unescape_name "$1" && umount -ncil "$name" 2>/dev/null; }
# shellcheck disable=SC2086
detach_below() {
  needed=$(mounts way $1 "$2")
  while
    progress=no
    for point in $(mounts below $1 | grep -vxF "$needed"); do ! detach "$point" || progress=yes; done
    [ $progress = yes ]
  do :; done
}

import { sh } from '../remote/sh.js'

/**
 * Defines, for the rest of a script:
 *   mounts_in PATH       prints the mount points at and below a path, one a line, as /proc/mounts escapes them
 *   remove_tree PATH...  is `rm -rf`, but leaves every mount and the folders that lead to it
 * `find -xdev` and `rm --one-file-system` would go through a bind mount of the same file system.
 */
export const defineRemoveTree = sh`
real_path() { printf '%s/%s\n' "$(readlink -f "\${1%/*}/")" "\${1##*/}" | sed 's,^//,/,; s/\\/\\134/g; s/ /\\040/g; s/\t/\\011/g'; }
mounts_in() { top=$(real_path "$1") awk 'index($2 "/", ENVIRON["top"] "/") == 1 { print $2 }' /proc/mounts; }
remove_tree() (
  for path; do
    [ -e "$path" ] || [ -L "$path" ] || continue
    below=$(mounts_in "$path")
    if [ -z "$below" ]; then
      rm -rf "$path" || exit
    elif ! printf '%s\n' "$below" | grep -qxF "$(real_path "$path")"; then
      remove_tree "$path"/* "$path"/.[!.]* "$path"/..?* || exit
    fi
  done
)`

# Needs mounts.sh, TRANSACTION_DIR, and the lists COVERED and NEVER_COVERED. Sets the variables below, and defines:
# - `link_above ROOT NAME` tells whether an ancestor of the name is a link, which may lead anywhere.
# - `walk ROOT EXPRESSION...` is find over `$tops` below ROOT. It leaves out `$never`, and the mount points in `$left`.
# - `describe ROOT FILE` lists all that is restored, as NUL-ended "FACT PATH" entries.
# shellcheck disable=SC2154,SC2034,SC2164
dir=$TRANSACTION_DIR copy=$TRANSACTION_DIR/files work=$TRANSACTION_DIR/work tops=$COVERED never=$NEVER_COVERED left=''
link_above() (
  unescape_name "$2"
  rest=${name#/} above=${1%/}
  while [ "$rest" != "${rest#*/}" ]; do
    above=$above/${rest%%/*} rest=${rest#*/}
    [ ! -L "$above" ] || exit 0
  done
  exit 1
)
as_tests() {
  unescape | sed -z "s/[\\\\*?[]/\\\\&/g; s/'/'\\\\''/g; s|.*|-path '.&' -o |" | tr -d '\0'
}
# shellcheck disable=SC2086
walk() (
  root=$1; shift
  cd "$root"
  for top in $tops; do
    for one in $never; do case $top/ in "$one"/*) continue 2 ;; esac; done
    ! link_above "$root" "$top" || continue
    unescape_name "$top"
    [ -L ".$name" ] || [ -e ".$name" ] || continue
    tests=$(for one in $never $left; do case $one in "$top"/*) each "$one" ;; esac; done | as_tests)
    eval 'find ".$name" -xdev -ignore_readdir_race \(' "$tests" '-type s \) -prune -o "$@"'
  done
)
describe() {
  walk "$1" -printf 'type:%y %p\0mode:%m:%U:%G %p\0' -type f -printf 'time:%Ts %p\0' >"$2"
  walk "$1" -type f -exec sha256sum -z {} + >"$work/sums"
  sed -z 's/  / /' "$work/sums" >>"$2"
  walk "$1" -type l -printf 'link:%l\0%p\0' >"$work/links"
  sed -z 's/%/%25/g; s/ /%20/g; N; s/\x00/ /' "$work/links" >>"$2"
  sort -zu -o "$2" "$2"
}

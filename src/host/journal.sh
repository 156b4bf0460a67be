# Needs TAG, JOURNAL_HEADER, JOURNAL_LINE and the paths of paths.ts. Sets $tag, $journal and $saved, and defines:
#   on_undo COMMAND   journals one line of shell
#   make_dir DIR      creates a directory and its parents
#   keep FILE         journals a file's present state, so that it may then be written or removed
#   claim_dir DIR [P] journals that our binaries' files in a directory are to go, if nothing there matches P, or *
# Paths are our own, and hold no white space or quote.
tag=$TAG journal=$JOURNAL_FILE saved=$SAVED_DIR
[ -d "$saved" ] || { mkdir -p "$saved"; chmod 700 "$STATE_DIR"; }
[ -s "$journal" ] || echo "$JOURNAL_HEADER" >>"$journal"
# shellcheck disable=SC2059
on_undo() { grep -qxF -- "$tag $1 #end" "$journal" || printf "$JOURNAL_LINE" "$tag" "$1" >>"$journal"; }
make_dir() {
  [ ! -d "$1/" ] || return 0
  make_dir "${1%/*}"
  on_undo "rmdir $1 2>/dev/null || :"
  mkdir -p "$1"
}
keep() {
  copy=$saved/$tag$1
  ! grep -qF -- " $copy " "$journal" || return 0
  make_dir "${1%/*}"
  if [ -e "$1" ] || [ -L "$1" ]; then
    mkdir -p "${copy%/*}"
    cp -a "$1" "$copy"
    on_undo "cp -a $copy $1.restored && mv -f $1.restored $1"
  else
    on_undo "rm -f $1 $1.part # no $copy kept"
  fi
}
claim_dir() {
  make_dir "$1"
  [ -n "$(find "$1/" -mindepth 1 -maxdepth 1 -name "${2:-*}" ! -name lost+found)" ] || on_undo ": claim $1"
}

import { lines, sh, type Script } from '../remote/sh.js'
import { JOURNAL_FILE, MARK_FILE, SAVED_DIR, STATE_DIR } from './paths.js'
import { defineUndo } from './journal-undo.js'

/*
 * Before a script changes a host, it appends the command that reverses the change to the host's journal, as
 * "TAG COMMAND #end". A rollback replays the lines of one tag, newest first, and `down` replays them all. Each command
 * stands alone and may run twice, so any release can replay a journal, also after a run that was killed.
 */
const HEADER = '# k8s-bootstrap journal, format 1'

/** For printf. A full disk can cut a line short, and what is left of `rm -rf /opt/cni/x` must never run. */
export const JOURNAL_LINE = String.raw`\n%s %s #end\n`

/**
 * Defines, for the rest of a script:
 *   on_undo COMMAND   journals one line of shell
 *   make_dir DIR      creates a directory and its parents
 *   keep FILE         journals a file's present state, so that it may then be written or removed
 *   claim_dir DIR [P] journals that our binaries' files in a directory are to go, if nothing there matches P, or *
 * Paths are our own, and hold no white space or quote.
 */
export function journalled(tag: string): Script {
  return sh`
tag=${tag} journal=${JOURNAL_FILE} saved=${SAVED_DIR}
[ -d "$saved" ] || { mkdir -p "$saved"; chmod 700 ${STATE_DIR}; }
[ -s "$journal" ] || echo ${HEADER} >>"$journal"
on_undo() { grep -qxF -- "$tag $1 #end" "$journal" || printf ${JOURNAL_LINE} "$tag" "$1" >>"$journal"; }
make_dir() {
  [ ! -d "$1/" ] || return 0
  make_dir "\${1%/*}"
  on_undo "rmdir $1 2>/dev/null || :"
  mkdir -p "$1"
}
keep() {
  copy=$saved/$tag$1
  ! grep -qF -- " $copy " "$journal" || return 0
  make_dir "\${1%/*}"
  if [ -e "$1" ] || [ -L "$1" ]; then
    mkdir -p "\${copy%/*}"
    cp -a "$1" "$copy"
    on_undo "cp -a $copy $1.restored && mv -f $1.restored $1"
  else
    on_undo "rm -f $1 $1.part # no $copy kept"
  fi
}
claim_dir() {
  make_dir "$1"
  [ -n "$(find "$1/" -mindepth 1 -maxdepth 1 -name "\${2:-*}" ! -name lost+found)" ] || on_undo ": claim $1"
}`
}

/** A part of a change. The stamp's time tells later edits of the files from ours. */
export function stamped(tag: string, script: Script): Script {
  const stamp = `${SAVED_DIR}/${tag}.done`
  return lines(journalled(tag), sh`rm -f ${stamp}`, script, sh`: >${stamp}`)
}

/** Needs `remove_tree`. */
export const removeStateDir = sh`
for entry in ${STATE_DIR}/* ${STATE_DIR}/.[!.]*; do [ "$entry" = ${MARK_FILE} ] || remove_tree "$entry"; done
rm -f ${MARK_FILE}
rmdir ${STATE_DIR} 2>/dev/null || :`

/**
 * Replays the lines of one tag, or all of them. It goes on past a line that fails, and then keeps the lines.
 * The host's mark goes with the last line, so a host that is not fully undone stays ours to reset.
 */
export function replayJournal(tag?: string): Script {
  const replay = sh`
[ "$(head -n 1 "$journal")" = ${HEADER} ] || { echo "$journal is from a later release: use that one." >&2; exit 1; }
# Not tac, which needs room for a temporary file.
due=$(sed -n ${`s/^\\(${tag ?? '[^# ]*'} .*\\) #end$/\\1/p`} "$journal" | awk '{ all[NR] = $0 } END { for (n = NR; n; n--) print all[n] }')
${defineUndo}
printf '%s\n' "$due" | {
  failed=0
  while IFS= read -r line; do
    undo "\${line%% *}" "\${line#* }" </dev/null || { echo "Could not undo with: \${line#* }" >&2; failed=1; }
  done
  exit $failed
}`
  const forget =
    tag === undefined
      ? removeStateDir
      : sh`
# The lines become comments in place, which works on a full disk too.
grep -ab ${`^${tag} `} "$journal" | while IFS=: read -r offset _; do
  printf '#' | dd of="$journal" bs=1 seek="$offset" conv=notrunc status=none
done
rm -rf ${`${SAVED_DIR}/${tag}`} ${`${SAVED_DIR}/${tag}.done`}
grep -aq '^[^#].* #end$' "$journal" || { ${removeStateDir}; }`
  return sh`
journal=${JOURNAL_FILE}
if [ -s "$journal" ]; then
${replay}
${forget}
fi`
}

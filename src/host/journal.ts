import { lines, sh, shellFile, type Script } from '../remote/sh.js'
import { removeExternalEtcd, UPGRADED_STAMP } from './journal-undo.js'
import * as paths from './paths.js'
import { JOURNAL_FILE, MARK_FILE, SAVED_DIR, STATE_DIR } from './paths.js'
import { defineRemoveTree } from './remove-tree.js'

/*
 * Before a script changes a host, it appends the command that reverses the change to the host's journal, as
 * "TAG COMMAND #end". A rollback replays the lines of one tag, newest first, and `down` replays them all. Each command
 * stands alone and may run twice, so any release can replay a journal, also after a run that was killed.
 */
const JOURNAL_HEADER = '# k8s-bootstrap journal, format 1'

/** For printf. A full disk can cut a line short, and what is left of `rm -rf /opt/cni/x` must never run. */
export const JOURNAL_LINE = String.raw`\n%s %s #end\n`

/** Defines `on_undo`, `make_dir`, `keep` and `claim_dir`, which journal under this tag, for the rest of a script. */
export function journalled(tag: string): Script {
  return shellFile('host/journal.sh', { ...paths, TAG: tag, JOURNAL_HEADER, JOURNAL_LINE })
}

/** Runs a script with the journal, then writes a stamp file. A file newer than the stamp was edited by someone else. */
export function stamped(tag: string, script: Script): Script {
  const stamp = `${SAVED_DIR}/${tag}.done`
  return lines(journalled(tag), sh`rm -f ${stamp}`, script, sh`: >${stamp}`)
}

/** Needs `remove_tree`. */
export const removeStateDir = sh`
for entry in ${STATE_DIR}/* ${STATE_DIR}/.[!.]*; do [ "$entry" = ${MARK_FILE} ] || remove_tree "$entry"; done
rm -f ${MARK_FILE}
rmdir ${STATE_DIR} 2>/dev/null || :`

/** Turns a tag's lines into comments in place, which works on a full disk too, and drops the files saved for it. */
const forgetTag = (tag: string): Script => sh`
grep -ab ${`^${tag} `} "$journal" | while IFS=: read -r offset _; do
  printf '#' | dd of="$journal" bs=1 seek="$offset" conv=notrunc status=none
done
rm -rf ${`${SAVED_DIR}/${tag}`} ${`${SAVED_DIR}/${tag}.done`}
grep -aq '^[^#].* #end$' "$journal" || { ${removeStateDir}; }`

/**
 * Replays the lines of one tag, or all of them. It goes on past a line that fails, and then keeps the lines.
 * The host's mark goes with the last line, so a host that is not fully undone stays ours to reset.
 */
export function replayJournal(tag?: string): Script {
  const values = { ...paths, JOURNAL_HEADER, UPGRADED_STAMP, TAG_PATTERN: tag ?? '[^# ]*' }
  return sh`
journal=${JOURNAL_FILE}
if [ -s "$journal" ]; then
${defineRemoveTree}
remove_external_etcd() { ${removeExternalEtcd}; }
${shellFile('host/journal-undo.sh', values)}
${tag === undefined ? removeStateDir : forgetTag(tag)}
fi`
}

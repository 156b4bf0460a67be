import { Failure } from '../core/failure.js'
import type { RunResult } from './host.js'
import { sh, type Script } from './sh.js'

/*
 * A host's lock names a run's tag, which is `$0` in the run's shells, and holds while one of those shells lives. So no
 * run can leave it behind, and a reboot or a lost connection makes it lapse. Every script therefore checks it first.
 *
 * It is `pending` until its holder runs a script. Until then the file that it replaced is kept beside it, so that a
 * run that only tried the lock leaves no trace for one whose lock had lapsed.
 */

const LOCK_FILE = '/run/k8s-bootstrap.lock'
const LOST_STATUS = 213
const LOST = /^k8s-bootstrap:lock-lost (.*)/m

/** Another run has used the host since this one locked it, so what this one knows of the host may be untrue. */
export class LockLost extends Failure {}

const openLock = sh`
lock=${LOCK_FILE}
umask 077
exec 9>>"$lock"
flock 9
field() { sed -n "s/^$1 //p" "$2"; }
is_pending() { grep -qx pending "$lock"; }
holder=$(field run "$lock")`

const record = (label: string): Script => sh`printf 'format 1\nrun %s\nlabel %s\n' "$0" ${label.replace(/\s+/g, ' ')}`

/** Prints "held LABEL" if it is refused. `lastHolder` keeps a lock that a reboot cleared, as it is about to return. */
export function takeLockScript(label: string, lastHolder?: string): Script {
  return sh`${openLock}
if [ "$holder" = "$0" ]; then :
elif [ -z "$holder" ] && [ ! -e "$lock.before" ] && ${lastHolder === undefined ? sh`false` : sh`true`}; then
  printf 'held %s\n' ${lastHolder ?? ''}
elif [ -n "$holder" ] && printf '%s\n' "$holder" | grep -qsaF -f - /proc/[0-9]*/cmdline; then
  printf 'held %s\n' "$(field label "$lock")"
else
  is_pending || cat "$lock" >"$lock.before"
  { ${record(label)}; echo pending; } >"$lock"
fi`
}

export const releaseLockScript = sh`${openLock}
if [ "$holder" = "$0" ] && is_pending; then cat "$lock.before" >"$lock"; fi`

/** Goes before a script. It takes back a lock that lapsed, and stops the script if another run has used the host. */
export function guardScript(label: string): Script {
  return sh`(${openLock}
last=$lock
if [ "$holder" != "$0" ] && is_pending; then last=$lock.before; fi
case $(field run "$last") in
  '' | "$0") ${record(label)} >"$lock" ;;
  *) printf 'k8s-bootstrap:lock-lost %s\n' "$(field label "$last")" >&2; exit ${LOST_STATUS} ;;
esac
)`
}

/** A cheaper guard, for a shell that has run the full one. It starts no process while all is well. */
export function quickGuardScript(label: string): Script {
  const isOurs = sh`{ read -r _ && read -r _ lock_holder; } 2>/dev/null <${LOCK_FILE} && [ "$lock_holder" = "$0" ]`
  return sh`${isOurs} || ${guardScript(label)}`
}

export function refuseIfLockLost({ code, stderr }: RunResult): void {
  const taker = code === LOST_STATUS ? LOST.exec(stderr)?.[1] : undefined
  if (taker === undefined) return
  throw new LockLost(`This run lost its lock on the host, and another run has used the host since: ${taker}`, {
    fix: 'A reboot or a lost connection ends a lock. This run now leaves the host alone: run again when the other has ended.',
  })
}

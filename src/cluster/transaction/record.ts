import { randomBytes } from 'node:crypto'
import * as z from 'zod'
import { Failure } from '../../core/failure.js'
import type { InspectedHost } from '../../host/node.js'
import { STATE_DIR, TRANSACTION_DIR } from '../../host/paths.js'
import type { Host } from '../../remote/host.js'
import { lines, sh, type Script } from '../../remote/sh.js'

/*
 * Every host of a transaction keeps a record of it. The record is written before anything is saved, so a snapshot of
 * the disk holds it too: restoring that disk cannot erase it, and only turns it back to `saving`, which is then true.
 */
const FORMAT = 1
const STATES = ['open', 'saving', 'saved', 'changing', 'changed', 'restored', 'finished'] as const

/** Each is written before what it announces (`saving`, `changing`), or after what it attests (the others). */
export type HostState = (typeof STATES)[number]
export type Decision = 'commit' | 'abort'

/** A change to all of some hosts or to none. It is the same on every one of them, and never altered. */
export interface Transaction<Plan = unknown> {
  /** The command that opened it. */
  kind: string
  id: string
  startedAt: string
  runLabel: string
  /** Inventory names. The commit is decided by writing it on the first. */
  participants: readonly string[]
  /** All that the recovery of this kind needs, as JSON: `rollback` may be given a spec that says none of it. */
  plan: Plan
}

export interface HostRecord {
  transaction: Transaction
  /** The name under which this host takes part. */
  host: string
  state: HostState
  decision?: Decision
  /** Participants that the user has told us to stop waiting for. */
  givenUp: readonly string[]
}

export const GIVEN_UP_FILE = `${TRANSACTION_DIR}/given-up`

export function newTransaction<Plan>(about: Omit<Transaction<Plan>, 'id' | 'startedAt'>): Transaction<Plan> {
  return { ...about, id: randomBytes(6).toString('hex'), startedAt: new Date().toISOString() }
}

export function openRecord(transaction: Transaction, host: string): Script {
  return sh`
dir=${TRANSACTION_DIR}
if ! grep -qsF ${`"id":"${transaction.id}"`} "$dir/record"; then
  umask 077
  rm -rf "$dir.part"
  mkdir -p "$dir.part"
  printf '%s\n' ${JSON.stringify({ format: FORMAT, host, transaction })} >"$dir.part/record"
  echo open >"$dir.part/state"
  sync "$dir.part/record" "$dir.part/state" "$dir.part"
  mv -T "$dir.part" "$dir"
fi
sync ${STATE_DIR} "\${dir%/*/*}"`
}

/** Defines `put NAME VALUE`, a durable write, after making sure that the record is this transaction's and ours alone. */
function editRecord({ id }: Transaction): Script {
  return sh`
dir=${TRANSACTION_DIR}
refuse() { echo "$1" >&2; exit 1; }
grep -qsF ${`"id":"${id}"`} "$dir/record" || refuse "The record in $dir is gone."
exec 9<"$dir/record"
flock 9
decision=$(cat "$dir/decision" 2>/dev/null) || :
put() { echo "$2" >"$dir/$1.part"; sync "$dir/$1.part"; mv -f "$dir/$1.part" "$dir/$1"; sync "$dir"; }`
}

/** A run that was overtaken by a `rollback` cannot go on: once there is a decision, only its ends can be recorded. */
export function setState(transaction: Transaction, state: HostState): Script {
  return lines(
    editRecord(transaction),
    state !== 'restored' && state !== 'finished' && sh`[ -z "$decision" ] || refuse "Another run chose to $decision."`,
    sh`put state ${state}`,
  )
}

/** The first decision on a host stands. */
export function setDecision(transaction: Transaction, decision: Decision): Script {
  return lines(
    editRecord(transaction),
    sh`[ "$decision" != ${decision} ] || exit 0`,
    sh`[ -z "$decision" ] || refuse "Another run chose to $decision."`,
    decision === 'commit' && sh`[ "$(cat "$dir/state")" = changed ] || refuse "The host no longer holds the change."`,
    sh`put decision ${decision}`,
  )
}

/** Removes a record that was left half opened or half closed, and so is none. */
export const clearRemains = sh`
dir=${TRANSACTION_DIR}
if [ -d "$dir.part" ]; then
  rm -rf "$dir.part"
  rmdir ${STATE_DIR} 2>/dev/null || :
  sync "\${dir%/*/*}"
fi`

export const closeRecord = sh`
dir=${TRANSACTION_DIR}
[ ! -d "$dir" ] || { rm -rf "$dir.part"; mv -T "$dir" "$dir.part"; }
${clearRemains}`

const storedRecord = z.object({
  host: z.string(),
  transaction: z.object({
    kind: z.string(),
    id: z.string().regex(/^[0-9a-f]+$/),
    startedAt: z.string(),
    runLabel: z.string(),
    participants: z.array(z.string()).min(1),
    plan: z.unknown(),
  }),
  state: z.enum(STATES),
  decision: z.enum(['commit', 'abort']).optional(),
  givenUp: z.array(z.string()),
})

export async function readRecord(host: Host, signal: AbortSignal): Promise<HostRecord | undefined> {
  const script = sh`
cd ${TRANSACTION_DIR} 2>/dev/null || exit 0
for file in record state decision; do printf '%s\n' "$(cat $file 2>/dev/null)"; done
cat ${GIVEN_UP_FILE} 2>/dev/null || :`
  const { stdout } = await host.run(script, { signal, timeoutMs: 60_000 })
  return stdout === '' ? undefined : parseRecord(stdout)
}

/** Takes the record, the state and the decision, a line each, and then the names that were given up. */
export function parseRecord(text: string): HostRecord {
  const [json = '', state, decision, ...names] = text.split('\n').map((line) => line.trim())
  const damaged = (cause: unknown): Failure =>
    new Failure(`The record in ${TRANSACTION_DIR} is damaged.`, {
      fix: 'Put the host right by hand, remove that folder, and run `rollback`.',
      cause,
    })
  let stored: { format?: unknown }
  try {
    stored = { ...(JSON.parse(json) as object) }
  } catch (cause) {
    throw damaged(cause)
  }
  if (typeof stored.format === 'number' && stored.format !== FORMAT) {
    throw new Failure(
      `The record in ${TRANSACTION_DIR} has format ${stored.format}, which this release does not know.`,
      {
        fix: 'Run `rollback` with the release that wrote it, or a later one.',
      },
    )
  }
  const givenUp = names.filter(Boolean)
  const { data, error } = storedRecord.safeParse({ ...stored, state, decision: decision || undefined, givenUp })
  if (!data) throw damaged(error)
  return data
}

/** Throws if the host is part of a patch or an upgrade that has not been finished, or of `kind` alone. */
export async function refuseOpenTransaction(
  { host, facts }: InspectedHost,
  signal: AbortSignal,
  kind?: string,
): Promise<void> {
  const record = facts.inTransaction ? await readRecord(host, signal) : undefined
  if (!record || (kind && record.transaction.kind !== kind)) return
  const { kind: open, id, startedAt, runLabel } = record.transaction
  throw new Failure(`There is an unfinished ${open} ${id}, begun at ${startedAt} by ${runLabel}.`, {
    fix: 'Run `rollback` first, which undoes it on every host, or completes it.',
  })
}

import { finishTransactions } from '../cluster/transaction/finish-transactions.js'
import type { Recover } from '../cluster/transaction/settle.js'
import { recoverPatch } from '../features/patch/recover-patch.js'
import { recoverUpgrade } from '../features/upgrade/recover-upgrade.js'
import { defineCommand } from './command.js'

/** By the kind in a transaction's record. */
const RECOVERIES = new Map<string, Recover>([
  ['patch', recoverPatch],
  ['upgrade', recoverUpgrade],
])

export const rollback = defineCommand({
  about: 'Finishes a patch or upgrade that was interrupted: undoes it, or completes it if every host had passed.',
  hasNoTimeLimit: true,
  machines: 'use',
  locks: true,
  inspects: false,
  login: ({ selected }) => selected,
  ifUnreachable: () => 'tolerate',
  steps: () => [finishTransactions(RECOVERIES)],
})

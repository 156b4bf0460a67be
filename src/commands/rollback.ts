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
  about: 'Undoes an interrupted patch or upgrade.',
  more: 'If every host had passed, it completes it instead.',
  purpose: 'change',
  examples: ['cluster.yml'],
  hasNoTimeLimit: true,
  machines: 'use',
  locks: true,
  inspects: false,
  login: ({ selected }) => selected,
  ifUnreachable: () => 'tolerate',
  steps: () => [finishTransactions(RECOVERIES)],
})

import { ROLLBACK_TIMEOUT_MS, type Front, type Request } from '../cluster/execution.js'
import { withDeadline } from '../core/abortable.js'
import { BadInput } from '../core/bad-input.js'
import { asFailure, Failure } from '../core/failure.js'
import { Run } from '../engine/run.js'
import { checkLogsDir } from '../features/logs/logs-folder.js'
import type { Inventory } from '../inventory/model.js'
import { readInventory } from '../providers/registry.js'
import { settleLogins } from '../providers/settle-logins.js'
import { liveLog } from '../report/live-log.js'
import type { Outcome } from '../report/outcome.js'
import type { Command } from './command.js'
import { COMMANDS } from './registry.js'

/** Carries out a request. It never throws: what went wrong is in the outcome. */
export type Execute = (request: Request, front: Front) => Promise<Outcome>

/** Rolls the command back if it fails. */
export const execute: Execute = (request, front) => {
  const { command: name, timeoutMs } = request
  const { log, watch } = front
  const command = COMMANDS[name] as Command
  const onTimeout = (): Failure =>
    new Failure(`${name} did not end within ${timeoutMs / 60_000} minutes.`, { fix: 'Raise `timeout-minutes`.' })
  const stopping = new AbortController()

  return withDeadline(
    { signal: AbortSignal.any([front.signal, stopping.signal]), timeoutMs, onTimeout },
    async (signal) => {
      const planOnly = command.planOnly?.(request.options) ?? false
      const observer = liveLog(log, { isPlan: planOnly, hasView: watch !== undefined })
      const run = new Run({ signal, observer, watch, planOnly })
      const finishers: (() => Promise<void>)[] = []
      const outcome: Outcome = {
        command: name,
        result: 'ok',
        hosts: [],
        rows: run.rows,
        problems: [],
        details: {},
        isDryRun: planOnly,
      }
      try {
        checkLogsDir(request, front.env)
        await command.run({
          ...{ request, front, log, signal, run, planOnly },
          inventory: await inventoryOf(request, front, signal),
          report: ({ details, hostStatuses, ...rest }) => {
            Object.assign(outcome, rest, { details: { ...outcome.details, ...details } })
            if (hostStatuses) outcome.hostStatuses = [...(outcome.hostStatuses ?? []), ...hostStatuses]
          },
          abort: (reason) => stopping.abort(reason),
          atEnd: (finish) => void finishers.push(finish),
        })
      } catch (thrown) {
        run.fail()
        if (thrown instanceof BadInput) outcome.problems = thrown.problems
        else outcome.failure = asFailure(thrown)
      }
      if (run.result !== 'ok' && signal.aborted && !run.rows.some((row) => row.failure === signal.reason)) {
        outcome.failure ??= asFailure(signal.reason)
      }
      if (run.result !== 'ok' && request.onFailure === 'rollback') {
        await rollBack(run)
        outcome.notUndone = run.lastingChanges
      }
      await Promise.allSettled(finishers.map((finish) => finish()))
      return { ...outcome, result: outcome.irreversible && run.result === 'rolled-back' ? 'failed' : run.result }
    },
  )
}

async function inventoryOf(request: Request, { env, log }: Front, signal: AbortSignal): Promise<Inventory> {
  const { inventory: given, workspace, sshPassword } = request
  const dockerConfig = COMMANDS[request.command]?.pulls ? request.dockerConfig : undefined
  const images = request.options.images as string | undefined
  const overrides = { ...request, dockerConfig, images }
  const login = { env, log, roleToAssume: request.roleToAssume }
  const place = { workspace, workingDirectory: request.workingDirectory }
  const inventory = await readInventory({ inventory: given, ...place, env, overrides, signal, login, log })
  for (const warning of [...request.warnings, ...inventory.warnings]) log.warn(warning)
  const runsNothing = request.command === 'validate'
  return settleLogins(inventory, { env, log, signal, sshPassword, runsNothing })
}

/** It has a deadline of its own, since a cancel or the time limit may be why it is needed. */
function rollBack(run: Run): Promise<void> {
  const onTimeout = (): Failure =>
    new Failure('The rollback ran out of time.', {
      fix: 'Run the command again, which goes on from what is left. `down` removes the whole cluster.',
    })
  return withDeadline({ timeoutMs: ROLLBACK_TIMEOUT_MS, onTimeout }, (signal) => run.rollBack(signal))
}

import { withDeadline } from '../core/abortable.js'
import { BadInput } from '../core/bad-input.js'
import { asFailure, Failure } from '../core/failure.js'
import { Run } from '../engine/run.js'
import { loadInventory } from '../inventory/load-inventory.js'
import type { Inventory } from '../inventory/model.js'
import type { InstanceQuery } from '../inventory/source-text.js'
import { liveLog } from '../report/live-log.js'
import type { Outcome } from '../report/outcome.js'
import { closeAll, type Closable, type Command } from './job.js'
import { ROLLBACK_TIMEOUT_MS, timeLimitOf, type CommandName, type Front, type Request } from './request.js'

const COMMANDS: Record<CommandName, () => Promise<Command>> = {
  up: async () => (await import('./up.js')).up,
  plan: async () => (await import('./up.js')).up,
  validate: async () => (await import('./validate.js')).validate,
  join: async () => (await import('./join.js')).join,
  status: async () => (await import('./status.js')).status,
  patch: async () => (await import('./patch.js')).patch,
  upgrade: async () => (await import('./upgrade.js')).upgrade,
  rollback: async () => (await import('./rollback.js')).rollback,
  run: async () => (await import('./run.js')).runTasks,
  remove: async () => (await import('./remove.js')).remove,
  tunnel: async () => (await import('./tunnel.js')).tunnel,
  backup: async () => (await import('./backup.js')).backup,
  restore: async () => (await import('./restore.js')).restore,
  down: async () => (await import('./down.js')).down,
  rebuild: async () => (await import('./rebuild.js')).rebuild,
  reap: async () => (await import('./reap.js')).reap,
}

/** Carries out a request, and rolls it back if it fails. What went wrong is in the outcome. */
export async function execute(request: Request, front: Front): Promise<Outcome> {
  const { command } = request
  const timeoutMs = timeLimitOf(request)
  const onTimeout = (): Failure =>
    new Failure(`${command} did not end within ${timeoutMs / 60_000} minutes.`, { fix: 'Raise `timeout-minutes`.' })

  const stopping = new AbortController()

  return withDeadline(
    { signal: AbortSignal.any([front.signal, stopping.signal]), timeoutMs, onTimeout },
    async (signal) => {
      const planOnly = command === 'plan' || request.dryRun
      const run = new Run({ signal, observer: liveLog(front.log, planOnly), planOnly })
      const resources: Closable[] = []
      const outcome: Outcome = { command, result: 'ok', hosts: [], rows: run.rows, problems: [], details: {} }
      try {
        const [inventory, perform] = await Promise.all([
          readInventory(request, { ...front, signal }),
          COMMANDS[command](),
        ])
        await perform({
          request,
          inventory,
          front: { ...front, signal },
          cancelled: front.signal,
          run,
          report: (findings) => void Object.assign(outcome, findings),
          abort: (reason) => stopping.abort(reason),
          closeAtEnd: (resource) => void resources.push(resource),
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
      await closeAll(resources)
      return { ...outcome, result: outcome.irreversible && run.result === 'rolled-back' ? 'failed' : run.result }
    },
  )
}

async function readInventory(request: Request, { env, log, signal }: Front): Promise<Inventory> {
  const { inventory: given, workspace, clusterName, kubernetesVersion, ttl, sudoPassword } = request
  const overrides = { clusterName, kubernetesVersion, ttl, sudoPassword }
  const findInstances = async (query: InstanceQuery): Promise<object[]> =>
    (await import('../providers/ec2/discover-instances.js')).discoverInstances(query, signal)
  const inventory = await loadInventory({ findInstances, inventory: given, workspace, env, overrides })
  for (const secret of inventory.secrets) log.mask(secret)
  for (const warning of inventory.warnings) log.warn(warning)
  return inventory
}

/** On time of its own, since a cancel or the time limit may be why it is needed. */
function rollBack(run: Run): Promise<void> {
  const onTimeout = (): Failure =>
    new Failure('The rollback ran out of time.', {
      fix: 'Run the command again, which goes on from what is left. `down` removes the whole cluster.',
    })
  return withDeadline({ timeoutMs: ROLLBACK_TIMEOUT_MS, onTimeout }, (signal) => run.rollBack(signal))
}

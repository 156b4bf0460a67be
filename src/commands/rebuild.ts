import { stage, type Cluster } from '../cluster/cluster.js'
import type { Execution } from '../cluster/execution.js'
import type { Conclusion } from '../engine/row.js'
import { addonDownloads } from '../features/addons/addon-steps.js'
import { checkImages } from '../features/deploy/images/check-images.js'
import { prepareApplication } from '../features/deploy/prepare-application.js'
import { dryRunOnHosts, dryRunOnOldMachine } from '../features/install/dry-run/dry-run.js'
import { keepCa } from '../features/install/keep-ca/find-kept-ca.js'
import { checkMayReset } from '../features/remove/check-may-reset.js'
import { PHASES } from '../inventory/task.js'
import { logInForTasks } from '../tasks/phases.js'
import { checkUserFiles } from './check-user-files.js'
import { defineCustomCommand, type ValuesOf } from './command.js'
import { destroy } from './down.js'
import { performProcedure, type Procedure } from './procedure.js'
import { build, BUILD_OPTIONS } from './up.js'

type Options = ValuesOf<typeof BUILD_OPTIONS>

export const rebuild = defineCustomCommand({
  about: 'Replaces the cluster with a new one.',
  more: 'On EC2 the old one serves until the new one is ready.',
  purpose: 'build',
  examples: ['cluster.yml'],
  pulls: true,
  destroys: true,
  options: BUILD_OPTIONS,
  async run(execution, options) {
    const old = await performProcedure(checkReplacement, execution, {})
    if (execution.run.result !== 'ok') return execution.report({ verdict: 'failed before anything was removed' })
    await (goesLast(old) ? newFirst : oldFirst)(old, execution, options)
  },
})

const goesLast = ({ inventory, fleet }: Cluster): boolean =>
  inventory.rebuild.order === 'new-first' && fleet.lifecycle?.hasMachines() === true

async function oldFirst(old: Cluster, execution: Execution, options: Options): Promise<void> {
  const { run, report } = execution
  await old.close()
  const before = run.rows.length
  await (await performProcedure(destroy, execution, {})).close()
  const existedBefore = run.rows.slice(before).some(({ status }) => status === 'changed')
  const isGone = run.result === 'ok'
  if (existedBefore)
    report({ irreversible: isGone ? 'the old cluster was removed' : 'the removal of the old cluster had begun' })
  if (isGone)
    await performProcedure(build, execution, options, { existedBefore, replaces: old.fleet.lifecycle?.creator })
}

const OLD_SERVES = 'the old one still serves as before'
/** How a rebuild that did not get as far as the switch has ended. */
const VERDICTS: Partial<Record<Conclusion, string>> = {
  'rolled-back': `failed: the new cluster was removed, and ${OLD_SERVES}`,
  'rollback-incomplete': 'failed: the old cluster was not removed, and part of the new one is left beside it',
  failed: `failed: the new cluster did not take over, and ${OLD_SERVES}`,
}

async function newFirst(old: Cluster, execution: Execution, options: Options): Promise<void> {
  const { run, report } = execution
  const replaces = old.fleet.lifecycle?.creator
  let hasSwitched = false
  execution.atEnd(() => {
    if (!hasSwitched) report({ verdict: VERDICTS[run.result], details: old.fleet.describe() })
    return Promise.resolve()
  })
  const next = await performProcedure(buildBeside, execution, options, { existedBefore: true, replaces, side: 'new' })
  if (run.result !== 'ok') return
  hasSwitched = true
  run.commit()
  report({ irreversible: 'the new cluster had taken over' })
  await old.close()
  await performProcedure(destroy, execution, {}, { replaces, side: 'old' })
  report({ hosts: next.loginHosts })
}

const buildBeside: Procedure<Options> = {
  ...build,
  steps: (options, cluster) => [
    ...build.steps(options, cluster),
    stage(({ perform, fleet }) => perform([fleet.lifecycle!.promote()])),
  ],
}

/** Whatever would stop `up` must stop us while the old cluster still stands. */
const checkReplacement: Procedure = {
  machines: 'replace',
  locks: true,
  requires: build.requires,
  writesKubeconfig: true,
  login: ({ targets }, { lifecycle }) => (lifecycle ? undefined : targets),
  prepare: (cluster) => checkUserFiles(cluster),
  steps: (_, { fleet: { lifecycle } }) => [
    prepareApplication,
    checkImages,
    ...(lifecycle
      ? [lifecycle.checkReplacement()]
      : [checkMayReset, stage((cluster) => logInForTasks(cluster, PHASES))]),
    stage((cluster) => goesLast(cluster) && cluster.perform(lifecycle!.standBy())),
    stage((cluster) => (lifecycle ? dryRunOnOldMachine : dryRunOnHosts)(cluster, addonDownloads(cluster))),
    keepCa,
  ],
}

import { stage } from '../cluster/cluster.js'
import type { Conclusion } from '../engine/row.js'
import { addonDownloads } from '../features/addons/addon-steps.js'
import { checkImages } from '../features/deploy/images/check-images.js'
import { prepareApplication } from '../features/deploy/prepare-application.js'
import { dryRunOnHosts, dryRunOnOldMachine } from '../features/install/dry-run/dry-run.js'
import { checkMayReset } from '../features/remove/check-may-reset.js'
import { PHASES } from '../inventory/task.js'
import { logInForTasks } from '../tasks/phases.js'
import { checkUserFiles } from './check-user-files.js'
import { defineCustomCommand } from './command.js'
import { destroy } from './down.js'
import { performProcedure, type Procedure } from './procedure.js'
import { build, BUILD_OPTIONS } from './up.js'

export const rebuild = defineCustomCommand({
  about: 'Checks all that it can of the new cluster, downloads included, then runs `down`, then `up`.',
  pulls: true,
  destroys: true,
  options: BUILD_OPTIONS,
  async run(execution, options) {
    const { run, report } = execution
    const old = await performProcedure(checkReplacement, execution, {})
    await old.close()
    if (run.result !== 'ok') return report({ verdict: 'failed before anything was removed' })

    const before = run.rows.length
    await (await performProcedure(destroy, execution, {})).close()
    const existedBefore = run.rows.slice(before).some(({ status }) => status === 'changed')
    const isGone = (run.result as Conclusion) === 'ok'
    if (existedBefore)
      report({ irreversible: isGone ? 'the old cluster was removed' : 'the removal of the old cluster had begun' })
    if (isGone)
      await performProcedure(build, execution, options, { existedBefore, replaces: old.fleet.lifecycle?.creator })
  },
})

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
    stage((cluster) => (lifecycle ? dryRunOnOldMachine : dryRunOnHosts)(cluster, addonDownloads(cluster))),
  ],
}

import { Failure } from '../../../core/failure.js'
import { TRANSACTION_DIR } from '../../../host/paths.js'
import type { SnapshotScripts } from '../../../inventory/model.js'
import { sh } from '../../../remote/sh.js'
import { hostEnvironment } from '../../../tasks/task-environment.js'
import { runUserScript } from '../../../tasks/user-script.js'
import type { PatchHost } from '../patch-host.js'
import { hasTouchedFile, RestoreEnded, type SnapshotMethod } from './method.js'

const TAKEN_FILE = `${TRANSACTION_DIR}/taken`
const DROPPING_FILE = `${TRANSACTION_DIR}/dropping`

/** The user's own scripts. Only their exit status tells us that they worked. */
export function scriptsMethod(target: PatchHost, scripts: SnapshotScripts): SnapshotMethod {
  const { patch, context } = target
  const { signal } = context

  async function perform(name: keyof SnapshotScripts, Kind = Failure): Promise<void> {
    const text = scripts[name]
    if (text === undefined) return
    const host = await patch.cluster.hostOf(context.host, signal)
    const member = patch.cluster.fleet.members.find((one) => one.name === context.host)!
    const own = hostEnvironment(member, target.host.identity, patch.cluster.fleet.clusterName, () => {})
    const env = { ...own, PATCH_ID: patch.transaction.id }
    const { code, tail } = await runUserScript(host, { text, env, signal, print: (line) => context.print(line) })
    if (code !== 0) throw new Kind(`The \`${name}\` script failed with exit status ${code}.`, { output: tail })
  }

  return {
    summary: 'what your scripts cover',
    scope: 'unknown',
    async take() {
      await perform('take')
      await target.run(sh`: >${TAKEN_FILE}`)
    },
    isTouched: () => hasTouchedFile(target),
    restore: () => perform('restore', RestoreEnded),
    async drop() {
      // A `take` that failed, or a `drop` that was interrupted, may have left nothing for this one to find.
      const look = sh`[ ! -e ${TAKEN_FILE} ] || [ -e ${DROPPING_FILE} ] || echo yes; : >${DROPPING_FILE}`
      const isWhole = (await target.run(look)) !== ''
      try {
        await perform('drop', RestoreEnded)
      } catch (thrown) {
        if (!(thrown instanceof RestoreEnded)) throw thrown
        if (!isWhole)
          return patch.cluster.log.warn(`${context.host}: ${thrown.message} There may have been nothing to drop.`)
        await target.run(sh`rm -f ${DROPPING_FILE}`)
        throw thrown
      }
    },
  }
}

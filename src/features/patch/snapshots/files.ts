import { TRANSACTION_DIR } from '../../../host/paths.js'
import { sh } from '../../../remote/sh.js'
import { explainAs, type PatchHost } from '../patch-host.js'
import { restoreFiles, saveFiles, withCoverage } from './file-scripts.js'
import { hasTouchedFile, type SnapshotMethod } from './method.js'

const COPY_TIMEOUT_MS = 60 * 60_000

export function filesMethod(target: PatchHost, paths: readonly string[]): SnapshotMethod {
  const coverage = { paths, etcdDataDir: target.host.etcd?.dataDir }
  const options = { timeoutMs: COPY_TIMEOUT_MS }
  return {
    summary: `the files in ${paths.join(', ')}`,
    scope: 'files',
    async take() {
      await target.run(withCoverage(coverage, saveFiles), options).catch(explainAs('The files could not be copied.'))
    },
    isTouched: () => hasTouchedFile(target),
    async restore() {
      await target
        .run(withCoverage(coverage, restoreFiles), options)
        .catch(explainAs('The files could not be restored.', 'Put right what the output names, then run `rollback`.'))
      // Units may be among them.
      await target.run(sh`[ ! -d /run/systemd/system ] || systemctl daemon-reload`)
    },
    async drop() {
      await target.run(sh`cd ${TRANSACTION_DIR}; rm -rf files files.part`, options)
    },
  }
}

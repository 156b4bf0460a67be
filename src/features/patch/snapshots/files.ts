import { sh } from '../../../remote/sh.js'
import { TRANSACTION_DIR } from '../../../host/paths.js'
import { meaning, type Site } from '../patch-host.js'
import { withCoverage } from './coverage.js'
import { hasTouchedFile, type SnapshotMethod } from './method.js'
import { restoreFiles } from './restore-files.js'
import { saveFiles } from './save-files.js'

const COPY_TIMEOUT_MS = 60 * 60_000

export function filesMethod(site: Site, paths: readonly string[]): SnapshotMethod {
  const coverage = { paths, etcdDataDir: site.host.etcd?.dataDir }
  const options = { timeoutMs: COPY_TIMEOUT_MS }
  return {
    summary: `the files in ${paths.join(', ')}`,
    scope: 'files',
    async take() {
      await site.run(withCoverage(coverage, saveFiles), options).catch(meaning('The files could not be copied.'))
    },
    isTouched: () => hasTouchedFile(site),
    async restore() {
      await site
        .run(withCoverage(coverage, restoreFiles), options)
        .catch(meaning('The files could not be restored.', 'Put right what the output names, then run `rollback`.'))
      // Units may be among them.
      await site.run(sh`[ ! -d /run/systemd/system ] || systemctl daemon-reload`)
    },
    async drop() {
      await site.run(sh`cd ${TRANSACTION_DIR}; rm -rf files files.part`, options)
    },
  }
}

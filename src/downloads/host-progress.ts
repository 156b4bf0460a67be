import { currentActivity, type Transfer } from '../core/activity.js'
import { endTransfer, isWatched, startTransfer } from '../core/transfers.js'
import type { RunOptions } from '../remote/host.js'
import { sh, shellFile, type Script } from '../remote/sh.js'

const MARK = 'k8s-bootstrap:progress'
const REPORT = new RegExp(`^${MARK} (\\d+) (\\d+|end) (.+)`)

/** If anybody watches, the host reports how the file grows while `download` runs. See `followDownloads`. */
export function withProgress(download: Script, path: string, url: string): Script {
  if (!isWatched()) return download
  return sh`(
${shellFile('downloads/progress.sh', { MARK })}
growing=${path}
report_progress "$growing" ${`url = ${JSON.stringify(url)}`}
trap 'end_progress "$growing"' EXIT
${download}
)`
}

/** The options for a script that uses `withProgress`, and whose standard output is of no other use. */
export function followDownloads(): Pick<RunOptions, 'onOutput' | 'onStart' | 'printsSecrets'> {
  const activity = currentActivity()
  if (!activity?.isWatched) return {}
  const transfers = new Map<string, Transfer>()
  let unfinished = ''
  return {
    // The reports are no secret, but they would crowd the error out of a failure's output.
    printsSecrets: true,
    onStart() {
      for (const transfer of transfers.values()) endTransfer(transfer, false)
      transfers.clear()
      unfinished = ''
    },
    onOutput(chunk) {
      const reports = `${unfinished}${chunk.toString()}`.split('\n')
      unfinished = reports.pop()!
      for (const report of reports) {
        const [, bytes, total, path] = REPORT.exec(report) ?? []
        if (!path) continue
        const transfer = transfers.get(path) ?? startTransfer('download', undefined, activity)
        transfers.set(path, Object.assign(transfer, { bytes: Number(bytes), total: Number(total) || undefined }))
        if (total === 'end') endTransfer(transfer, true)
      }
    },
  }
}

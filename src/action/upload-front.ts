import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DefaultArtifactClient } from '@actions/artifact'
import { asFailure } from '../core/failure.js'

/** Uploads a folder, and sends its parent the reason if it cannot. Returns the exit status. */
export async function runUploadChild(): Promise<number> {
  const [name = '', folder = ''] = process.argv.slice(2)
  // The parent may be killed outright.
  process.on('disconnect', () => process.exit(1))
  try {
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path))
    await new DefaultArtifactClient().uploadArtifact(
      name,
      paths.filter((path) => statSync(path).isFile()),
      folder,
    )
    return 0
  } catch (thrown) {
    const { statusCode } = thrown as { statusCode?: number }
    await new Promise((sent) => process.send?.(asFailure(thrown).message || `The store answered ${statusCode}.`, sent))
    return 1
  }
}

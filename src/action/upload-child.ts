import { fork } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { Failure } from '../core/failure.js'
import { safeName } from '../features/logs/logs-folder.js'

/**
 * Makes a folder an artifact of the job, and gives its name. The library gets a process of its own: it cannot be
 * aborted, throws where nothing can catch it, and prints the signed URL among its debug lines.
 */
export async function uploadFolder(
  folder: string,
  clusterName: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<string> {
  if (!env.ACTIONS_RUNTIME_TOKEN || !env.ACTIONS_RESULTS_URL)
    throw new Failure('This runner has no artifact store. With act, give --artifact-server-path.')
  // Nothing that a runner sets tells the jobs of a matrix apart.
  const parts = ['logs', env.GITHUB_JOB, clusterName, env.GITHUB_RUN_ATTEMPT, randomBytes(4).toString('hex')]
  const name = safeName(parts.filter(Boolean).join('-'))
  const child = fork(join(dirname(process.argv[1] ?? ''), 'upload.js'), [name, folder], {
    env: Object.fromEntries(Object.entries(env).filter(([variable]) => !variable.startsWith('INPUT_'))),
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    killSignal: 'SIGKILL',
    signal,
  })
  let reason = 'The upload ended without saying why.'
  child.on('message', (message: string) => (reason = message))
  const [code] = (await once(child, 'close').catch((error: unknown) =>
    Promise.reject((signal.reason ?? error) as Error),
  )) as [number]
  if (code === 0) return name
  throw new Failure(reason.replace(/(https?:\/\/)(?:\S*@)?([^\s/?]+)\S*/g, '$1$2').replace(/\bsig=\S+/g, 'sig=***'))
}

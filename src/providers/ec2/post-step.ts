import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { asFailure, type Failure } from '../../core/failure.js'
import type { Log } from '../../core/log.js'
import type { Provider, ProviderRequest } from '../provider.js'
import { Ec2 } from './api.js'
import { removeRunnerRules } from './runner-rules.js'

type Variables = Record<string, string>

/** What the main step leaves for the post step. */
export interface SavedState {
  /** The region in which a cluster was opened to this runner. */
  openedIn?: string
}

const TIMEOUT_MS = 60_000
const FILE = 'aws.json'
const SECRETS = ['AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN']

const variablesOf = (env: NodeJS.ProcessEnv): Variables =>
  Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (name.startsWith('AWS_') && value ? [[name, value]] : [])),
  )

/** A later step may point AWS at another account or region, and its post step blanks the credentials before ours. */
export function saveAwsLogin({ workflowStep: step, env }: ProviderRequest): void {
  // A rebuild opens the fleet again, which must not reset the state.
  if (!step || step.cleansUp || existsSync(join(step.folder, FILE))) return
  writeFileSync(join(step.folder, FILE), JSON.stringify(variablesOf(env)), { mode: 0o600 })
  step.saveState('ec2', {})
}

export const resumeInPostStep: NonNullable<Provider['resume']> = (state, { id, folder }, login) => {
  const { env, log } = login
  const { openedIn } = state as SavedState
  const logins = awsLogins(folder, env, log).map((variables) => () => {
    for (const name of Object.keys(env)) if (name.startsWith('AWS_')) delete env[name]
    Object.assign(env, variables)
  })

  /** Closes the cluster to this runner, with the first login that works. `reap` makes up for a failure. */
  async function release(): Promise<void> {
    if (!openedIn) return
    let failure: Failure | undefined
    for (const logIn of logins) {
      try {
        logIn()
        const count = await removeRunnerRules(await Ec2.open(openedIn, login), id, AbortSignal.timeout(TIMEOUT_MS))
        if (count > 0) return log.info('This job no longer allows its runner to reach the cluster.')
        if (!failure) return
      } catch (error) {
        failure ??= asFailure(error)
      }
    }
    const why = `${failure?.message} ${failure?.detail.fix ?? ''}`
    log.warn(`This runner's address stays allowed until \`up\` or \`reap\` runs a day from now. ${why}`)
  }
  return { logins, release }
}

/** What the post step should try: the main step's login, and then the job's, which may have been renewed since. */
function awsLogins(folder: string, env: NodeJS.ProcessEnv, log: Log): Variables[] {
  const path = join(folder, FILE)
  const latest = variablesOf(env)
  if (!existsSync(path)) return [latest]
  const saved = JSON.parse(readFileSync(path, 'utf8')) as Variables
  for (const name of SECRETS) if (saved[name]) log.mask(saved[name])
  const isRegion = ([name]: [string, string]): boolean => name.endsWith('_REGION')
  const renewed = Object.fromEntries([
    ...Object.entries(latest).filter((entry) => !isRegion(entry)),
    ...Object.entries(saved).filter(isRegion),
  ])
  const isBlanked = saved.AWS_ACCESS_KEY_ID && !renewed.AWS_ACCESS_KEY_ID && !renewed.AWS_PROFILE
  return isBlanked || isDeepStrictEqual(saved, renewed) ? [saved] : [saved, renewed]
}

import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { asFailure, type Failure } from '../../core/failure.js'
import type { Log } from '../../core/log.js'
import type { Provider, ProviderRequest } from '../provider.js'
import { Ec2 } from './api.js'
import { findResources } from './find-resources.js'
import { splitGenerations } from './generations.js'
import { removeLeftovers } from './leftovers.js'
import { removeRunnerRules } from './runner-rules.js'
import { saveForPostStep, type SavedState } from './saved-state.js'

type Variables = Record<string, string>

const TIMEOUT_MS = 60_000
const FILE = 'aws.json'
const SECRETS = ['AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN']

const variablesOf = (env: NodeJS.ProcessEnv): Variables =>
  Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (name.startsWith('AWS_') && value ? [[name, value]] : [])),
  )

/** A later step may point AWS at another account or region, and its post step blanks the credentials before ours. */
export function saveAwsLogin({ workflowStep: step, env }: ProviderRequest): void {
  if (!step || step.cleansUp || existsSync(join(step.folder, FILE))) return
  writeFileSync(join(step.folder, FILE), JSON.stringify(variablesOf(env)), { mode: 0o600 })
  saveForPostStep(step, {})
}

export const resumeInPostStep: NonNullable<Provider['resume']> = (state, { id, folder }, login) => {
  const { env, log } = login
  const { openedIn, rebuilding } = state as SavedState
  const logins = awsLogins(folder, env, log).map((variables) => () => {
    for (const name of Object.keys(env)) if (name.startsWith('AWS_')) delete env[name]
    Object.assign(env, variables)
  })

  /** Tries each login, until `act` has done something, or has found nothing to do with the first. */
  async function withLogin(region: string, ifNot: string, act: (ec2: Ec2) => Promise<boolean>): Promise<void> {
    let failure: Failure | undefined
    for (const logIn of logins) {
      try {
        logIn()
        if ((await act(await Ec2.open(region, login))) || !failure) return
      } catch (error) {
        failure ??= asFailure(error)
      }
    }
    log.warn(`${ifNot} ${failure?.message} ${failure?.detail.fix ?? ''}`)
  }

  async function release(): Promise<void> {
    if (rebuilding) {
      const { region, ...cluster } = rebuilding
      const ifNot = `A second cluster named ${cluster.name} may be left, until the next command or \`reap\` removes it.`
      await withLogin(region, ifNot, async (ec2) => {
        const waiting = { signal: AbortSignal.timeout(ec2.pace.terminationMs), waitingFor: () => {} }
        const run = { id, label: 'the post step of a rebuild' }
        // The main step may have been killed before reads showed the group that it made.
        const seen = await ec2.waitOutLag(waiting.signal, async () => {
          const { others } = splitGenerations(await findResources(ec2, cluster, waiting.signal))
          return others.length > 0 ? others : undefined
        })
        return removeLeftovers({ ec2, id: cluster, run, log }, seen ?? [], waiting)
      })
    }
    if (!openedIn) return
    await withLogin(
      openedIn,
      "This runner's address stays allowed until `up` or `reap` runs a day from now.",
      async (ec2) => {
        const count = await removeRunnerRules(ec2, id, AbortSignal.timeout(TIMEOUT_MS))
        if (count > 0) log.info('This job no longer allows its runner to reach the cluster.')
        return count > 0
      },
    )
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

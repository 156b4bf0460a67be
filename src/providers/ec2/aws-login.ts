import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Log } from '../../core/log.js'

type Variables = Record<string, string>

const FILE = 'aws.json'
const SECRETS = ['AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN']

const variablesOf = (env: NodeJS.ProcessEnv): Variables =>
  Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (name.startsWith('AWS_') && value ? [[name, value]] : [])),
  )

/** A later step may point AWS at another account or region, and its post step blanks the credentials before ours. */
export function saveAwsLogin(folder: string, env: NodeJS.ProcessEnv): void {
  writeFileSync(join(folder, FILE), JSON.stringify(variablesOf(env)), { mode: 0o600 })
}

/** What the post step should try: the main step's login, and then the job's, which may have been renewed since. */
export function awsLogins(folder: string, env: NodeJS.ProcessEnv, log: Log): Variables[] {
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

export function useAwsLogin(variables: Variables, env: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(env)) if (name.startsWith('AWS_')) delete env[name]
  Object.assign(env, variables)
}

import { readFileSync } from 'node:fs'
import { INPUTS, type GivenInputs, type FrontSettings } from '../commands/inputs.js'
import type { Problem } from '../core/bad-input.js'
import { didYouMean } from '../core/near-miss.js'

const PREFIX = 'INPUT_'

/** The step's inputs by name. Unlike `core.getInput` it sees those that are not declared, and trims nothing. */
export function readInputs(env: NodeJS.ProcessEnv): GivenInputs {
  const variables = Object.entries(env).filter(([name]) => name.startsWith(PREFIX))
  return Object.fromEntries(variables.map(([name, value]) => [name.slice(PREFIX.length).toLowerCase(), value]))
}

/** The runner only warns of these, and a misspelt `cleanup` must not go by. */
export function unknownInputs(given: GivenInputs): Problem[] {
  const known = [...INPUTS.values()].flatMap(({ name, only }) => (only === 'cli' ? [] : name))
  return Object.keys(given)
    .filter((key) => !known.includes(key))
    .map((key) => ({
      key,
      message: 'The action has no such input.',
      fix: didYouMean(key, known) ?? `Remove it from "with", or rename the variable ${PREFIX}${key.toUpperCase()}.`,
    }))
}

export function workspaceOf(env: NodeJS.ProcessEnv): string {
  return env.GITHUB_WORKSPACE || process.cwd()
}

export function frontSettingsOf(env: NodeJS.ProcessEnv, kubeconfigPath: string): FrontSettings {
  const { GITHUB_REPOSITORY: repository, GITHUB_JOB: job } = env
  const url = runUrlOf(env) ?? 'a workflow run'
  const pullRequest = pullRequestOfEvent(env)
  return {
    workspace: workspaceOf(env),
    kubeconfigPath,

    repository: repository || undefined,
    pullRequest: pullRequest?.state === 'closed' ? undefined : pullRequest?.number,
    runLabel: job ? `${url} (job ${job})` : url,
  }
}

export function runUrlOf(env: NodeJS.ProcessEnv): string | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = env
  return server && repository && run ? `${server}/${repository}/actions/runs/${run}` : undefined
}

interface PullRequest {
  number?: number
  state?: string
}

export function pullRequestOfEvent({ GITHUB_EVENT_PATH: path }: NodeJS.ProcessEnv): PullRequest | undefined {
  try {
    const event = JSON.parse(readFileSync(path ?? '', 'utf8')) as { action?: string; pull_request?: PullRequest }
    return event.action === 'closed' ? { ...event.pull_request, state: 'closed' } : event.pull_request
  } catch {
    return undefined
  }
}

import { providerRequestOf, type Execution } from '../cluster/execution.js'
import { orTimeout } from '../core/abortable.js'
import { BadInput } from '../core/bad-input.js'
import { asFailure, Failure } from '../core/failure.js'
import { runnerFetch } from '../core/runner-proxy.js'
import { providerOf } from '../providers/registry.js'
import { defineCustomCommand } from './command.js'
import { asBoolean, type Input } from './input.js'

const dryRun: Input<boolean | undefined> = {
  name: 'dry-run',
  about: 'Only lists what would be removed.',
  isSwitch: true,
  refusal: () => ({ message: 'Only reap has a dry run.', fix: 'To see what `up` would do, use `plan`.' }),
  read: asBoolean,
}

export const reap = defineCustomCommand({
  about: 'Removes EC2 clusters that have expired, or whose pull request is closed.',
  more: "It looks only at the repository's own.",
  purpose: 'build',
  examples: ['--repository acme/shop --dry-run'],
  hasNoCluster: true,
  options: { dryRun },
  inventory: 'optional',
  planOnly: ({ dryRun }) => dryRun === true,
  async run(execution) {
    const { request, inventory, run, report } = execution
    const provider = providerOf(inventory)
    if (!provider.reap) {
      throw new BadInput({
        key: 'inventory',
        message: 'reap is for EC2, and takes only the region from a spec.',
        fix: 'Leave it out.',
      })
    }
    if (request.clusterName) {
      throw new BadInput({
        key: 'cluster-name',
        message: 'reap looks at every cluster of the repository.',
        fix: 'For one, use `down`.',
      })
    }
    const { step, details } = await provider.reap({
      ...providerRequestOf(execution),
      wasClosedSince: (number, time) => wasClosedSince(execution, number, time),
    })
    report({ hosts: step.hosts, details })
    await run.perform([step])
    report({ removed: run.results.allOf(step).filter((each) => each !== undefined) })
  },
})

async function wasClosedSince({ request, front, signal }: Execution, number: number, time: number): Promise<boolean> {
  const token = request.githubToken ?? front.env.GITHUB_TOKEN
  const api = front.env.GITHUB_API_URL || 'https://api.github.com'
  try {
    const response = await runnerFetch(`${api}/repos/${request.repository}/pulls/${number}`, {
      headers: { accept: 'application/vnd.github+json', ...(token && { authorization: `Bearer ${token}` }) },
      signal: orTimeout(signal, 20_000),
    })
    const text = await response.text()
    if (!response.ok) throw new Error(`HTTP status ${response.status}`)
    const { state, closed_at: closedAt } = JSON.parse(text) as { state?: string; closed_at?: string | null }
    // A job that is run again after the close still has the event of an open pull request.
    return state === 'closed' && (closedAt ? Date.parse(closedAt) : Date.now()) >= time
  } catch (error) {
    const reason = asFailure((error as Error).cause ?? error).message
    throw new Failure(`GitHub did not say whether pull request #${number} is closed (${reason}).`, {
      fix: 'In a workflow, give the job `pull-requests: read`. On the command line, set `github-token`.',
    })
  }
}

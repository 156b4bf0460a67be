import { orTimeout } from '../core/abortable.js'
import { BadInput } from '../core/bad-input.js'
import { asFailure, Failure } from '../core/failure.js'
import { runnerFetch } from '../core/runner-proxy.js'
import { planReaping } from '../providers/ec2/reap-clusters.js'
import { refuseLimit, type Job } from './job.js'
import { NO_REPOSITORY, runIdOf } from '../providers/ec2/open.js'

export async function reap(job: Job): Promise<void> {
  const { request, inventory, front, run } = job
  const { source } = inventory
  refuseLimit(job)
  if (!request.repository) throw new BadInput(NO_REPOSITORY)
  if (source.kind !== 'ec2') {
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
      fix: 'For one, use down.',
    })
  }
  const { region, step } = await planReaping({
    region: source.ec2.region,
    repository: request.repository.toLowerCase(),
    run: runIdOf(job),
    isClosed: (number, openAt) => wasClosedSince(job, number, openAt),
    log: front.log,
    signal: front.signal,
  })
  const details = { Repository: request.repository, Region: region }
  job.report({ hosts: step.hosts, details, isDryRun: request.dryRun })
  await run.perform([step])
  job.report({ removed: run.results.allOf(step).filter((each) => each !== undefined) })
}

async function wasClosedSince({ request, front }: Job, number: number, time: number): Promise<boolean> {
  const token = request.githubToken ?? front.env.GITHUB_TOKEN
  const api = front.env.GITHUB_API_URL || 'https://api.github.com'
  try {
    const response = await runnerFetch(`${api}/repos/${request.repository}/pulls/${number}`, {
      headers: { accept: 'application/vnd.github+json', ...(token && { authorization: `Bearer ${token}` }) },
      signal: orTimeout(front.signal, 20_000),
    })
    const text = await response.text()
    if (!response.ok) throw new Error(`HTTP status ${response.status}`)
    const { state, closed_at: closedAt } = JSON.parse(text) as { state?: string; closed_at?: string | null }
    // A job that is run again after the close still has the event of an open pull request.
    return state === 'closed' && (closedAt ? Date.parse(closedAt) : Date.now()) >= time
  } catch (error) {
    const reason = asFailure((error as Error).cause ?? error).message
    throw new Failure(`GitHub did not say whether pull request #${number} is closed (${reason}).`, {
      fix: 'Give the job `pull-requests: read`.',
    })
  }
}

import { getOctokit } from '@actions/github'
import { runnerFetch } from '../core/runner-proxy.js'
import type { Comment } from '../report/comment.js'

const TIMEOUT_MS = 30_000
const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR']

export async function putComment(comment: Required<Comment>, token: string, env: NodeJS.ProcessEnv): Promise<void> {
  if (!token) throw new Error('github-token is empty')
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  const octokit = getOctokit(token, {
    baseUrl: env.GITHUB_API_URL || 'https://api.github.com',
    request: { fetch: runnerFetch, signal },
  })
  const { issues } = octokit.rest
  const [owner = '', repo = ''] = env.GITHUB_REPOSITORY?.split('/') ?? []
  const { marker, body, pullRequest: issue_number } = comment
  const all = await octokit.paginate(issues.listComments, { owner, repo, issue_number, per_page: 100 })
  // Anyone can post the marker, and could later rewrite what we had put in their comment.
  const ours = all.find(
    (each) =>
      each.body?.startsWith(marker) && (each.user?.type === 'Bot' || INSIDERS.includes(each.author_association ?? '')),
  )
  if (ours) await issues.updateComment({ owner, repo, comment_id: ours.id, body })
  else if (!comment.onlyUpdates) await issues.createComment({ owner, repo, issue_number, body })
}

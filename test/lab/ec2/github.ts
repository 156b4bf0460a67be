import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

export const GITHUB_TOKEN = 'ghs_standInToken'
export const READ_ONLY_TOKEN = 'ghs_readOnlyToken'
const PAGE_SIZE = 2

/** The few calls of GitHub's REST API that the action makes. */
export function standInGitHub() {
  const comments: { id: number; issue: number; body: string; user: { type: string }; author_association: string }[] = []
  const closed = new Set<number>()

  function answer(method: string, url: URL, token: string, body: string): [status: number, body: unknown, next?: URL] {
    if (token !== GITHUB_TOKEN && token !== READ_ONLY_TOKEN) return [401, { message: 'Bad credentials' }]
    if (method !== 'GET' && token === READ_ONLY_TOKEN)
      return [403, { message: 'Resource not accessible by integration' }]
    if (body.length > 65_536) return [422, { message: 'Body is too long (maximum is 65536 characters)' }]
    const path = url.pathname.replace(/^\/repos\/[^/]+\/[^/]+/, '')
    const number = Number(/\d+/.exec(path))
    switch (`${method} ${path.replace(/\d+/, 'N')}`) {
      case 'GET /pulls/N':
        return [200, { state: closed.has(number) ? 'closed' : 'open' }]
      case 'GET /issues/N/comments': {
        const page = Number(url.searchParams.get('page') ?? 1)
        const rest = comments.filter(({ issue }) => issue === number).slice((page - 1) * PAGE_SIZE)
        url.searchParams.set('page', String(page + 1))
        return [200, rest.slice(0, PAGE_SIZE), rest.length > PAGE_SIZE ? url : undefined]
      }
      case 'POST /issues/N/comments':
        comments.push({ id: comments.length, issue: number, body, user: { type: 'Bot' }, author_association: 'NONE' })
        return [201, comments.at(-1)]
      case 'PATCH /issues/comments/N':
        return [200, Object.assign(comments[number]!, { body })]
      default:
        return [404, { message: 'Not Found' }]
    }
  }

  const server = createServer(async (request, response) => {
    const { body = '' } = JSON.parse((await text(request)) || '{}')
    const url = new URL(request.url!, `http://${request.headers.host}`)
    const [status, reply, next] = answer(request.method!, url, request.headers.authorization?.split(' ')[1] ?? '', body)
    response.writeHead(status, { 'content-type': 'application/json', ...(next && { link: `<${next}>; rel="next"` }) })
    response.end(JSON.stringify(reply))
  })
  return { server, comments, closed }
}

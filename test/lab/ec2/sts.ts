import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { XMLBuilder } from 'fast-xml-parser'
import { projectPath } from '../process.js'
import type { Ec2Front } from './front.js'
import { documentedPolicy } from './iam.js'
import { refusal } from './wire.js'

const ACCOUNT = '123456789012'
const ISSUER = 'token.actions.githubusercontent.com'
export const ROLE = `arn:aws:iam::${ACCOUNT}:role/k8s-bootstrap`
export const REQUEST_TOKEN = 'standInRequestToken'

/** Whether the trust policy in the docs, as a user would fill it in, admits a token with these claims. */
function isTrusted(repository: string, claims: Record<string, string>): boolean {
  const [owner, name] = repository.split('/')
  const filled = readFileSync(projectPath('docs/trust-policy.json'), 'utf8')
    .replaceAll('ACCOUNT', ACCOUNT)
    .replaceAll('OWNER', owner!)
    .replaceAll('REPOSITORY', name!)
  const [{ Principal, Action, Condition }] = JSON.parse(filled).Statement
  const holds = (conditions: object, matches: (pattern: string, claim: string) => boolean) =>
    Object.entries(conditions).every(([key, patterns]) =>
      [patterns].flat().some((pattern) => matches(pattern, claims[key.replace(`${ISSUER}:`, '')] ?? '')),
    )
  return (
    Principal.Federated === `arn:aws:iam::${ACCOUNT}:oidc-provider/${ISSUER}` &&
    Action === 'sts:AssumeRoleWithWebIdentity' &&
    holds(Condition.StringEquals, (pattern, claim) => pattern === claim) &&
    holds(Condition.StringLike, (pattern, claim) => new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(claim))
  )
}

/** GitHub's issuer of OIDC tokens, and the call of STS that takes one. A token works once, as if it had then expired. */
export function standInSts(front: Ec2Front, repository: string) {
  const unused = new Set<string>()
  /** When each session ends, by its access key. */
  const sessions = new Map<string, number>()
  const settings = { sessionMs: 3_600_000, failures: 0 }
  front.intercept((call, next) =>
    (sessions.get(call.caller) ?? Infinity) < Date.now()
      ? refusal('RequestExpired', 'Request has expired.')
      : next(call),
  )

  function issue({ searchParams: query }: URL): string {
    const claims = { sub: query.get('subject'), aud: query.get('audience'), jti: crypto.randomUUID() }
    const token = `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.signature`
    unused.add(token)
    return JSON.stringify({ value: token })
  }

  function assume(params: URLSearchParams): [status: number, body: object] {
    const error = (status: number, Code: string, Message: string): [number, object] => [
      status,
      { ErrorResponse: { Error: { Type: 'Sender', Code, Message } } },
    ]
    const token = params.get('WebIdentityToken') ?? ''
    if (settings.failures > 0 && settings.failures--) return error(400, 'IDPCommunicationError', 'No answer')
    if (!unused.delete(token)) return error(400, 'ExpiredTokenException', 'Token expired')
    const claims = JSON.parse(Buffer.from(token.split('.')[1]!, 'base64url').toString())
    if (params.get('RoleArn') !== ROLE || !isTrusted(repository, claims)) {
      return error(403, 'AccessDenied', 'Not authorized to perform sts:AssumeRoleWithWebIdentity')
    }
    const [AccessKeyId, endsAt] = [`session${sessions.size}`, Date.now() + settings.sessionMs]
    sessions.set(AccessKeyId, endsAt)
    front.policies.set(AccessKeyId, documentedPolicy(repository))
    const secrets = { SecretAccessKey: crypto.randomUUID(), SessionToken: crypto.randomUUID() }
    const Credentials = { AccessKeyId, ...secrets, Expiration: new Date(endsAt).toISOString() }
    return [200, { AssumeRoleWithWebIdentityResponse: { AssumeRoleWithWebIdentityResult: { Credentials } } }]
  }

  const server = createServer(async (request, response) => {
    if (request.method === 'GET') {
      if (request.headers.authorization !== `Bearer ${REQUEST_TOKEN}`) return void response.writeHead(401).end()
      return void response.end(issue(new URL(request.url!, 'http://localhost')))
    }
    const [status, body] = assume(new URLSearchParams(await text(request)))
    response.writeHead(status, { 'content-type': 'text/xml' }).end(new XMLBuilder().build(body))
  })
  return { server, sessions, settings }
}

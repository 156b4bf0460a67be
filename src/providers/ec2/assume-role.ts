import type { fromWebToken } from '@aws-sdk/credential-provider-web-identity'
import { BadInput } from '../../core/bad-input.js'
import { asFailure, Failure } from '../../core/failure.js'
import { retry } from '../../core/retry.js'
import { runnerFetch } from '../../core/runner-proxy.js'
import type { CloudLogin } from '../provider.js'

type CredentialProvider = ReturnType<typeof fromWebToken>

const MOST_TRIES = 5
const TOKEN_TIMEOUT_MS = 20_000

/**
 * For `role-to-assume`. The SDK asks again five minutes before a session ends, and as GitHub's tokens last only five
 * minutes, each session takes a new one.
 */
export function roleCredentials(login: CloudLogin, assume: typeof fromWebToken): CredentialProvider | undefined {
  const { roleToAssume: roleArn, env, log } = login
  if (!roleArn) return undefined
  const { ACTIONS_ID_TOKEN_REQUEST_URL: address, ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = env
  if (!address || !bearer) {
    throw new BadInput({
      key: 'role-to-assume',
      message: 'This run cannot ask GitHub for an OIDC token.',
      fix: 'In a workflow, give the job `permissions: {id-token: write}`, which a pull request from a fork never gets. On the command line, leave it out and use an AWS profile.',
    })
  }
  log.mask(bearer)
  const url = new URL(address)
  url.searchParams.set('audience', roleArn.startsWith('arn:aws-cn:') ? 'sts.amazonaws.com.cn' : 'sts.amazonaws.com')
  const roleSessionName = `k8s-bootstrap-${env.GITHUB_RUN_ID}`

  return async (properties) => {
    let webIdentityToken = ''
    const attempt = async (): ReturnType<CredentialProvider> => {
      webIdentityToken = await fetchToken(url, bearer)
      log.mask(webIdentityToken)
      return assume({ roleArn, roleSessionName, webIdentityToken })(properties)
    }
    // STS also calls a token invalid when it could not reach GitHub for the keys.
    const delayMs = (error: Error, tries: number): number | undefined =>
      error.name !== 'AccessDenied' && tries < MOST_TRIES ? 250 * 2 ** tries : undefined
    const credentials = await retry(attempt, { signal: new AbortController().signal, delayMs }).catch(
      (cause: Error) => {
        const fix = fixFor(cause.name, webIdentityToken)
        throw new Failure(`The role ${roleArn} could not be assumed: ${cause.message}`, { fix, cause })
      },
    )
    for (const secret of [credentials.secretAccessKey, credentials.sessionToken]) if (secret) log.mask(secret)
    return credentials
  }
}

async function fetchToken(url: URL, bearer: string): Promise<string> {
  try {
    const headers = { authorization: `Bearer ${bearer}` }
    const response = await runnerFetch(url, { headers, signal: AbortSignal.timeout(TOKEN_TIMEOUT_MS) })
    const text = await response.text()
    if (!response.ok) throw new Error(`HTTP status ${response.status}`)
    return (JSON.parse(text) as { value: string }).value
  } catch (error) {
    throw new Error(`GitHub gave no OIDC token (${asFailure((error as Error).cause ?? error).message}).`)
  }
}

function fixFor(code: string, token: string): string {
  if (code.startsWith('InvalidIdentityToken')) {
    return "Add GitHub as an OIDC provider to the role's account, with the audience sts.amazonaws.com: see docs/ec2.md."
  }
  if (code !== 'AccessDenied') return "Check the runner's network, and its HTTPS_PROXY and NO_PROXY."
  // STS does not say which condition failed, and the subject's form differs between repositories.
  // Those made since July 2026 have their ids in it, which is why docs/trust-policy.json lists each subject twice.
  const { sub } = JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()) as { sub: string }
  return `Check that the role exists, and that its trust policy allows the subject ${sub}. See docs/trust-policy.json.`
}

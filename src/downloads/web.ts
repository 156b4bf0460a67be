import pLimit from 'p-limit'
import { inTurn } from '../core/activity.js'
import { Failure } from '../core/failure.js'
import { downloadFetch } from '../core/runner-proxy.js'
import { metered } from '../core/transfers.js'
import type { Bytes } from './cache.js'
import { ChecksumMismatch } from './checksums.js'
import { withoutLogin } from './mirrors.js'
import { retryDownload, type ErrorKind } from './retries.js'

const AT_ONCE = 6
const LARGEST_TEXT = 16 * 2 ** 20
const BROKEN_CODE = /^(ECONNRESET|EPIPE|UND_ERR_(SOCKET|RES_CONTENT_LENGTH_MISMATCH)|HPE_\w+|ERR_HTTP2_\w+)$/
const SILENT_CODE = /^(ECONNREFUSED|EHOSTUNREACH|ETIMEDOUT|EAI_AGAIN|UND_ERR_\w+_TIMEOUT)$/

export interface WebRequest {
  signal: AbortSignal
  headers?: Readonly<Record<string, string>>
}

/** The server answered, but not with the file. */
export class HttpError extends Failure {
  constructor(
    url: string,
    readonly status: number,
    readonly challenge: string,
  ) {
    super(`The runner could not download ${url}: HTTP ${status}.`, {
      fix:
        status === 404
          ? 'Check that `kubernetes.version` and `versions` name releases that exist, and that any mirror has them.'
          : 'Check that the server, and any proxy on the way, lets the runner in.',
    })
  }
}

/** The runner's GET requests: through its own proxy, a few at a time, and again after a transient error. */
export class Web {
  readonly #fetch: ReturnType<typeof downloadFetch>
  readonly #limit = pLimit(AT_ONCE)

  constructor(ca?: string) {
    this.#fetch = downloadFetch(ca)
  }

  /** `consume` starts afresh at each try. */
  async read<Value>(url: string, request: WebRequest, consume: (body: Bytes) => Promise<Value>): Promise<Value> {
    const { signal } = request
    const attempt = (): Promise<Value> => inTurn(this.#limit, () => this.#try(url, request, consume))
    return retryDownload(attempt, kindOf, signal).catch((thrown: unknown) => {
      signal.throwIfAborted()
      throw thrown instanceof Failure ? thrown : unreachable(url, thrown)
    })
  }

  bytes(url: string, request: WebRequest): Promise<Buffer> {
    return this.read(url, request, async (body) => {
      const chunks: Uint8Array[] = []
      let size = 0
      for await (const chunk of body) {
        size += chunk.length
        if (size > LARGEST_TEXT) throw new Failure(`${withoutLogin(url)} is over ${LARGEST_TEXT / 2 ** 20} MiB.`)
        chunks.push(chunk)
      }
      return Buffer.concat(chunks)
    })
  }

  async #try<Value>(url: string, request: WebRequest, consume: (body: Bytes) => Promise<Value>): Promise<Value> {
    const { username, password } = new URL(url)
    const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64')
    // `fetch` drops the authorization when a redirect leaves the origin.
    const headers = { 'accept-encoding': 'identity', ...(username && { authorization: `Basic ${login}` }) }
    const response = await this.#fetch(withoutLogin(url), {
      // A signal of its own, or each request would leave a listener on the run's.
      signal: AbortSignal.any([request.signal]),
      headers: { ...headers, ...request.headers },
    })
    const total = Number(response.headers.get('content-length')) || undefined
    if (response.ok) return consume(response.body ? metered<Uint8Array>('runner-download', total, response.body) : [])
    await response.body?.cancel()
    throw new HttpError(withoutLogin(url), response.status, response.headers.get('www-authenticate') ?? '')
  }
}

function rootCause(thrown: unknown): NodeJS.ErrnoException {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown))
  return error.cause ? rootCause(error.cause) : error
}

function kindOf(thrown: unknown): ErrorKind | undefined {
  if (thrown instanceof ChecksumMismatch) return 'damaged'
  if (thrown instanceof HttpError) return [408, 429, 500, 502, 503, 504].includes(thrown.status) ? 'broken' : undefined
  const code = String(rootCause(thrown).code)
  if (BROKEN_CODE.test(code)) return 'broken'
  return SILENT_CODE.test(code) ? 'silent' : undefined
}

function unreachable(url: string, thrown: unknown): Failure {
  const { message, code } = rootCause(thrown)
  return new Failure(`The runner could not download ${withoutLogin(url)}: ${message || code || 'it was refused'}.`, {
    fix: /certificate/i.test(message)
      ? 'If a proxy or mirror has a CA of its own, name its certificate in `proxy.ca`.'
      : "Check the runner's egress, and its HTTPS_PROXY and NO_PROXY.",
  })
}

import http from 'node:http'
import https from 'node:https'
import { Agent, type AgentConnectOpts } from 'agent-base'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { getProxyForUrl } from 'proxy-from-env'
import * as undici from 'undici'

/** For clients built on node:http, which ignores the runner's proxy variables. It decides for each destination. */
export class RunnerAgent extends Agent {
  readonly #plain = new http.Agent({ keepAlive: true })
  readonly #secure = new https.Agent({ keepAlive: true })

  constructor() {
    super({ keepAlive: true })
  }

  connect(request: http.ClientRequest, { secureEndpoint }: AgentConnectOpts): http.Agent {
    const proxy = getProxyForUrl(`${secureEndpoint ? 'https' : 'http'}://${String(request.getHeader('host'))}`)
    if (proxy) return new HttpsProxyAgent(proxy)
    return secureEndpoint ? this.#secure : this.#plain
  }
}

const dispatcher = new undici.Agent({
  // Asked for each origin, so a redirect to another host gets its own answer.
  factory: (origin, options) => {
    const proxy = getProxyForUrl(String(origin))
    return proxy ? new undici.ProxyAgent(proxy) : new undici.Pool(origin, options)
  },
})

/** `fetch`, by way of the proxy that the runner's variables name for the URL. */
export function runnerFetch(url: string | URL, init: undici.RequestInit = {}): Promise<undici.Response> {
  return undici.fetch(url, { ...init, dispatcher })
}

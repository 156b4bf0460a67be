import { existsSync, readFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { rootCertificates } from 'node:tls'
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

type Fetch = (url: string | URL, init?: undici.RequestInit) => Promise<undici.Response>

function proxiedFetch({ ca, proxyTunnel }: { ca?: string[]; proxyTunnel: boolean }): Fetch {
  const dispatcher = new undici.Agent({
    connect: { ca },
    // Asked for each origin, so a redirect to another host gets its own answer.
    factory: (origin, options) => {
      const uri = getProxyForUrl(String(origin))
      if (!uri) return new undici.Pool(origin, options)
      return new undici.ProxyAgent({ uri, proxyTunnel, requestTls: { ca }, proxyTls: { ca } })
    },
  })
  return (url, init = {}) => undici.fetch(url, { ...init, dispatcher })
}

/** `fetch`, by way of the proxy that the runner's variables name for the URL. */
export const runnerFetch = proxiedFetch({ proxyTunnel: true })

/** The same, trusting one more CA. A mirror may be plain HTTP, to which most proxies open no tunnel. */
export function downloadFetch(ca?: string): Fetch {
  // Node drops its built-in CAs once any is named.
  const extra = process.env.NODE_EXTRA_CA_CERTS
  const own = (): string[] => [
    ...rootCertificates,
    ...(extra && existsSync(extra) ? [readFileSync(extra, 'utf8')] : []),
  ]
  return proxiedFetch({ ca: ca ? [...own(), ca] : undefined, proxyTunnel: false })
}

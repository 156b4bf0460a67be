import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { BadInput } from '../core/bad-input.js'
import type { Findings } from './findings.js'
import { parseServiceUrl } from './service-url.js'

/** With its port spelled out, as curl and Go assume different ones. */
export function parseProxyUrl(typed: string, findings: Findings): string {
  const { url, secrets } = parseServiceUrl(typed, 'http')
  for (const secret of secrets) findings.secrets.add(secret)
  if (url.pathname !== '/') {
    throw new BadInput({
      message: "A proxy's URL has no path.",
      fix: "Give the proxy's own host and port: a PAC file is not read.",
    })
  }
  const login = url.username || url.password ? `${url.username}:${url.password}@` : ''
  return `${url.protocol}//${login}${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`
}

/** Splits a list, and respells `*.example.com`, which curl does not understand. */
export function parseNoProxy(typed: string): string[] {
  const entries = typed.toLowerCase().split(/[\s,;]+/)
  return entries.filter(Boolean).map((entry) => {
    const plain = entry.replace(/^\*\./, '.')
    if (plain === '*' || isIP(plain) || ipaddr.isValidCIDR(plain) || /^[\w.-]+(:\d+)?$/.test(plain)) return plain
    throw new BadInput({
      message: `"${entry.slice(0, 100)}" is not a name, a domain, an address or a CIDR.`,
      fix: 'Write it like git.example.com, .example.com or 10.0.0.0/8.',
    })
  })
}

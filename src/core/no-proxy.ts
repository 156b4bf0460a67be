import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'

/** Whether a NO_PROXY entry exempts a host, by Go's rules: a name covers its subdomains, and a range its addresses. */
export function covers(entry: string, host: string): boolean {
  if (entry === '*' || entry === host) return true
  if (!isIP(host)) return entry !== '' && host.endsWith(`.${entry.replace(/^\*?\./, '')}`)
  if (!ipaddr.isValidCIDR(entry)) return false
  const address = ipaddr.parse(host)
  const range = ipaddr.parseCIDR(entry)
  return address.kind() === range[0].kind() && address.match(range)
}

/**
 * The NO_PROXY variables that let kubectl reach the API server directly, or undefined if it already would.
 * The rules are Go's: upper case wins, a name covers its subdomains, and a range covers its addresses.
 */
export function proxyExemption(apiAddress: string, env: NodeJS.ProcessEnv): Record<string, string> | undefined {
  if (!(env.HTTPS_PROXY || env.https_proxy)) return undefined
  const host = (isIP(apiAddress) ? apiAddress : apiAddress.replace(/:\d+$/, '').replace(/^\[|\]$/g, '')).toLowerCase()
  const upper = env.NO_PROXY || env.no_proxy || ''
  const lower = env.no_proxy || upper
  const entries = ['localhost', '127.0.0.0/8', '::1', ...upper.split(',')]
  if (entries.some((entry) => covers(entry.trim().toLowerCase(), host))) return undefined
  // curl takes `*` as a wildcard only when it stands alone.
  const extend = (list: string): string => (list === '*' ? list : [list, host].filter(Boolean).join(','))
  return { NO_PROXY: extend(upper), no_proxy: extend(lower) }
}

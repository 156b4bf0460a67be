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

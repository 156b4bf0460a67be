import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { BadInput } from '../core/bad-input.js'
import type { Findings } from './findings.js'

/** The address of a proxy, mirror or registry. */
export interface ServiceUrl {
  /** Its credentials are percent-encoded in full, so that no file or program can take them for anything else. */
  url: URL
  /** Its password, in every spelling that may get printed. */
  secrets: string[]
}

/** Takes credentials typed plainly or percent-encoded. Errors never repeat the text, which may hold a password. */
export function parseServiceUrl(typed: string, defaultScheme: 'http' | 'https'): ServiceUrl {
  const [, scheme = defaultScheme, login, place = ''] =
    /^(?:([a-z]\w*):\/\/)?(?:(.*)@)?(.*)$/is.exec(typed.trim()) ?? []
  if (!/^https?$/i.test(scheme)) throw new BadInput({ message: 'Only http:// and https:// URLs are supported.' })
  if (!/^[^/]/.test(place) || /[\s?#"'\\]/.test(place) || !URL.canParse(`${scheme}://${place}`)) {
    throw new BadInput({ message: 'It is not a URL.', fix: `Write it like ${defaultScheme}://host.example.com:3128.` })
  }
  const url = new URL(`${scheme}://${place}`)
  if (!login) return { url, secrets: [] }
  const [user = '', ...rest] = login.split(':')
  const password = rest.join(':')
  url.username = encode(decode(user))
  url.password = encode(decode(password))
  // A long user name that stands alone is a token.
  const secret = password || (user.length >= 16 ? user : '')
  return { url, secrets: [...new Set([secret, decode(secret), encode(decode(secret))])].filter(Boolean) }
}

/** Text that is not valid percent-encoding, such as `100%`, was typed plainly. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

function encode(text: string): string {
  const escape = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
  return Buffer.from(text)
    .toString('latin1')
    .replace(/[^\w.-]/g, escape)
}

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

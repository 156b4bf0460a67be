import { X509Certificate } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import * as z from 'zod'
import { BadInput } from '../../core/bad-input.js'
import { firstUnreadableLine, UNREADABLE_LINE } from '../../core/decode-text.js'
import { LIMITS } from '../limits.js'
import type { ProxySettings } from '../model.js'
import { parseNoProxy, parseProxyUrl } from '../service-url.js'
import { oneOrMany } from './fields.js'
import type { SpecKey } from './spec-key.js'

const CERTIFICATE = /-----BEGIN CERTIFICATE-----([^-]*)(-----END)?/g

export const proxySchema = z
  .strictObject({
    http: z.string().describe('The proxy through which hosts download, as http://[user:password@]host:port.'),
    https: z.string().describe('The proxy for https:// addresses. Default: the same as http.'),
    'no-proxy': oneOrMany(z.string()).describe(
      "Names, domains, addresses and CIDRs to reach directly. The cluster's own are added.",
    ),
    ca: z
      .string()
      .describe('A file of certificates to trust, or its text: for a proxy that intercepts TLS, or a mirror.'),
  })
  .partial()
  .describe(
    "The hosts' egress proxy, for downloads, packages, image pulls and tasks. The cluster itself never uses it.",
  )

/** An empty URL, as an unset secret leaves it, means no proxy. With neither key, an Ansible inventory's are used. */
export function readProxy(
  section: z.output<typeof proxySchema> = {},
  at: SpecKey,
  fromVariables?: () => ProxySettings | undefined,
): ProxySettings {
  const inherited = (section.http ?? section.https) === undefined ? fromVariables?.() : undefined
  const [http, https] = (['http', 'https'] as const).map((key) => {
    const typed = section[key]?.trim()
    return typed ? at.child(key).attempt(() => parseProxyUrl(typed, at.findings)) : undefined
  })
  const noProxy = (section['no-proxy'] ?? []).flatMap(
    (typed, index) => at.child('no-proxy', index).attempt(() => parseNoProxy(typed)) ?? [],
  )
  const ca = section.ca?.trim()
  return {
    http,
    https: https ?? http,
    ...inherited,
    noProxy: [...(inherited?.noProxy ?? []), ...noProxy],
    ca: ca ? readCaCertificates(ca, at.child('ca')) : undefined,
  }
}

/** Gives clean PEM, and so leaves behind a private key that was saved in the same file. */
function readCaCertificates(typed: string, at: SpecKey): string | undefined {
  const isText = typed.includes('-----BEGIN')
  const binary = isText ? undefined : readDer(at.resolvePath(typed))
  const text = binary ?? (isText ? typed : at.readFile(typed))
  if (text === undefined) return undefined
  const line = firstUnreadableLine(text, CERTIFICATE)
  if (line) return at.findings.report({ file: typed, line }, UNREADABLE_LINE.message, UNREADABLE_LINE.fix)
  const blocks = [...text.matchAll(CERTIFICATE)]
  if (blocks.length === 0) return at.report('It holds no certificate.', "Give the CA's certificate, PEM or DER.")
  return at.attempt(() => blocks.map(([, base64 = '']) => toPem(Buffer.from(base64, 'base64'))).join(''))
}

/** Windows exports a certificate as binary DER unless told otherwise. */
function readDer(path: string): string | undefined {
  if (!existsSync(path) || !statSync(path).isFile() || statSync(path).size > LIMITS.fileBytes) return undefined
  try {
    const bytes = readFileSync(path)
    return bytes[0] === 0x30 && !bytes.includes('-----BEGIN') ? toPem(bytes) : undefined
  } catch {
    return undefined
  }
}

function toPem(der: Buffer): string {
  try {
    return new X509Certificate(der).toString()
  } catch {
    throw new BadInput({ message: 'A certificate in it is damaged.', fix: 'Export or copy it again, whole.' })
  }
}

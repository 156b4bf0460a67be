import { Failure } from '../../core/failure.js'
import type { Log, Span } from '../../core/log.js'
import { secretsIn } from '../../inventory/task.js'
import { hide, Redactor, SHORTEST_PIECE } from '../../report/redactor.js'
import { cleanText } from '../../report/safe-log.js'
import type { Kube } from '../kube/kube.js'
import { listObjects } from './list-objects.js'

/** Makes a text from the cluster fit to publish. Cut it only afterwards: a cut can split a secret. */
export type Scrub = (text: string) => string

/** A value that may be a secret, under the name of its key, file or variable. */
export type Suspect = readonly [name: string, value: string]

const MOST_SECRETS = 20_000
const SECRET_WORD = String.raw`(?:passw(?:or)?d|passphrase|secret|token|(?:api|access|private|secret)[-_]?key)`

/** What is a secret whoever made it. Each has one group, the part to hide, and takes linear time. */
const SHAPES = [
  // The body of a key, even where a cut has taken its first line, and then its short last line.
  /(?<![A-Za-z\d+/])(?=[A-Za-z\d+/]{60})(?=[a-z\d+/]*[A-Z])(?=[A-Z\d+/]*[a-z])([A-Za-z\d+/]+=*)/dg,
  /(?<![A-Za-z\d+/.])([A-Za-z\d+/]{1,76}={0,2})(?:\n.{0,200}?|\\n| )-----END [A-Z ]{0,20}PRIVATE KEY/dg,
  // kubeadm's bootstrap token and certificate key, and a service account's token.
  /\b([a-z\d]{6}\.[a-z\d]{16})\b/dg,
  /certificate[- ]?key\b[^]{1,200}?\b([a-f\d]{64})\b/dgi,
  /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)/dg,
  /:\/\/[^\s/:@]{0,256}:([^\s/]{1,1024})@/dg,
  /authorization["':=[ ]{1,6}(?:bearer|basic|token) ([^\s"'\]]+)/dgi,
  new RegExp(String.raw`${SECRET_WORD}(?:=\\?"|\\?": ?\\?")((?:[^"\n]*[^"\n\\]))`, 'dgi'),
  new RegExp(String.raw`(?:${SECRET_WORD}=|--[a-z-]{0,30}${SECRET_WORD} )(?!\\?"|-|true\b|false\b)([^\s&"]+)`, 'dgi'),
]

/**
 * Hides what the run has masked, these values, and all that is shaped like a secret. `names` are those of the cluster's
 * own objects, which a value gives nothing away by repeating.
 */
export function scrubberOf(
  log: Pick<Log, 'findMasked'>,
  suspects: readonly Suspect[],
  names: ReadonlySet<string> = new Set(),
): Scrub {
  const redactor = new Redactor()
  for (const secret of new Set(suspects.flatMap(secretsOf))) if (!names.has(secret.trim())) redactor.add(secret)
  const redact = (text: string): string =>
    hide(text, [...redactor.find(text), ...(log.findMasked?.(text) ?? []), ...findShapes(text)])
  return (text) => cleanText(text, redact)
}

export async function scrubberFor(kube: Kube, log: Pick<Log, 'findMasked'>, signal: AbortSignal): Promise<Scrub> {
  return scrubberOf(log, await readSecrets(kube, signal))
}

/** All of the cluster's, or it throws. Helm's hold only copies of objects, packed so that no log would quote them. */
export async function readSecrets(kube: Kube, signal: AbortSignal): Promise<Suspect[]> {
  const options = { most: MOST_SECRETS, selector: 'type!=helm.sh/release.v1', signal }
  const secrets = await listObjects<{ type?: string; data?: Record<string, string> }>(kube, '/api/v1/secrets', options)
  if (!secrets.isWhole) throw new Failure('Not all Secrets could be read, so their values could not be hidden.')
  return secrets.items.flatMap(({ type, data = {} }) =>
    Object.entries(data)
      .filter(([key]) => type !== 'bootstrap.kubernetes.io/token' || key === 'token-secret')
      .flatMap(([key, encoded]): Suspect[] => {
        const value = Buffer.from(encoded, 'base64').toString()
        return value.includes('\ufffd')
          ? [
              [key, encoded],
              [key, value],
            ]
          : [[key, value]]
      }),
  )
}

/** The value itself and, where it is a URL or a file of settings, each password in it. */
function secretsOf([name, value]: Suspect): string[] {
  const settings = [
    ...value.matchAll(/(?<![\w.-])([\w.-]{1,64})["']?[ \t]*[:=][ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s;,{[]+))/g),
  ]
  const inner = settings.flatMap(([, key = '', ...forms]) => {
    const text = forms.join('')
    // Docker's config.json has USER:PASSWORD in Base64.
    const login = key === 'auth' && /^[ -9;-~]*:([^]{4,})/.exec(Buffer.from(text, 'base64').toString())
    return login ? [text, login[1]!] : secretsIn(key, text)
  })
  return [
    ...(value.trim().length >= SHORTEST_PIECE ? [value] : secretsIn(name, value.trim())),
    ...secretsIn('', value),
    ...inner,
  ]
}

function findShapes(text: string): Span[] {
  return SHAPES.flatMap((shape) => Array.from(text.matchAll(shape), ({ indices }) => indices![1]!))
}

import type { Manifest } from './read-manifests.js'

/** The parts of kubectl's errors that say where and why, and can hold no value. */
const SAFE_PARTS = [
  /Secret "[\w.-]+"|\([\w.-]*\/[\w.-]+; \/v1, Kind=Secret\)|namespaces "[\w-]+" not found/,
  /(?<=: )\.?(stringData|data|type|metadata|immutable)([.[][\w./[\]-]+)?(?=: )/,
  /expected (string|map|list|boolean)|illegal base64 data|field not declared in schema|unknown field|field is immutable/,
  /Required value|Invalid value|Too long|[Ff]orbidden|exceeded quota|denied the request|entity too large/,
  /failed calling webhook|unable to handle the request|no matches for kind|connection refused/,
]

export function holdsSecret({ kind, text }: Manifest): boolean {
  return kind === 'Secret' || (kind.endsWith('List') && text.includes('Secret'))
}

/** The API server quotes a value that it refuses, in forms that no masking foresees, such as 8.675309421e+09. */
export function withoutValues(errors: string): string {
  const safe = new RegExp(SAFE_PARTS.map(({ source }) => source).join('|'), 'g')
  const lines = errors.split('\n').flatMap(
    (line) =>
      line
        .replace(/, got .*/, '')
        .match(safe)
        ?.join(': ') ?? [],
  )
  return [
    ...lines,
    "The rest is not shown, as it may quote a Secret's value. A value must be text: put it in quotes.",
  ].join('\n')
}

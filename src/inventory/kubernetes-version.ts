import { BadInput } from '../core/bad-input.js'

export const DEFAULT_KUBERNETES_VERSION = '1.36'
const OLDEST_MINOR = 31

/** Exactly the versions that `parseKubernetesVersion` takes, for editors. */
export const SUPPORTED_VERSION_PATTERN = String.raw`^[vV]?1\.(3[1-9]|[4-9]\d|[1-9]\d\d)(\.(0|[1-9]\d*))?$`

/** `1.36` or `1.36.2`, with no leading `v`. */
export function parseKubernetesVersion(typed: string): string {
  const version = typed.trim().replace(/^v/i, '')
  if (new RegExp(SUPPORTED_VERSION_PATTERN).test(version)) return version
  const fix = `Use 1.${OLDEST_MINOR} or later: a minor such as ${DEFAULT_KUBERNETES_VERSION}, or an exact version such as ${DEFAULT_KUBERNETES_VERSION}.0.`
  if (!/^\d+\.\d+(\.\d+)?$/.test(version))
    throw new BadInput({ message: `"${typed}" is not a Kubernetes version.`, fix })
  // A workflow's own YAML turns an unquoted 1.40 into 1.4 before we see it.
  const hint = /^1\.[4-9]$/.test(version) ? ` If you meant ${version}0, put it in quotes.` : ''
  throw new BadInput({ message: `Kubernetes ${version} is not supported.`, fix: fix + hint })
}

/** Whether an exact version is the one asked for, or a patch of the minor that is. */
export function fitsVersion(exact: string, asked: string): boolean {
  return `${exact}.`.startsWith(`${asked}.`)
}

import { Failure } from '../core/failure.js'
import type { Node } from '../host/node.js'
import { newestPatchUrl } from './artifacts.js'
import type { Downloads } from './downloads.js'

export const isExactVersion = (version: string): boolean => /^\d+\.\d+\.\d+$/.test(version)

/** The newest release of a minor, or an exact version as it is. */
export async function resolveVersion(
  downloads: Downloads,
  minor: string,
  node: Node,
  signal: AbortSignal,
): Promise<string> {
  if (isExactVersion(minor)) return minor
  const url = newestPatchUrl(minor)
  const text = await downloads.text(url, node, signal)
  const version = text.trim().replace(/^v/, '')
  if (isExactVersion(version) && version.startsWith(`${minor}.`)) return version
  throw new Failure(`${url} does not name a release of ${minor}.`, {
    output: text.slice(0, 500),
    fix: 'Give an exact `kubernetes.version`.',
  })
}

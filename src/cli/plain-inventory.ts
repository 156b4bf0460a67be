import { existsSync } from 'node:fs'
import type { Problem } from '../core/bad-input.js'
import { resolvePath } from '../inventory/source-text.js'
import type { Arguments } from './arguments.js'

const LOOKS_LIKE_PATH = /^[\w.,~/ -]+\.(ya?ml|ini|json|py|sh)$|^[a-z\d_.,~-]*\/[a-z\d_.,~/-]*$/

/**
 * The loader would quote a path that it cannot find, and parse other text. A plain argument may be a secret that has
 * lost its flag, so it gets that far only if it exists or plainly is a path.
 */
export function checkPlainInventory(
  { path, position }: NonNullable<Arguments['inventory']>,
  cwd: string,
  env: NodeJS.ProcessEnv,
): Problem[] {
  const exists = (typed: string): boolean => typed.trim() !== '' && existsSync(resolvePath(typed.trim(), cwd, env))
  if (exists(path) || path.split(',').every(exists) || LOOKS_LIKE_PATH.test(path)) return []
  const fix = "Give its path. A cluster's name goes in --cluster-name, and the text of an inventory in --inventory."
  return [{ message: `Argument ${position} is taken for the inventory, but there is no such file or folder.`, fix }]
}

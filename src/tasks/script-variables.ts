import { Failure } from '../core/failure.js'

/** Linux gives a program 2 MiB for its environment and arguments together. */
const MOST_EXPORTED_BYTES = 1_800_000

type Variable = readonly [name: string, value: string]

const sizeOf = ([name, value]: Variable): number => name.length + Buffer.byteLength(value) + 10

/**
 * Parts a script's variables into those that fit into an environment and the rest, which only a shell can be given.
 * Those that the script names come first, and then the small ones.
 */
export function fitVariables(
  env: Readonly<Record<string, string>>,
  text: string,
  isShell: boolean,
): { exported: Variable[]; surplus: Variable[] } {
  const words = new Set(text.match(/\w+/g))
  const rank = (variable: Variable): number => (sizeOf(variable) < 4096 || words.has(variable[0]) ? 0 : 1)
  let bytes = 0
  const surplus = Object.entries(env)
    .sort((a, b) => rank(a) - rank(b) || sizeOf(a) - sizeOf(b))
    .filter((variable) => (bytes += sizeOf(variable)) > MOST_EXPORTED_BYTES)
  const named = surplus.filter(([name]) => words.has(name))
  if (named.length > 0 && !isShell) {
    throw new Failure(`The script's variables exceed the ${MOST_EXPORTED_BYTES} bytes that an environment holds.`, {
      fix: `Pass these in files: ${named.map(([name]) => name).join(', ')}`,
    })
  }
  const left = new Set(surplus.map(([name]) => name))
  return { exported: Object.entries(env).filter(([name]) => !left.has(name)), surplus }
}

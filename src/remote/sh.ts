import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** POSIX shell text in which every value is quoted. Only `sh`, `lines` and `shellFile` make one. */
class Script {
  // A private field keeps a plain object with a `text` from passing for a script.
  readonly #text: string

  constructor(text: string) {
    this.#text = text
  }

  get text(): string {
    return this.#text
  }
}
export type { Script }

export type ShellValue = string | number | Script | readonly ShellValue[]

function quote(word: string): string {
  if (word.includes('\0')) throw new Error('A shell value cannot hold a NUL character.')
  return `'${word.replaceAll("'", `'\\''`)}'`
}

function render(value: ShellValue): string {
  if (value instanceof Script) return value.text
  if (typeof value === 'object') return value.map(render).join(' ')
  return typeof value === 'number' ? String(value) : quote(value)
}

/**
 * Builds a script. A string becomes one quoted word, an array several, and a script goes in as it is,
 * so never put a placeholder inside quotes. Backslashes are the shell's; write `\${` for a shell expansion.
 */
export function sh(parts: TemplateStringsArray, ...values: readonly ShellValue[]): Script {
  const code = parts.raw.map((part) => part.replaceAll('\\${', '${'))
  return new Script(String.raw({ raw: code }, ...values.map(render)))
}

/** Joins scripts one per line, leaving out those that a condition turned off. */
export function lines(...scripts: readonly (Script | readonly Script[] | false | undefined)[]): Script {
  const texts = scripts.flat().flatMap((script) => (script ? [script.text] : []))
  return new Script(texts.join('\n'))
}

/** The .sh files of src by path, which scripts/build.js puts at the top of the bundle. */
declare const BUNDLED_SHELL_FILES: Record<string, string> | undefined

/**
 * A .sh file, by its path below src. Each `$UPPER_CASE` variable that it reads is assigned ahead of it from `values`:
 * a list as words with spaces between them, and a script as its text. `${NAME:-}` is left to the environment.
 */
export function shellFile(path: string, values: Record<string, unknown> = {}): Script {
  const bundled = typeof BUNDLED_SHELL_FILES === 'object' ? BUNDLED_SHELL_FILES[path] : undefined
  const source = bundled ?? readFileSync(join(import.meta.dirname, '..', path), 'utf8')
  // Comments are dropped, so that rewording one does not restart a service whose script is installed on hosts.
  const code = source.replace(/^ *#(?! shellcheck ).*\n/gm, '').trim()
  const assignments = [...new Set(code.match(/(?<=\$\{?)[A-Z][A-Z0-9_]{2,}\b(?!:-)/g))].map((name) => {
    const value = values[name]
    const words = value instanceof Script ? [value.text] : [value].flat()
    if (!words.every((word) => /string|number/.test(typeof word))) throw new Error(`${path} needs a value for ${name}.`)
    return `${name}=${quote(words.join(' '))}`
  })
  return new Script([...assignments, code].join('\n'))
}

/** Runs scripts side by side, waits for all of them, and fails if any did. */
export function inParallel(scripts: readonly Script[]): Script {
  return lines(
    sh`jobs=''`,
    scripts.map((script) => lines(sh`(`, script, sh`) & jobs="$jobs $!"`)),
    sh`status=0; for job in $jobs; do wait "$job" || status=$?; done; [ $status = 0 ] || exit $status`,
  )
}

/** POSIX shell text in which every value is quoted. Only `sh` and `lines` make one. */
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
  return new Script(
    scripts
      .flat()
      .flatMap((script) => (script ? [script.text] : []))
      .join('\n'),
  )
}

/** Runs scripts side by side, waits for all of them, and fails if any did. */
export function inParallel(scripts: readonly Script[]): Script {
  return lines(
    sh`jobs=''`,
    scripts.map((script) => lines(sh`(`, script, sh`) & jobs="$jobs $!"`)),
    sh`status=0; for job in $jobs; do wait "$job" || status=$?; done; [ $status = 0 ] || exit $status`,
  )
}

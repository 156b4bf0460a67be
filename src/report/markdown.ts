import type { Table } from './tables.js'
import { clip } from './wording.js'

const MAX_TABLE_ROWS = 200
const MAX_TABLE_BYTES = 80_000

/** Writes GitHub's Markdown in which the text given stays text. `clean` hides secrets, before any cut or escape. */
export class Markdown {
  constructor(readonly clean: (text: string) => string) {}

  /** For the inside of a line. Character references hold in table cells and in HTML alike, where backslashes do not. */
  text(text: string, maxLength = 300): string {
    return clip(this.clean(text).trim(), maxLength)
      .replace(/[&<>|\\`*_[\]~$#@]|:(?=\/\/)|(?<=www)\./gi, (character) => `&#${character.charCodeAt(0)};`)
      .replaceAll('\n', '<br>')
  }

  table({ title, head, rows }: Table): string {
    const line = (cells: readonly string[]): string => `| ${cells.map((cell) => this.text(cell)).join(' | ')} |`
    const shown = takeWithin(MAX_TABLE_BYTES, rows.slice(0, MAX_TABLE_ROWS).map(line))
    const table = [line(head), `|${' :-- |'.repeat(head.length)}`, ...shown].join('\n')
    return [`### ${title}`, table, ...noteOfRest(rows.length - shown.length)].join('\n\n')
  }
}

/** The fence is longer than any run of backticks inside it. */
export function codeBlock(language: string, code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${code}\n${fence}`
}

/** The leading parts that fit in so many bytes. */
export function takeWithin(bytes: number, parts: readonly string[]): string[] {
  let used = 0
  return parts.filter((part) => (used += Buffer.byteLength(part)) <= bytes)
}

export function noteOfRest(count: number): string[] {
  return count > 0 ? [`The log has ${count} more.`] : []
}

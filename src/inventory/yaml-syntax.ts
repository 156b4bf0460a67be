import { Composer, CST, Lexer, LineCounter, Parser, type Document } from 'yaml'
import { BadInput } from '../core/bad-input.js'
import { UNREADABLE, UNREADABLE_LINE } from '../core/decode-text.js'
import { LIMITS } from './limits.js'

export interface YamlSyntax {
  root: Document.Parsed['contents']
  lineAt(offset: number): number
}

const FIXES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: 'Line it up with the keys beside it.',
  BLOCK_AS_IMPLICIT_KEY: 'Check its indentation, and quote a value that holds ": ".',
  MULTILINE_IMPLICIT_KEY: 'Check for a missing ":" or a missing space after one.',
}

/** One YAML or JSON document. Text that is not valid as it stands gets a second try with the marks of pasting removed. */
export function parseYaml(text: string, file: string): YamlSyntax {
  const uncommented = /^\s*(\/\/|\{)/.test(text) ? text.replace(/^([ \t]*)\/\//gm, '$1#') : text
  const cleaned = dedent(uncommented.replace(/^[ \u00a0\u200b]+/gm, toSpaces).replace(/(?<=[:,-])\u00a0/g, ' '))
  refuseUnreadableYaml(cleaned, file)
  const first = compose(cleaned, file)
  if (!(first instanceof BadInput)) return first
  // Where tabs and spaces mix, the meaning depends on the width of a tab, which we cannot know.
  const tab = /^ *\t[ \t]*[^\s#]/m.exec(cleaned)
  if (tab && /^ [ \t]*[^\s#]/m.test(cleaned)) {
    const line = cleaned.slice(0, tab.index).split('\n').length
    throw new BadInput({ file, line, message: 'It is indented with both tabs and spaces.', fix: FIXES.TAB_AS_INDENT })
  }
  const untabbed = cleaned.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '))
  for (const repaired of new Set([dedent(untabbed), dedentAfterFirstLine(untabbed)])) {
    const again = repaired === cleaned ? first : compose(repaired, file)
    if (!(again instanceof BadInput)) return again
  }
  throw first
}

const toSpaces = (indent: string): string => indent.replaceAll('\u200b', '').replaceAll('\u00a0', ' ')

function dedent(text: string): string {
  let common = Infinity
  for (const [indent] of text.matchAll(/^ *(?=[^\s#]|\t)/gm)) common = Math.min(common, indent.length)
  return common > 0 && common < Infinity ? text.replace(new RegExp(`^ {1,${common}}`, 'gm'), '') : text
}

/** An indented block whose first line was trimmed, as happens to an action's input. */
function dedentAfterFirstLine(text: string): string {
  const end = text.indexOf('\n') + 1
  return text.slice(0, end) + dedent(text.slice(end))
}

function compose(text: string, file: string): YamlSyntax | BadInput {
  const lines = new LineCounter()
  const lineAt = (offset: number): number => lines.linePos(offset).line
  lines.addNewLine(0)
  const parser = new Parser(lines.addNewLine)

  function* tokens(): Generator<CST.Token> {
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme)
      if (parser.stack.length > LIMITS.nesting + 2) {
        const message = `It is nested deeper than the limit of ${LIMITS.nesting} levels.`
        throw new BadInput({ file, line: lineAt(parser.offset), message })
      }
    }
    yield* parser.end()
  }

  // The library's own check for repeated keys takes quadratic time.
  const all = [...new Composer({ uniqueKeys: false }).compose(tokens(), true, text.length)]
  const errors = all.flatMap((document) => document.errors)
  if (errors.length > 0) {
    // Errors after the first on a line, or far down the file, are mostly its echoes.
    const lastFirst = errors.slice(0, 5).reverse()
    const byLine = new Map(lastFirst.map((error) => [lineAt(error.pos[0]), error]))
    return new BadInput(
      [...byLine].reverse().map(([line, { code, message }]) => {
        // The library quotes the text at fault, which may be a password.
        const reason = message.split(/: \S/)[0]
        const hasRange = /\w\[\w+:\w+\]|\.\[\d|-\[\d/.test(
          text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]),
        )
        const fix = hasRange ? 'Inside [ ] or { }, put an address with a range in quotes.' : FIXES[code]
        return { file, line, message: `This is not valid YAML: ${reason}.`, fix }
      }),
    )
  }
  const [document, second] = all.filter(({ contents }) => contents && contents.range[1] > contents.range[0])
  if (second) {
    const message = 'A second YAML document starts here.'
    throw new BadInput({ file, line: lineAt(second.range[0]), message, fix: 'Remove the "---" to make them one.' })
  }
  return { root: document?.contents ?? null, lineAt }
}

/** Refuses YAML or JSON that has undecodable bytes anywhere but in a comment. */
export function refuseUnreadableYaml(text: string, file: string): void {
  if (!text.includes(UNREADABLE)) return
  const lines = new Set<number>()
  let line = 1
  let isScalar = false
  for (const lexeme of new Lexer().lex(text)) {
    // A block scalar may start with "#" too.
    const isComment = !isScalar && CST.tokenType(lexeme) === 'comment'
    for (const [index, part] of lexeme.split('\n').entries()) {
      if (index > 0) line++
      if (!isComment && part.includes(UNREADABLE)) lines.add(line)
    }
    isScalar = lexeme === CST.SCALAR
  }
  if (lines.size > 0)
    throw new BadInput([...lines].slice(0, LIMITS.problems).map((line) => ({ file, line, ...UNREADABLE_LINE })))
}

/** The documents of a YAML stream, split as Kubernetes' tools split it, each with the line that it starts on. */
export function splitDocuments(text: string): { text: string; line: number }[] {
  let line = 1
  return text.split(/^---(?=[ \t]*(?:#.*)?$)/m).flatMap((part) => {
    const first = line
    line += part.split('\n').length - 1
    return /^[^\S\n]*[^\s#]/m.test(part) ? [{ text: part, line: first }] : []
  })
}

import { CST, Lexer } from 'yaml'
import { BadInput } from '../core/bad-input.js'
import { UNREADABLE, UNREADABLE_LINE } from '../core/decode-text.js'
import { LIMITS } from './limits.js'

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

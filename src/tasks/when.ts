import { Failure } from '../core/failure.js'
import type { Host } from '../remote/host.js'
import { runUserScript, SCRIPT_PATH, type UserScript } from './user-script.js'

/** What a shell says when the answer is merely no. */
const PLAIN_NO = /: (cd|type|hash|kill): |: cannot open |\d: [^.:]*\/[^:]*: No such file or directory$/
/** dash gives 127 for these when the program is not installed. */
const LOOKS_FOR_PROGRAM = /(^|[\s;&|(!])(command\s+-[vV]|type|hash)\s/
const FIX =
  '`when` is a shell test, run by `sh` unless it has a `#!` line. To look for a program, use `command -v NAME`.'

/** Gives the exit status of a `when`, and throws if it could not run, whatever that status is. */
export async function testWhen(host: Host, script: UserScript): Promise<number> {
  let complaint: string | undefined
  const print = (line: string): void => {
    script.print?.(line)
    // An interpreter names the script in its own errors, also in those that `!` or `||` would hide.
    if (line.includes(SCRIPT_PATH) && !PLAIN_NO.test(line)) complaint ??= line
  }
  const { code, tail } = await runUserScript(host, { ...script, print })
  const wasNotFound = code === 127 && !LOOKS_FOR_PROGRAM.test(script.text)
  const wasKilled = code > 128 && code < 160
  if (!complaint && !wasNotFound && !wasKilled && code !== 126) return code
  const output = script.print && (tail || complaint)
  throw new Failure(`\`when\` could not run (exit status ${code}).`, { output, fix: FIX })
}

/** Why a `when` can be seen not to be a shell's. `a==b` would even pass, as an assignment. */
export function whyNoShellTest(when: string): string | undefined {
  return /^\s*(\{[{%]|[\w.]+==)/.test(when) ? 'This is a Jinja expression, and `when` is a shell test.' : undefined
}

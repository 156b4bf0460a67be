import { randomBytes } from 'node:crypto'
import { StringDecoder } from 'node:string_decoder'
import { Failure } from '../core/failure.js'
import { ADMIN_KUBECONFIG } from '../host/paths.js'
import { MOST_VALUE_BYTES } from '../inventory/task.js'
import type { Host } from '../remote/host.js'
import { lines, sh, type Script } from '../remote/sh.js'
import { OutputLines } from './output-lines.js'
import { fitVariables } from './task-environment.js'

export const SCRIPT_PATH = '/dev/fd/4'
/** Of what a script prints once its time is up. */
const LAST_WORDS_BYTES = 4096

export interface UserScript {
  text: string
  env: Readonly<Record<string, string>>
  /** Whether its standard output is wanted as a value. */
  capture?: boolean
  /** Takes each line of output. Without it the output never leaves the host. */
  print?: (line: string) => void
  timeoutMs?: number
  signal: AbortSignal
}

export interface ScriptResult {
  code: number
  /** The standard output without its final newlines, if it was captured. */
  value: string
  /** The last lines that were printed. */
  tail: string
}

/** Runs a user's script, in one round trip and never twice. */
export async function runUserScript(host: Host, script: UserScript): Promise<ScriptResult> {
  const { print = () => {}, timeoutMs = Infinity, signal } = script
  const end = `end${randomBytes(12).toString('hex')}`
  const output = new OutputLines(print)
  const decoder = new StringDecoder()
  let held = ''
  let trailer: string | undefined
  const take = (chunk: Buffer): void => {
    const text = decoder.write(chunk)
    if (trailer !== undefined) return void (trailer += text)
    held += text
    const at = held.indexOf(end)
    // The unfinished line may end in the first half of the mark.
    const sure = at >= 0 ? at : Math.max(held.lastIndexOf('\n') + 1, held.length - end.length)
    output.write(held.slice(0, sure))
    if (at >= 0) trailer = held.slice(at + end.length)
    held = at >= 0 ? '' : held.slice(sure)
  }
  const deadline = Date.now() + timeoutMs
  let late = Buffer.alloc(0)
  let isCut = false
  // Printing a backlog would keep the timer, and a cancel, waiting.
  const onOutput = (chunk: Buffer): void => {
    if (trailer !== undefined || (Date.now() < deadline && !signal.aborted)) return take(chunk)
    late = Buffer.concat([late, chunk])
    if (late.length <= LAST_WORDS_BYTES || late.includes(end)) return
    late = late.subarray(-LAST_WORDS_BYTES)
    isCut = true
  }
  const finish = (): void => {
    // Half of a secret would not be masked, so the lines at the cut go.
    if (isCut) [held, late] = ['', late.subarray(late.indexOf('\n') + 1 || late.length)]
    if (isCut) output.dropUnfinished()
    take(late)
    output.write(held)
    output.end()
  }
  const { code, stderr } = await host
    .run(wrap(script, end), { signal, timeoutMs, onOutput, repeatable: false, allowFailure: true })
    .finally(finish)
    .catch((thrown: unknown) => {
      if (!(thrown instanceof Failure) || thrown.constructor !== Failure || signal.aborted) throw thrown
      throw new Failure(thrown.message, { output: output.tail, ...thrown.detail })
    })
  const [, printed = '', status] = /^\s(.*)status (\d+)\n$/s.exec(trailer ?? '') ?? []
  if (code !== 0 || !status) {
    throw new Failure('The script ended with no exit status.', {
      output: `${output.tail}\n${stderr}`,
      fix: 'Check that it does not signal its own process group, as `kill 0` does.',
    })
  }
  // Trimming what was truncated would pass it off as whole.
  const value = Buffer.byteLength(printed) > MOST_VALUE_BYTES + 1 ? printed : printed.replace(/(?<!\n)\n+$/, '')
  return { code: Number(status), value, tail: output.tail }
}

/** As the kernel reads a `#!` line: a program and at most one argument. */
function interpreterOf(text: string): string[] {
  const [, program, argument] = /^#![ \t]*(\S+)[ \t]*(.*)/.exec(text) ?? []
  return program ? [program, ...(argument?.trim() ? [argument.trim()] : [])] : ['/bin/sh', '-e']
}

/*
 * Prints the script's output, a line that ends in END, the captured value, and "STATUS N".
 *
 * The interpreter reads the script from a pipe, so no file is written and none need be executable. The output passes
 * through a relay that stops at a mark, not at the end of its input, which a background process may hold for ever; what
 * such a process writes later is thrown away. "w /dev/stderr" makes sed write each line at once, yet read in blocks.
 */
function wrap({ text, env, capture, print }: UserScript, end: string): Script {
  const interpreter = interpreterOf(text)
  const isShell = interpreter.some((word) => /(^|\/)(ba|da|a|k|z)?sh$/.test(word))
  const { exported, surplus } = fitVariables(env, text, isShell)
  if (surplus.length > 0)
    print?.(`Too much for an environment, so not exported: ${surplus.map(([name]) => name).join(', ')}`)
  const assigned = isShell ? surplus.map(([name, value]) => `${name}=${sh`${value}`.text}\n`).join('') : ''
  const start = sh`printf '%s\n' ${assigned + text} | (
exec 4<&0 </dev/null 6>&- 7>&-
[ ! -r ${ADMIN_KUBECONFIG} ] || export KUBECONFIG=${ADMIN_KUBECONFIG} KUBECACHEDIR=/run/k8s-bootstrap.cache
${lines(exported.map(([name, value]) => sh`export ${`${name}=${value}`}`))}
exec ${interpreter} ${SCRIPT_PATH}
)`
  // A relay outlives a script that is ended, to pass on its unfinished line: often the prompt that it hung on.
  const outlive = sh`trap '' TERM HUP`
  const drain = sh`trap - TERM HUP; exec 5<&0; cat <&5 >/dev/null 2>&1 6>&- 7>&- &`
  const relay = sh`{ ${outlive}; sed -n -e 'w /dev/stderr' -e ${`/${end}/q`} 2>&1; ${drain} }`
  const shown = print ? sh`` : sh`>/dev/null 2>&1`
  if (!capture) return sh`set +e; { { ${start}; } ${shown}; echo ${end} status $?; } 2>&1 | ${relay}`

  // Standard output has a relay of its own. Its first mark ends a last line that has no newline.
  const mark = end.toUpperCase()
  const split = [
    `s/^${mark} /status /p`,
    't done',
    `/^${mark}$/d`,
    `s/${mark}$//`,
    'p',
    'w /dev/stderr',
    'd',
    ':done',
    'q',
  ]
  const stdout = sh`{ ${start}; printf '%s\n' ${mark} ${mark}" $?"; } | { ${outlive}; sed -n ${split.join('\n')}; ${drain} }`
  return sh`set +e; exec 7>&1
captured=$(exec 6>&1; { { ${stdout} | tail -c ${MOST_VALUE_BYTES + 100} >&6; } ${shown}; echo ${end}; } 2>&1 | ${relay} >&7)
printf '%s\n' "$captured"`
}

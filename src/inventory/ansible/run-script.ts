import { execFile, type ExecFileException } from 'node:child_process'
import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { promisify } from 'node:util'
import pLimit from 'p-limit'
import { BadInput, type Problem } from '../../core/bad-input.js'
import { decodeText, firstUnreadableLine } from '../../core/decode-text.js'
import { parseJson } from '../../core/parse-json.js'
import { LIMITS } from '../limits.js'
import { displayPath, type Reading } from '../source-text.js'
import { isMapping, type Mapping, type YamlData } from '../yaml-data.js'

/** By its first bytes: every file looks executable on some mounts, and a script may have lost the bit. */
export function isScript(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false
    const start = Buffer.alloc(4)
    const descriptor = openSync(path, 'r')
    readSync(descriptor, start)
    closeSync(descriptor)
    return /^(#! ?\/|\x7fELF)/.test(start.toString('latin1'))
  } catch {
    // Reading it as a file then says what is wrong.
    return false
  }
}

export async function listFromScript(path: string, reading: Reading): Promise<YamlData> {
  const value = await call(path, ['--list'], reading)
  if (!isMapping(value._meta) || !('hostvars' in value._meta)) {
    // An old script is asked for the variables of each host in turn.
    const listed = Object.values(value).flatMap((group) => (isMapping(group) ? group.hosts : group))
    const hosts = [...new Set(listed)].filter((host) => typeof host === 'string').slice(0, LIMITS.hosts)
    const limit = pLimit(4)
    const ask = async (host: string): Promise<[string, Mapping]> => [host, await call(path, ['--host', host], reading)]
    value._meta = { hostvars: Object.fromEntries(await limit.map(hosts, ask).finally(() => limit.clearQueue())) }
  }
  return { value, lineOf: () => undefined, repeatedKeys: [] }
}

async function call(path: string, args: string[], { workspace, env }: Reading): Promise<Mapping> {
  const file = displayPath(path, workspace)
  const running = promisify(execFile)(path, args, {
    cwd: workspace,
    env,
    encoding: 'buffer',
    maxBuffer: LIMITS.scriptOutputBytes,
    timeout: LIMITS.scriptSeconds * 1000,
    killSignal: 'SIGKILL',
  })
  running.child.stdin?.end()
  const { stdout } = await running.catch((error: ScriptError) => {
    throw new BadInput({ file, ...explain(error, args, file) })
  })
  const printed = decodeText(stdout)
  const line = firstUnreadableLine(printed)
  if (line) {
    const message = `Line ${line} of what the inventory script printed for ${args.join(' ')} is not valid UTF-8.`
    throw new BadInput({ file, message, fix: 'Have it print UTF-8.' })
  }
  const text = printed.trim()
  const value = parseJson(text || (args[0] === '--host' ? '{}' : ''))
  if (isMapping(value)) return value
  throw new BadInput({
    file,
    message: `The inventory script did not print a JSON object for ${args.join(' ')}.`,
    fix: 'Send anything else that it prints to standard error.',
  })
}

type ScriptError = Pick<ExecFileException, 'code' | 'killed' | 'signal'> & { stderr?: Buffer }

function explain({ code, killed, signal, stderr }: ScriptError, args: string[], file: string): Problem {
  const script = 'The inventory script'
  if (code === 'EACCES') return { message: `${script} is not executable.`, fix: `Run: chmod +x ${file}` }
  if (code === 'ENOENT') {
    return {
      message: `${script} names an interpreter that is not there.`,
      fix: 'Install it, or correct the "#!" line, which must not end in CRLF.',
    }
  }
  if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') {
    return { message: `${script} printed more than the limit of ${LIMITS.scriptOutputBytes / 2 ** 20} MiB.` }
  }
  if (killed) return { message: `${script} ran longer than the limit of ${LIMITS.scriptSeconds} seconds.` }
  const errors = decodeText(stderr ?? Buffer.alloc(0)).trim()
  const end = errors.slice(-600).replace(/\s+/g, ' ')
  const status = typeof code === 'number' ? `exit status ${code}` : (code ?? signal)
  return { message: `${script} failed for ${args.join(' ')} (${status})${end ? `: ${end}` : '.'}` }
}

import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { Gateway } from './gateway.js'
import type { Environment } from './process.js'

const SECRET_VARIABLE = /PRIVATE.KEY$|PASSPHRASE|PASSWORD|ENCRYPTION.KEY|GITHUB.TOKEN|SECRET_ACCESS|SESSION_TOKEN/
/** A private key, plain or in Base64 as a kubeconfig has it, and a join token, whoever made them. */
const SECRET_SHAPES = [
  /PRIVATE KEY-----\s+[\w+/]{40}/,
  /LS0tLS1CRUdJTiB(FQyBQUklW|SU0EgUFJJ|QUklWQVRF)/,
  // Not an Event's name, which ends in 16 hexadecimal digits.
  /\b(?=[a-z.]*\d)[a-z0-9]{6}\.(?![0-9a-f]{16})[a-z0-9]{16}\b/,
]
/** A shorter one, such as "wrong", is also an ordinary word. */
const SHORTEST_SECRET = 8
const SAMPLE_MS = 50

function read(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

/** Collects the argument lists in a lab, on hosts and runner, until the returned function is called. */
function watchProcesses(gateway: Gateway): () => string[] {
  const commands = new Set<string>()
  const looks = new Map<string, number>()
  const sample = () => {
    for (const pid of readdirSync('/proc').filter(Number)) {
      const look = looks.get(pid) ?? 0
      // More than once, as a new process has its parent's arguments until it runs its own program.
      if (look === 3) continue
      const isOurs = look > 0 || read(`/proc/${pid}/cgroup`).includes(basename(gateway.dir))
      looks.set(pid, isOurs ? look + 1 : 3)
      if (isOurs) commands.add(read(`/proc/${pid}/cmdline`).replaceAll('\0', ' '))
    }
  }
  const timer = setInterval(sample, SAMPLE_MS).unref()
  return () => (clearInterval(timer), [...commands])
}

/** The texts that hold one of these secrets, or what looks like a secret, each cut down to the place. */
export function findSecrets(texts: string[], secrets: string[]): string[] {
  return texts.flatMap((text) => {
    const places = [...secrets.map((secret) => text.indexOf(secret)), ...SECRET_SHAPES.map((one) => text.search(one))]
    return places.filter((at) => at >= 0).map((at) => text.slice(Math.max(0, at - 200), at + 60))
  })
}

/**
 * Call it as the product starts. The function that it returns throws if a secret that the product was given or made
 * is in what it showed, or was in an argument list meanwhile.
 */
export function searchForSecrets(gateway: Gateway, env: Environment = {}) {
  const tally = process.env.SECRET_SEARCH_TALLY
  // Only tests search: a benchmark would be slowed.
  if (!tally) return () => {}
  const given = Object.entries(env).flatMap(([name, value]) => (SECRET_VARIABLE.test(name) && value) || [])
  const stopWatching = watchProcesses(gateway)
  return (shown: string[], made: (string | undefined)[]) => {
    const commands = stopWatching()
    const secrets = [...given, ...made]
      .flatMap((secret) => secret?.split('\n') ?? [])
      .map((line) => line.trim())
      .filter((line) => line.length >= SHORTEST_SECRET && !line.startsWith('-----'))
    const found = findSecrets([...shown, ...commands], secrets)
    appendFileSync(tally, `${[1, secrets.length, commands.length, found.length]}\n`)
    if (found.length > 0) throw new Error(`A secret was shown:\n${found.join('\n---\n')}`)
  }
}

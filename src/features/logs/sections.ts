import { asFailure } from '../../core/failure.js'
import type { Host } from '../../remote/host.js'
import { lines, sh, type Script } from '../../remote/sh.js'

/** Each section is its name, a NUL, its content and a NUL. */
const defineSection = sh`section() { printf '%s\0' "$1"; shift; "$@" </dev/null | tr '\0' '\1'; printf '\0'; }`

export interface Sections {
  /** Those that arrived whole. */
  sections: [name: string, content: Buffer][]
  /** Why the others did not. */
  problem?: string
}

/** Runs a script that prints with `section NAME COMMAND...`. It keeps what has arrived if the host stops answering. */
export async function readSections(host: Host, script: Script, signal: AbortSignal): Promise<Sections> {
  const chunks: Buffer[] = []
  const options = {
    signal,
    onOutput: (chunk: Buffer) => void chunks.push(chunk),
    repeatable: false,
    printsSecrets: true,
  }
  const problem = await host.run(lines(defineSection, script), options).then(
    () => undefined,
    (thrown: unknown) => asFailure(thrown).message,
  )
  const output = Buffer.concat(chunks)
  const sections: Sections['sections'] = []
  for (let start = 0; ;) {
    const middle = output.indexOf(0, start)
    const end = middle < 0 ? -1 : output.indexOf(0, middle + 1)
    if (end < 0) return { sections, problem }
    sections.push([output.toString('utf8', start, middle), output.subarray(middle + 1, end)])
    start = end + 1
  }
}

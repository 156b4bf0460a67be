import type { runCommand } from './product.js'
import type { Call, Recorder } from './recorder.js'
import { KINDS } from './scripts/catalogue.js'

/** Picks scripts by "NAME", "HOST NAME", or either followed by ": TEXT" that they contain. */
export function matcherFor(pattern: string): (call: Call) => boolean {
  const [, host, name, text = ''] = /^(?:(\w+) )?([\w-]+)(?:: (.*))?$/.exec(pattern) ?? []
  // A misspelt name would make a test of absence pass.
  if (!KINDS.some((kind) => kind.name === name)) throw new Error(`"${pattern}" names no kind of script.`)
  return (call) => call.name === name && call.host === (host ?? call.host) && call.text.includes(text)
}

export type Recording = ReturnType<typeof recordingOf>

/** How a command ended, and what it sent. */
export function recordingOf(ending: Awaited<ReturnType<typeof runCommand>>, { calls, logins, locks }: Recorder) {
  const label = ({ host, name }: Call) => `${host} ${name}`
  const sent = (...patterns: string[]) => {
    const matchers = patterns.map(matcherFor)
    return calls.filter((call) => matchers.some((matches) => matches(call)))
  }
  return {
    ...ending,
    calls,
    logins: [...logins].sort(),
    locks: [...locks].sort(),
    /** "HOST NAME" of each script that does more than read. */
    changes: calls.filter(({ reads }) => !reads).map(label),
    sent,
    /** "HOST NAME" of the scripts that match, in order. */
    order: (...patterns: string[]) => sent(...patterns).map(label),
    /** The hosts that got a script, round by round. */
    waves(pattern: string): string[][] {
      const matching = sent(pattern)
      const rounds = [...new Set(matching.map(({ round }) => round))]
      return rounds.map((round) => matching.filter((call) => call.round === round).map(({ host }) => host))
    },
  }
}

import type { Findings, Place } from '../findings.js'
import type { Unresolved } from './template.js'

/** A variable that we act on. */
export interface Setting {
  text: string
  place: Place
  /** Set, in place of the text, when it cannot be rendered. */
  unresolved?: Unresolved
}

export function textOfSetting(
  setting: Setting | undefined,
  findings: Findings,
  fix = "Set it to a plain value, or to {{ lookup('env', 'NAME') }}.",
): string | undefined {
  if (!setting?.unresolved) return setting?.text
  return findings.report(setting.place, `Its value is needed, but ${setting.unresolved.reason}.`, fix)
}

/** An INI `:vars` line keeps its comment, which can be no part of a value that is parsed. */
export function parseSetting<T>(
  setting: Setting | undefined,
  parse: (text: string) => T,
  findings: Findings,
): T | undefined {
  const text = textOfSetting(setting, findings)
  return setting && text ? findings.attempt(setting.place, () => parse(text.replace(/\s[#;].*/, '').trim())) : undefined
}

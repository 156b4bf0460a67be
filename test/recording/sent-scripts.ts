import type { Recorded } from './golden-files.js'
import { normalise } from './normalise.js'
import { innerScripts } from './shell-text.js'

/** Each distinct script of the scenarios as it was sent, and those inside it, with a label that says where. */
export function sentScripts(scenarios: Recorded[]): { label: string; text: string; isInner: boolean }[] {
  const distinct = new Map<string, ReturnType<typeof sentScripts>[number]>()
  const add = (label: string, text: string, isInner: boolean) => {
    const key = normalise(text)
    if (distinct.has(key)) return false
    return distinct.set(key, { label, text, isInner })
  }
  for (const { name: scenario, recording } of scenarios) {
    for (const { name, host, text } of recording.calls) {
      const label = `${name}@${scenario}/${host}`
      if (add(label, text, false)) for (const inner of innerScripts(text)) add(`inside ${label}`, inner, true)
    }
  }
  return [...distinct.values()]
}

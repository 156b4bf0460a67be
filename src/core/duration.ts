const UNIT_MS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }
const PART = String.raw`(\d{1,9}(?:\.\d{1,9})?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)`

/** A whole duration, for schemas. */
export const DURATION_PATTERN = `(?:0|(?:${PART} ?)+)`

/** What to tell a user whose duration was refused. */
export const DURATION_FIX = 'Write a number and a unit in lower case, such as 90s, 30m (minutes), 4h, 1h30m or 7d.'

/** Milliseconds, or undefined if it is no duration. Only `0` needs no unit. Case counts: `6M` may mean months. */
export function parseDuration(text: string): number | undefined {
  const typed = text.trim()
  if (!new RegExp(`^${DURATION_PATTERN}$`).test(typed)) return undefined
  let total = 0
  for (const [, amount, unit = ''] of typed.matchAll(new RegExp(PART, 'g'))) {
    total += Number(amount) * (UNIT_MS[unit.charAt(0)] ?? 0)
  }
  return Math.round(total)
}

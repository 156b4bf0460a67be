import * as z from 'zod'
import { DURATION_FIX, DURATION_PATTERN, parseDuration } from '../../core/duration.js'
import type { Taint } from '../model.js'

/** Any scalar, as it was typed. */
export const text = z.union([z.string(), z.number(), z.boolean()]).transform(String)

/** Text that fits a pattern. YAML may have taken it for a number. */
export function matching(pattern: RegExp, what: string, fix: string): z.ZodType<string> {
  const error = ({ input }: { input?: unknown }): string => `"${String(input).slice(0, 300)}" is not ${what}. ${fix}`
  const number = z.number().refine((value) => pattern.test(String(value)), { error })
  // A number gets the same message either way, but an editor offers one only where it can fit.
  return z
    .union([z.string().regex(pattern, { error }), pattern.test('1') ? number : number.meta({ not: {} })])
    .transform(String)
}

/** In quotes too, as an expression in a workflow often leaves it. */
export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = ({ input }: { input?: unknown }): string =>
    `"${String(input)}" is not a whole number from ${min} to ${max}.`
  const fits = (value: string | number): boolean => Number.isInteger(+value) && +value >= min && +value <= max
  const number = z.number().refine(fits, { error }).meta({ type: 'integer', minimum: min, maximum: max })
  return z.union([number, z.string().regex(/^\d+$/, { error, abort: true }).refine(fits, { error })]).transform(Number)
}

/** A list, or its one item alone. */
export function oneOrMany<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.union([z.array(item), item.transform((one) => [one])])
}

/** A host pattern, or a list of its terms. */
export const hostPattern = oneOrMany(text).transform((terms) => terms.join(','))

/** In milliseconds. */
export const duration = matching(new RegExp(`^${DURATION_PATTERN}$`), 'a duration', DURATION_FIX).transform(
  (typed) => parseDuration(typed) ?? 0,
)

export const port = wholeNumber(1, 65535)

export const groupName = matching(/^[\w][\w.-]*$/, 'a group name', 'Use letters, digits, "_", "." and "-".')

const DNS_LABEL = '[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?'
const DNS_NAME = String.raw`${DNS_LABEL}(?:\.${DNS_LABEL})*`
const DNS_FIX = 'Use up to 63 lower-case letters, digits, "-" and ".", with a letter or digit at each end.'
/** No longer than a label's value, because the kubelet puts it in one. */
export const NODE_NAME = new RegExp(`^(?=.{1,63}$)${DNS_NAME}$`)
export const nodeName = matching(NODE_NAME, 'a valid node name', DNS_FIX)
export const clusterName = matching(NODE_NAME, 'a valid cluster name', DNS_FIX)

const LABEL_WORD = String.raw`[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?`
const LABEL_KEY = `(?:(?=[^/]{1,253}/)${DNS_NAME}/)?${LABEL_WORD}`
const LABEL_FIX = 'Use up to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end.'

export const labels = z
  .record(
    z
      .string()
      .regex(new RegExp(`^${LABEL_KEY}$`), `This is not a valid label name. ${LABEL_FIX} A "domain/" may lead.`),
    z.union([matching(new RegExp(`^(?:${LABEL_WORD})?$`), 'a valid label value', LABEL_FIX), z.boolean()]).optional(),
  )
  .transform((all) => Object.fromEntries(Object.entries(all).map(([key, value]) => [key, String(value ?? '')])))
  .describe('Labels for the Node.')

const TAINT = new RegExp(`^(${LABEL_KEY})(?:=(${LABEL_WORD})?)?:(NoSchedule|PreferNoSchedule|NoExecute)$`)

export const taints = oneOrMany(
  z
    .string()
    .regex(TAINT, {
      error: ({ input }) =>
        `"${String(input)}" is not a taint. Write key=value:Effect or key:Effect, with NoSchedule, PreferNoSchedule or NoExecute.`,
    })
    .transform((typed): Taint => {
      const [, key = '', value, effect] = TAINT.exec(typed) ?? []
      return { key, ...(value && { value }), effect: effect as Taint['effect'] }
    }),
).describe('Taints for the Node, each as key=value:Effect or key:Effect.')

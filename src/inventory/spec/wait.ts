import * as z from 'zod'
import { duration } from './fields.js'

export const DEFAULT_WAIT_MS = 5 * 60_000

export const waitSchema = z
  .union([z.boolean(), duration])
  .describe('How long its workloads may take to come up, or false not to wait for them. Default: 5m.')

/** Undefined for no wait. */
export function readWait(typed: z.output<typeof waitSchema> = true): number | undefined {
  return typed === true ? DEFAULT_WAIT_MS : typed || undefined
}

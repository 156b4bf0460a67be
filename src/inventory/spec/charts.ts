import * as z from 'zod'
import type { SpecKey } from './spec-key.js'

export type Chart = z.output<typeof chartsSchema>[number]

export const chartsSchema = z.array(z.strictObject({ name: z.string() })).describe('Helm charts to install, in order.')

export function readCharts(typed: z.output<typeof chartsSchema> = [], at: SpecKey): Chart[] {
  return at.isRefused ? [] : typed
}

import * as z from 'zod'
import { ADDON_NAMES, type AddonName } from '../addon.js'

export const addonsSchema = z
  .union([z.literal('all'), z.array(z.enum(ADDON_NAMES))])
  .describe('What the cluster gets beside Kubernetes itself, or `all`. Default: none.')

export function readAddons(typed: z.output<typeof addonsSchema> = []): AddonName[] {
  const isNamed = (name: AddonName): boolean => typed === 'all' || typed.includes(name)
  return ADDON_NAMES.filter((name) => isNamed(name) || (name === 'load-balancer' && isNamed('ingress')))
}

import type { Addon } from './addon.js'
import { ingress } from './ingress/ingress.js'
import { networkPolicy } from './network-policy/network-policy.js'

/** Each comes after those that it needs. */
export const ADDONS: readonly Addon[] = [ingress, networkPolicy]

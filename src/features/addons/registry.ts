import type { Addon } from './addon.js'
import { ingress } from './ingress/ingress.js'
import { loadBalancer } from './load-balancer/load-balancer.js'
import { metrics } from './metrics/metrics.js'
import { networkPolicy } from './network-policy/network-policy.js'
import { storage } from './storage/storage.js'

/** Each comes after those that it needs. */
export const ADDONS: readonly Addon[] = [storage, loadBalancer, ingress, metrics, networkPolicy]

export const ADDON_NAMES = ['storage', 'load-balancer', 'ingress', 'metrics', 'network-policy'] as const

export type AddonName = (typeof ADDON_NAMES)[number]

export const ADDON_NAMES = ['storage', 'load-balancer', 'ingress', 'metrics', 'network-policy'] as const

export type AddonName = (typeof ADDON_NAMES)[number]

/** Of the ConfigMap in kube-system by which a cluster remembers an add-on. */
export const nameOfRecord = (name: AddonName): string => `k8s-bootstrap-addon-${name}`

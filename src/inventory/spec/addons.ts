import * as z from 'zod'
import { didYouMean } from '../../core/near-miss.js'
import { ADDON_NAMES, type AddonName } from '../addon.js'
import { valueAt } from '../kubeadm-documents.js'
import type { KubernetesSettings } from '../model.js'
import { oneOrMany } from './fields.js'
import type { SpecKey } from './spec-key.js'

const CHOICES = ['all', ...ADDON_NAMES] as const

/** What other tools call them. */
const OTHER_NAMES: Readonly<Record<AddonName, RegExp>> = {
  storage: /^(local|host)-?path|^storage/,
  'load-balancer': /^(metal|service)?lb$/,
  ingress: /traefik|nginx|gateway/,
  metrics: /^metrics/,
  'network-policy': /polic|kube-router/,
}

function explainName({ input }: { input?: unknown }): string {
  const typed = String(input).slice(0, 100)
  const known = ADDON_NAMES.find((name) => OTHER_NAMES[name].test(typed))
  const fix = /\S[\s,]+\S/.test(typed)
    ? 'Write a list, such as [storage, ingress].'
    : (didYouMean(known ?? typed, CHOICES) ?? `Choose from: ${CHOICES.join(', ')}.`)
  return `"${typed}" is not an add-on. ${fix}`
}

const addonName = z
  .string()
  .refine((typed) => CHOICES.some((name) => name === typed), { error: explainName })
  .meta({ enum: [...CHOICES] })

export const addonsSchema = oneOrMany(addonName).describe(
  'What the cluster gets beside Kubernetes itself, or `all`. Default: none.',
)

/** With those that they bring. */
export function askedAddons(typed: readonly string[] = []): AddonName[] {
  const isAsked = (name: AddonName): boolean => typed.includes('all') || typed.includes(name)
  return ADDON_NAMES.filter((name) => isAsked(name) || (name === 'load-balancer' && isAsked('ingress')))
}

export function readAddons(
  typed: readonly string[] = [],
  at: SpecKey,
  { network, config }: KubernetesSettings,
): AddonName[] {
  const asked = askedAddons(typed)
  if (asked.includes('load-balancer') && valueAt(config.documents.KubeProxyConfiguration, 'mode') === 'ipvs') {
    at.report(
      "load-balancer, which ingress brings, cannot run with kube-proxy's mode ipvs: each node would take the others' addresses.",
      'Use the mode iptables or nftables, or leave those add-ons out.',
    )
  }
  if (asked.includes('metrics') && config.documents.KubeletConfiguration?.serverTLSBootstrap === false) {
    at.report(
      "metrics needs the kubelets' serverTLSBootstrap, which `kubernetes.config` turns off.",
      'Take that line out, or leave metrics out.',
    )
  }
  if (network === 'none' && typed.includes('network-policy')) {
    at.report(
      'network-policy needs a pod network of ours, and the network is none.',
      'Use the enforcer of your own network.',
    )
  }
  // Calico enforces policies itself.
  return asked.filter((name) => name !== 'network-policy' || (network !== 'calico' && network !== 'none'))
}

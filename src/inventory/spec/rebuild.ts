import * as z from 'zod'
import { valueAt } from '../kubeadm-documents.js'
import type { Inventory, RebuildSettings } from '../model.js'
import type { SpecKey } from './spec-key.js'

export const rebuildSchema = z
  .strictObject({
    order: z
      .enum(['new-first', 'old-first'])
      .describe('Whether the old cluster goes once the new one is ready, or first. Default on EC2: new-first.'),
    'keep-ca': z
      .boolean()
      .describe(
        "Whether the old cluster's admin kubeconfigs work in the new one. Once on, it stays in force until a rebuild with false. Default: false.",
      ),
  })
  .partial()
  .describe('How `rebuild` replaces the cluster.')

export function readRebuild(
  { order, 'keep-ca': keepCa = false }: z.output<typeof rebuildSchema> = {},
  at: SpecKey,
  { section, kubernetes }: Pick<Inventory, 'section' | 'kubernetes'>,
): RebuildSettings {
  if (order === 'new-first' && !section) {
    at.child('order').report('Hosts that you brought can hold only one cluster at a time.', 'Leave it out.')
  } else if (order === 'new-first' && kubernetes.endpoint) {
    at.child('order').report(
      'The new nodes would reach the old cluster through kubernetes.endpoint.',
      'Give the balancer as ec2.target-group instead, or use old-first.',
    )
  }
  if (keepCa && valueAt(kubernetes.config.documents.ClusterConfiguration, 'apiServer.extraArgs.client-ca-file')) {
    at.child('keep-ca').report(
      "It needs the API server's client-ca-file, which kubernetes.config sets.",
      'Take out one of the two.',
    )
  }
  return { order: order ?? (section && !kubernetes.endpoint ? 'new-first' : 'old-first'), keepCa }
}

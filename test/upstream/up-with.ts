import { expect } from 'vitest'
import type { SharedCluster } from '../e2e/application/cluster.js'
import { serveGiven } from '../lab/given.js'

/** Runs a command that must succeed, with these add-ons in the spec. Gives its outputs, and its log. */
export async function upWith({ lab, spec, kubeconfig }: SharedCluster, addons: string[], command = 'up') {
  const inventory = spec({ addons, versions: await serveGiven(lab, 'local-path', 'metrics-server') })
  const { code, log, outputs } = await lab.cli([command, '--kubeconfig', kubeconfig], { inventory })
  expect(code, log).toBe(0)
  return { changed: String(outputs.changed), log }
}

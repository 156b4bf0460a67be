import { expect } from 'vitest'
import type { SharedCluster } from '../e2e/application/cluster.js'
import { serveGiven } from '../lab/given.js'

/** Runs a command that must succeed, with these add-ons in the spec. */
export async function upWith(
  { lab, spec, kubeconfig }: SharedCluster,
  addons: string[],
  command = ['up', '--kubeconfig', kubeconfig],
) {
  const inventory = spec({ addons, versions: await serveGiven(lab, 'local-path', 'metrics-server') })
  const env = { K8S_BOOTSTRAP_ENCRYPTION_KEY: command.includes('--backup-file') ? 'a long random secret' : undefined }
  const { code, log, outputs } = await lab.cli(command, { inventory, env })
  expect(code, log).toBe(0)
  return { changed: String(outputs.changed), log, outputs }
}

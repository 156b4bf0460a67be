import { expect } from 'vitest'
import type { Lab } from '../../lab/lab.js'
import type { Inventory } from '../../lab/product.js'

/** Gives a teammate access to a running cluster, lists it, and revokes it. */
export async function expectRevocableAccess(lab: Lab, inventory: Inventory) {
  async function succeed(...args: string[]) {
    const { code, log, outputs } = await lab.cli(args, { inventory })
    expect(code, log).toBe(0)
    return outputs
  }
  const { kubeconfig, grant } = await succeed('kubeconfig', '--user', 'dana')
  const get = (kind: string) => lab.run(['kubectl', '--kubeconfig', kubeconfig, 'get', kind, '--all-namespaces'])
  expect((await get('nodes')).log).toContain('control-plane')
  expect((await get('secrets')).log).toContain('Forbidden')
  expect((await succeed('grants')).grants).toContainEqual(expect.objectContaining({ id: grant, user: 'dana' }))
  await succeed('revoke', '--user', 'dana')
  expect((await get('nodes')).log).toMatch(/Forbidden|Unauthorized|must be logged in/)
}

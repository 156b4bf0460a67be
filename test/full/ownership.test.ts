import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startLab } from '../lab/lab.js'
import { hostState, nodeProcesses } from '../e2e/host-state.js'
import { awaitAllDnsPods } from '../e2e/scheduling.js'

describe('two inventories that are both named default', () => {
  let lab, cp1, w1, etcd1, bare, pristine
  const spec = (hosts) => ({
    ...lab.versions,
    hosts: Object.fromEntries(Object.entries(hosts).map(([role, host]) => [role, [host.address]])),
  })

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    ;[cp1, w1, etcd1, bare] = await lab.addHosts('cp1', 'w1', 'etcd1', 'bare')
    pristine = await Promise.all([w1, etcd1].map(hostState))
    const { code, log, outputs } = await lab.cli(['up'], {
      inventory: spec({ 'control-plane': cp1, workers: w1, etcd: etcd1 }),
    })
    expect(code, log).toBe(0)
    await awaitAllDnsPods(lab, outputs.kubeconfig)
  })
  afterAll(() => lab?.stop())

  it.each(['up', 'down', 'rebuild'])("%s refuses the other's worker, and its etcd", async (command) => {
    const before = await nodeProcesses(w1)
    for (const hosts of [{ workers: w1 }, { etcd: etcd1 }]) {
      const { code, log, outputs } = await lab.cli([command], { inventory: spec({ 'control-plane': bare, ...hosts }) })
      expect([code, outputs.changed], log).toEqual([1, false])
      expect(log).toMatch(/belongs to (a|another) cluster/)
    }
    expect(await nodeProcesses(w1)).toBe(before)
    await etcd1.check('pgrep -x etcd')
  })

  it('cleans up what is left once the control plane is gone', async () => {
    await cp1.powerOff()
    const inventory = spec({ 'control-plane': cp1, workers: w1, etcd: etcd1 })
    const { code, log, outputs } = await lab.cli(['down'], { inventory })
    expect([code, outputs['failed-hosts']], log).toEqual([1, cp1.address])
    expect(await Promise.all([w1, etcd1].map(hostState))).toEqual(pristine)
  })
})

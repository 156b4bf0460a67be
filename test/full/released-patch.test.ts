import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { DO_THEN_HANG, patchFixture, recording, SNAPSHOTS, trap } from '../e2e/patch-fixture.js'
import { startLab } from '../lab/lab.js'
import { RELEASES, unpackRelease } from './released-product.js'

let lab, a, b, app
beforeAll(async () => {
  lab = await startLab()
  ;[a, b] = await lab.addHosts('a', 'b')
  app = await patchFixture(lab, [a, b])
})
beforeEach(() => app.reset())
afterAll(() => lab?.stop())

async function expectRollbackTo(side) {
  expect(await app.sides()).not.toContain(side)
  const { code, log } = await app.rollback()
  expect(code, log).toBe(0)
  expect(await app.sides()).toEqual([side, side])
}

describe.each(RELEASES)('a patch that release %s left open', (release) => {
  let product
  beforeAll(() => void (product = unpackRelease(lab, release)))

  async function killAt(host) {
    const running = lab.startCli(['patch'], { inventory: app.spec(SNAPSHOTS.files), product })
    await app.hanging(host)
    running.kill()
    await running.done
  }

  it.each(['files', 'scripts'])('holds off another patch, and is undone from its snapshot by %s', async (method) => {
    await app.failAt(b, 'verify')
    const kept = await lab.cli(['patch', '--on-failure', 'keep'], { inventory: app.spec(SNAPSHOTS[method]), product })
    expect(kept.outputs.result, kept.log).toBe('failed')

    const stages = await app.stages()
    const refused = await app.patch(SNAPSHOTS[method])
    expect([refused.code, await app.stages()], refused.log).toEqual([1, stages])
    await expectRollbackTo('before')
  })

  it('is undone when the runner was killed in a task', async () => {
    await app.hangAt(b, 'apply')
    await killAt(b)
    await expectRollbackTo('before')
  })

  it('is completed when the runner was killed after the commit', async () => {
    await trap(a, recording('commit'), DO_THEN_HANG)
    await killAt(a)
    await expectRollbackTo('patched')
  })
})

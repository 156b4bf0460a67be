import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { stringify } from 'yaml'
import { machinePackages, startLab, type Lab, type LabHost } from '../lab/lab.js'
import { act, actTools } from './act.js'

let lab: Lab, host: LabHost
beforeAll(async () => {
  await Promise.all([actTools(), machinePackages(['unzip'])])
  lab = await startLab()
  host = await lab.addHost({ name: 'bare' })
})
afterAll(() => lab?.stop())

const inventoryWith = (...tasks: object[]) => ({ hosts: { 'control-plane': [host.address] }, tasks })

it("each job of a matrix gets one artifact in act's store, without what an earlier step masked", async () => {
  const made = { run: 'od -An -N9 -tx1 /dev/urandom | tr -d " "', register: 'MADE', secret: true }
  writeFileSync(
    join(lab.workspace, 'passes.yml'),
    stringify(inventoryWith(made, { run: 'echo "made $MADE." | systemd-cat' })),
  )
  writeFileSync(
    join(lab.workspace, 'fails.yml'),
    stringify(inventoryWith({ run: 'echo gave up | systemd-cat; false' })),
  )
  const store = join(lab.workspace, '../artifacts')

  const flags = ['--artifact-server-path', store, '--artifact-server-addr', '127.0.0.1']
  const { log } = await act(lab, 'test/e2e/workflows/upload-logs.yml', flags)

  const names = readdirSync(join(store, '1'))
  expect(names, log).toEqual(Array(2).fill(expect.stringMatching(/^logs-test-default-1-\w{8}$/)))
  for (const name of names) {
    expect(log).toContain(`Diagnostics: the artifact ${name} of this run`)
    const journal = await lab.check([
      'unzip',
      '-p',
      join(store, '1', name, `${name}.zip`),
      `nodes/${host.address}/journal.log`,
    ])
    expect(journal.match(/made .*/g)?.at(-1)).toBe('made ***.')
  }
  expect(log).not.toContain('sig=')
})

import { afterAll, beforeAll, expect, it } from 'vitest'
import { filesIn } from '../e2e/application/logs.js'
import { startLab, type Lab } from '../lab/lab.js'

let lab: Lab
beforeAll(async () => void (lab = await startLab()))
afterAll(() => lab?.stop())

it('ends with what there is, when one host drops packets, one hangs and one is locked by another run', async () => {
  const [locked, silent, hung] = await lab.addHosts('locked', 'silent', 'hung')
  const hosts = { 'control-plane': [locked.address], workers: [silent.address, hung.address] }
  const tasks = [{ run: 'echo holding | systemd-cat; echo holding; sleep 999' }]
  const other = lab.startCli(['run', '--limit', locked.address], { inventory: { hosts, tasks } })
  await other.waitFor('| holding')
  await silent.cutOff()
  await hung.check(`printf '#!/bin/sh\\nsleep 999\\n' >/usr/local/bin/journalctl; chmod +x /usr/local/bin/journalctl`)

  const args = ['logs', '--logs-dir', 'out', '--timeout-minutes', '1']
  const { code, log, outputs } = await lab.cli(args, { inventory: { hosts } })
  other.kill('SIGINT')
  await other.done

  expect(code, log).toBe(0)
  const files = filesIn(outputs['logs-dir'])
  expect(files[`nodes/${locked.address}/journal.log`]).toContain('holding')
  expect(files['README.txt']).toContain(`All of ${silent.address}: it could not be logged in to.`)
  expect(files['README.txt']).toContain(`Some or all of the journal of ${hung.address}: No answer came`)
})

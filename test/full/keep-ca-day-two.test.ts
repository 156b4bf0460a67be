import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { KUBERNETES, OLDER_KUBERNETES, startLab } from '../lab/lab.js'
import { expectAdmins, keepCopy } from './kept-access.js'
import { withKey } from './kept-cluster.js'

// One cluster's life, in order. After each command, every kubeconfig so far must work.
describe('rebuild.keep-ca among the commands that replace certificates', () => {
  let lab, cp1
  const kubeconfigs: string[] = []
  const changes = { kubernetes: { version: OLDER_KUBERNETES, config: [] as object[] }, rebuild: { 'keep-ca': false } }

  async function run(...args: string[]) {
    const inventory = { ...lab.versions, ...changes, hosts: { 'control-plane': [cp1.address] } }
    const { code, log, outputs } = await lab.cli(args, { inventory, ...withKey() })
    expect(code, log).toBe(0)
    return outputs
  }

  async function runAndCheck(...args: string[]) {
    await run(...args)
    kubeconfigs.push(keepCopy(lab, (await run('status')).kubeconfig))
    await expectAdmins(lab, kubeconfigs)
  }

  async function loseAndRestore() {
    await run('backup', '--backup-file', 'cluster.backup')
    await run('down')
    await runAndCheck('restore', '--backup-file', 'cluster.backup')
  }

  beforeAll(async () => {
    lab = await startLab({ cluster: true, kubernetes: [OLDER_KUBERNETES, KUBERNETES] })
    ;[cp1] = await lab.addHosts('cp1')
  })
  afterAll(() => lab?.stop())

  it('admits the admins from before a renewal and a restore, though it was off then', async () => {
    await runAndCheck('up')
    await runAndCheck('renew')
    await loseAndRestore()
    changes.rebuild['keep-ca'] = true
    await runAndCheck('rebuild')
  })

  it('outlasts a renewal', () => runAndCheck('renew'))

  it('outlasts a changed kubernetes.config', async () => {
    // This one also shortens the upgrade below.
    const extraArgs = { 'shutdown-send-retry-after': 'true' }
    changes.kubernetes.config = [{ kind: 'ClusterConfiguration', apiServer: { extraArgs } }]
    await runAndCheck('upgrade')
  })

  it('outlasts a restore', loseAndRestore)

  it('outlasts an upgrade', async () => {
    changes.kubernetes.version = KUBERNETES
    await runAndCheck('upgrade')
  })
})

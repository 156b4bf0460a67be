import { describe, expect, test } from 'vitest'
import { certificate } from '../recording/certificate.js'
import { expire } from '../recording/host-certificates.js'
import { PKI, SAVED_CA } from '../recording/machine.js'
import { expectRefusal } from '../recording/refusal.js'
import { withWorkingCa } from '../recording/scripts/keep-ca.js'
import { BACKUP_COMMAND, RESTORE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const KEEP = { rebuild: { 'keep-ca': true } }
const SAVED = `${SAVED_CA}default.json`
const PATCH = '/var/lib/k8s-bootstrap/node/patches/kube-apiserver+json.json'

const pki = (testbed: Testbed, name: string, host = 'cp1') => testbed.host(host).files.get(`${PKI}/${name}`)
const kept = (testbed: Testbed, host = 'cp1') =>
  ['kept-ca.crt', 'kept-admin-ca.key', 'kept-admins.crt'].map((name) => pki(testbed, name, host))
const holders = (testbed: Testbed) => ['cp1', 'cp2', 'w1'].filter((name) => testbed.host(name).files.has(SAVED))

/** The model's certificates differ only in their end. */
const dayOf = (host: string) => `32010${host.at(-1)}`
const adminOf = (host: string) => certificate('any', dayOf(host))

/** A cluster that was built without keep-ca, whose inventory now has it. */
async function plain(hosts: string) {
  const testbed = withWorkingCa(await Testbed.running(hosts))
  testbed.spec = KEEP
  for (const name of ['cp1', 'cp2']) expire(testbed.host(name), dayOf(name), /admin\.conf/)
  return testbed
}

test("the first rebuild takes the CA and every control plane's admin, and later ones add nothing", async () => {
  const testbed = await plain('cp1 cp2 w1')
  const ca = pki(testbed, 'ca.crt')
  testbed.host('cp2').files.set(`${PKI}/kept-admins.crt`, certificate('renewed') + certificate('expired', '200102'))
  await testbed.prepare('rebuild')
  const first = kept(testbed)
  expect(first).toEqual([ca, expect.any(String), adminOf('cp1') + certificate('renewed') + adminOf('cp2')])
  expect(pki(testbed, 'kept-clients.crt')).not.toContain(ca)
  const own = pki(testbed, 'ca.crt')
  await testbed.prepare('rebuild')
  expect([kept(testbed), kept(testbed, 'cp2'), holders(testbed)]).toEqual([first, first, []])
  expect(pki(testbed, 'kept-clients.crt')).not.toContain(own)
})

test('the admins from before a restore onto bare hosts are still known', async () => {
  const testbed = await plain('cp1 cp2')
  for (const command of [BACKUP_COMMAND, 'down', RESTORE, 'rebuild']) await testbed.prepare(command)
  expect(pki(testbed, 'kept-admins.crt')).toContain(adminOf('cp1') + adminOf('cp2'))
})

test('a control plane that joins later gets the files and the flags, whatever the inventory says by then', async () => {
  const testbed = await Testbed.running('cp1', KEEP)
  Object.assign(testbed, { hosts: 'cp1 cp2 w1', spec: {} })
  await testbed.prepare('up')
  expect(pki(testbed, 'kept-server.key', 'cp2')).toContain('PRIVATE KEY')
  expect(['cp1', 'cp2', 'w1'].map((name) => testbed.host(name).files.has(PATCH))).toEqual([true, true, false])
})

test('the CA is found on a control plane that is to become a worker, or beside one that is damaged', async () => {
  const testbed = await plain('cp1 cp2')
  const ca = pki(testbed, 'ca.crt')
  testbed.host('cp1').files.set(`${PKI}/ca.key`, 'damaged')
  testbed.hosts = 'cp1 w1'
  testbed.hostKeys.w1 = { address: 'cp2.invalid' }
  const { warnings } = await testbed.prepare('rebuild')
  expect([pki(testbed, 'kept-ca.crt'), String(warnings)]).toEqual([ca, expect.stringContaining('cp1 has no whole CA')])
})

test('a rebuild without it ends the line', async () => {
  const testbed = await Testbed.running('cp1', KEEP)
  testbed.spec = {}
  await testbed.prepare('rebuild')
  expect([pki(testbed, 'kept-ca.crt'), testbed.host('cp1').files.has(PATCH)]).toEqual([undefined, false])
})

test('with no old cluster it starts one', async () => {
  const testbed = new Testbed('cp1', KEEP)
  expect((await testbed.prepare('rebuild')).sent('save-ca')).toEqual([])
  expect(pki(testbed, 'kept-ca.crt')).toBe(pki(testbed, 'ca.crt'))
})

test.each<[string, (testbed: Testbed) => unknown]>([
  ['cp1 has no whole CA', (testbed) => testbed.host('cp1').files.delete(`${PKI}/ca.key`)],
  ['no host of the inventory is one', (testbed) => testbed.host('cp1').wipe()],
  ['from a later release', (testbed) => testbed.host('cp1').files.set(SAVED, '{"format":2}')],
])('a rebuild is refused with "%s"', async (phrase, change) => {
  const testbed = await plain('cp1 w1')
  change(testbed)
  expectRefusal(await testbed.run('rebuild'), phrase)
})

test("it is refused beside a client-ca-file of the user's", async () => {
  const config = [{ kind: 'ClusterConfiguration', apiServer: { extraArgs: [{ name: 'client-ca-file', value: '/a' }] } }]
  const { outcome } = await new Testbed('cp1', { ...KEEP, kubernetes: { config } }).run('validate')
  expect(outcome.problems).toMatchObject([{ key: 'rebuild.keep-ca' }])
})

test('nothing is reset if the CA cannot be saved', async () => {
  const run = await (await plain('cp1 w1')).fail('save-ca').run('rebuild')
  expect([run.result, run.order('reset-host')]).toEqual(['failed', []])
})

describe.each(['cp2 reset-host', 'kubeadm-init', 'w1 kubeadm-join'])('after a rebuild that failed at %s', (script) => {
  async function failed() {
    const testbed = await plain('cp1 cp2 w1')
    const ca = pki(testbed, 'ca.crt')
    await testbed.fail(script).run('rebuild')
    expect(holders(testbed)).toEqual(['cp1', 'cp2'])
    return { testbed, ca }
  }

  test.each(script.includes('reset') ? ['rebuild'] : ['rebuild', 'up'])('%s still keeps the CA', async (command) => {
    const { testbed, ca } = await failed()
    await testbed.prepare(command)
    expect(kept(testbed)).toEqual([ca, expect.any(String), expect.stringContaining(adminOf('cp1'))])
    expect(holders(testbed)).toEqual([])
  })

  test('down leaves no key', async () => {
    const { testbed } = await failed()
    await testbed.prepare('down')
    expect(holders(testbed)).toEqual([])
  })
})

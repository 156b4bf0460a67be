import { mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { commentsFor } from '../../src/report/comment.js'
import type { Recording } from '../recording/recording.js'
import { expectRefusal } from '../recording/refusal.js'
import { BACKUP, Testbed } from '../recording/testbed.js'

const holders = ({ outcome }: Recording) => outcome.grants?.map(({ user, id }) => user ?? id)

/** "ROLE in NAMESPACE" of each binding that the cluster has. */
const rightsIn = ({ cluster }: Testbed) =>
  ([...cluster.objects.values()] as { roleRef?: { name: string }; metadata: { namespace?: string } }[])
    .flatMap(({ roleRef, metadata }) => (roleRef ? `${roleRef.name} in ${metadata.namespace ?? 'all'}` : []))
    .filter((right) => !right.includes('overview'))

/** With the namespaces shop, and operator, whose service account has rights throughout the cluster. */
async function withNamespaces(subject: object = { kind: 'ServiceAccount', name: 'a', namespace: 'operator' }) {
  const testbed = await Testbed.running('cp1')
  const { objects } = testbed.cluster
  for (const name of ['shop', 'operator']) objects.set(name, { kind: 'Namespace', metadata: { name } })
  objects.set('binding', { kind: 'ClusterRoleBinding', metadata: {}, subjects: [subject] })
  return testbed
}

function scratchFile(name = 'config') {
  const folder = mkdtempSync(join(tmpdir(), 'grant-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, name)
}

test.each([
  ['', ['view in all']],
  [' --namespace shop', ['view in shop']],
  [' --access edit', ['view in all', 'edit in default', 'edit in shop']],
  [' --access edit --namespace shop,operator', ['edit in shop', 'edit in operator']],
  [' --access admin', ['cluster-admin in all']],
  [' --access admin --namespace shop', ['admin in shop']],
])('kubeconfig%s gives %s', async (flags, rights) => {
  const testbed = await withNamespaces()
  const { warnings, sent } = await testbed.prepare(`kubeconfig${flags}`)
  expect(rightsIn(testbed)).toEqual(rights)
  expect(warnings.includes('A service account in operator')).toBe(flags.includes('edit'))
  expect(sent('apply-grant: ValidatingAdmissionPolicy').length > 0).toBe(flags.includes('edit'))
})

test.each(['system:serviceaccounts:operator', 'system:serviceaccount:operator:a'])(
  'edit keeps out of a namespace that is bound as %s',
  async (name) => {
    const testbed = await withNamespaces({ name })
    const { outcome } = await testbed.prepare('kubeconfig --access edit')
    expect(outcome.grants?.[0].namespaces).toEqual(['default', 'shop'])
  },
)

test('kubeconfig needs one control plane, no lock, and not the key of the admin', async () => {
  const testbed = await Testbed.running('cp1 cp2 cp3 w1')
  testbed.host('cp1').reachable = false
  testbed.host('cp2').lockedBy = 'a patch'
  const { outcome, logins, sent } = await testbed.prepare('kubeconfig')
  expect([logins, sent('read-kubeconfig')]).toEqual([['cp2', 'cp3'], []])
  expect(outcome.issued).toMatchObject({ expires: '2030-01-01T08:00:00.000Z', apiAddress: 'cp2.invalid' })
  expect(outcome.issued?.kubeconfig).toMatch(/\.guest\.yaml$/)
  expect(commentsFor(outcome, String)).toEqual([])
})

test.each([
  ['kubeconfig --valid-for 9m', '9m is not from 10m to 365d'],
  ['kubeconfig --valid-for 366d', 'is not from 10m to 365d'],
  ['kubeconfig --access root', 'not one of view, edit, admin'],
  ['kubeconfig --user ../x', 'This is not a name'],
  ['kubeconfig --namespace=', 'It is blank'],
  ['kubeconfig --namespace ,', 'This is not a namespace'],
  ['revoke', 'revoke needs it'],
  ['up --valid-for 1h', 'It limits nothing that up does'],
  ['revoke --user alice --namespace shop', 'It limits nothing that revoke does'],
])('%s is refused as it is read', (command, phrase) => expect(new Testbed('cp1').run(command)).rejects.toThrow(phrase))

test.each([
  ['--user ALL', 'means everybody'],
  ['--access edit --namespace kube-system', "is the cluster's admin"],
  ['--access admin --namespace shop,k8s-bootstrap-access', "is the cluster's admin"],
  ['--namespace shp', 'no namespace shp'],
])('kubeconfig %s changes nothing', async (flags, phrase) => {
  expectRefusal(await (await withNamespaces()).run(`kubeconfig ${flags}`), phrase)
})

test('kubeconfig replaces a file of its own kind, and no other', async () => {
  const testbed = await Testbed.running('cp1')
  const [path, link] = [scratchFile(), scratchFile()]
  writeFileSync(path, '', { mode: 0o644 })
  symlinkSync(path, link)
  await testbed.prepare(`kubeconfig --user alice --kubeconfig ${path}`)
  await testbed.prepare(`kubeconfig --user bob --kubeconfig ${link}`)
  expect(parse(readFileSync(path, 'utf8')).users).toEqual([
    { name: expect.stringMatching(/^default-bob-view-/), user: { token: '<token>' } },
  ])
  expect(statSync(path).mode & 0o777).toBe(0o600)

  for (const file of [path, scratchFile()]) {
    await testbed.prepare(`up --kubeconfig ${file}`)
    const before = readFileSync(file, 'utf8')
    expectRefusal(await testbed.run(`kubeconfig --kubeconfig ${file}`), 'holds other credentials')
    expect(readFileSync(file, 'utf8')).toBe(before)
  }
})

test.each(['create-token', 'list-grants'])('a grant is taken back when %s fails', async (script) => {
  const testbed = await Testbed.running('cp1')
  const { result, outcome } = await testbed.fail(script).run('kubeconfig --access admin')
  expect([result, outcome.issued, rightsIn(testbed)]).toEqual(['rolled-back', undefined, []])
})

test('revoke takes an id, a user or all, and says when it finds none', async () => {
  const testbed = await Testbed.running('cp1')
  const { issued } = (await testbed.prepare('kubeconfig --user alice')).outcome
  for (const user of ['alice', 'Alice', 'alice2', 'dependabot[bot]']) await testbed.prepare(`kubeconfig --user ${user}`)
  expect(holders(await testbed.prepare(`revoke --user ${issued?.id}`))).toHaveLength(4)
  expect(await testbed.run('revoke --user alcie')).toMatchObject({
    changes: [],
    warnings: '"alcie" has no grant. Did you mean "alice"?',
  })
  expect(holders(await testbed.prepare('revoke --user ALICE'))).toEqual(['alice2', 'dependabot[bot]'])
  expect([holders(await testbed.prepare('revoke --user all')), rightsIn(testbed)]).toEqual([[], []])
})

test('grants only reads, and the next kubeconfig deletes what has expired, but no record of another format', async () => {
  const testbed = await Testbed.running('cp1')
  for (const [name, format] of Object.entries({ lapsed: 1, newer: 2 })) {
    const key = 'k8s-bootstrap/grant'
    const annotations = { [key]: JSON.stringify({ format, user: 'x', expires: '2029-12-31T23:59:59Z' }) }
    testbed.cluster.objects.set(name, {
      kind: 'ServiceAccount',
      metadata: { name, labels: { [key]: name }, annotations },
    })
  }
  const listed = await testbed.prepare('grants')
  expect([holders(listed), listed.changes]).toEqual([['newer'], []])
  expect(holders(await testbed.fail('delete-grants').prepare('kubeconfig --user a'))).toEqual(['newer', 'a'])
  await testbed.prepare('kubeconfig')
  expect(['lapsed', 'newer'].map((name) => testbed.cluster.objects.has(name))).toEqual([false, true])
})

test('restore ends the grants that it brings back', async () => {
  const testbed = await Testbed.running('cp1')
  await testbed.prepare('kubeconfig --user alice')
  await testbed.prepare(`backup --backup-file ${BACKUP}`)
  const { warnings } = await testbed.prepare(`restore --backup-file ${BACKUP}`)
  expect([warnings, rightsIn(testbed)]).toEqual([expect.stringMatching(/ends every grant.*alice/), []])
})

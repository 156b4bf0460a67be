import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { workspaceWith } from '../inventory/workspace.js'
import { CHART, withChart } from '../recording/application.js'
import { expectRefusal } from '../recording/refusal.js'
import { Testbed } from '../recording/testbed.js'

/** Also gives the arguments of each Helm that changes the cluster. `history` has the labels of each revision. */
async function deploy(testbed: Testbed, history: object[] = []) {
  const calls = (testbed.env.HELM_CALLS = join(workspaceWith({ calls: '' }), 'calls'))
  const lines = history.map((labels, index) => `\nNOW${JSON.stringify({ version: String(index + 1), ...labels })}`)
  const run = await testbed.answer('list-revisions', { stdout: lines.join('') }).run('deploy')
  return { ...run, helm: readFileSync(calls, 'utf8').match(/^(upgrade|rollback) .*/gm) ?? [] }
}

const own = (revision: number, status: string, digest = 'old') => ({
  ...{ status, 'k8s-bootstrap.inputs': digest, 'k8s-bootstrap.revision': String(revision) },
})

/** A cluster, and the labels of the revision that its chart made. */
async function installed() {
  const testbed = await withChart()
  const [, digest] = /inputs=(\w+)/.exec((await deploy(testbed)).helm[0])!
  return { testbed, labels: own(1, 'deployed', digest) }
}

test.each<[string, (testbed: Testbed) => unknown, number]>([
  ['nothing', () => {}, 0],
  ['the time in its lock file', ({ files }) => (files['chart/Chart.lock'] = 'generated: now'), 0],
  ['a file', ({ files }) => (files['chart/values.yaml'] = 'a: 1'), 1],
  ['a value', ({ spec }) => (spec.charts = [{ ...CHART, values: { a: 1 } }]), 1],
  ['a single value', ({ spec }) => (spec.charts = [{ ...CHART, set: { a: 'b' } }]), 1],
])('a chart is upgraded or not after a change of %s', async (_, change, upgrades) => {
  const { testbed, labels } = await installed()
  change(testbed)
  const run = await deploy(testbed, [labels])
  expect([run.result, run.helm.length]).toEqual(['ok', upgrades])
})

test('the same chart is upgraded after a change by hand, a failure, or the loss of a workload', async () => {
  const { testbed, labels } = await installed()
  expect((await deploy(testbed, [labels, labels])).helm[0]).toContain('k8s-bootstrap.revision=3')
  expect((await deploy(testbed, [{ ...labels, status: 'failed' }])).helm).toHaveLength(1)
  const manifest = 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}'
  const release = btoa(gzipSync(JSON.stringify({ manifest })).toString('base64'))
  testbed.answer('read-revision', { stdout: JSON.stringify({ data: { release } }) })
  testbed.answer('read-workloads', {}, { times: 1 })
  expect((await deploy(testbed, [labels])).helm).toHaveLength(1)
})

test('the revisions that a killed run left unfinished are dropped', async () => {
  const run = await deploy(await withChart(), [
    own(1, 'deployed'),
    own(2, 'pending-upgrade'),
    own(1, 'pending-rollback'),
  ])
  expect(run.sent('drop-revision').map(({ text }) => /shop\.v\d/.exec(text)![0])).toEqual(['shop.v2', 'shop.v3'])
  expect([run.result, run.helm]).toEqual(['ok', [expect.stringContaining('k8s-bootstrap.revision=2')]])
})

test.each([
  [[{ status: 'deployed' }], 'was not installed by k8s-bootstrap'],
  [[own(1, 'deployed'), own(1, 'pending-upgrade')], 'by a Helm that k8s-bootstrap did not start'],
])("somebody else's release is left alone: %j", async (history, phrase) => {
  const run = await deploy(await withChart(), history)
  expectRefusal(run, phrase)
  expect(run.helm).toEqual([])
})

test('only whole numbers and switches are among the arguments of Helm, and no secret one', async () => {
  const testbed = await withChart()
  const set = { tag: 'v1,2', ratio: 1.5, replicas: 3, debug: true, probe: null, 'db.password': 86753091 }
  testbed.spec.charts = [{ ...CHART, set, values: { token: 'hunter2' } }]
  const [upgrade] = (await deploy(testbed)).helm
  expect(upgrade.match(/--set=\S+/g)).toEqual(['--set=replicas=3', '--set=debug=true', '--set=probe=null'])
  expect(upgrade).not.toMatch(/v1,2|1\.5|86753091|hunter2/)
})

test("Helm's error about a Secret is shown without its values", async () => {
  const testbed = await withChart()
  testbed.env.HELM_FAILS = 'upgrade cannot patch "db" with kind Secret: Invalid value: {"data":{"a":"aHVudGVyMg=="}}'
  const { outcome } = await deploy(testbed)
  expect(outcome.rows.find(({ failure }) => failure)?.failure?.detail.output).toMatch(/^Invalid value\nThe rest is not/)
})

test.each(['up', 'rebuild', 'plan', 'validate'])(
  '%s refuses a chart that does not render, before any login',
  async (command) => {
    const testbed = await withChart()
    testbed.env.HELM_FAILS = 'template execution error at (shop/templates/a.yaml:1:3): tag is required'
    const run = await testbed.run(command)
    expectRefusal(run, 'tag is required')
    expect(run.logins).toEqual([])
  },
)

test('a chart that asks the cluster is only warned of when it does not render without one', async () => {
  const testbed = await withChart()
  testbed.files['chart/templates/a.yaml'] = '{{ required "no Secret" (lookup "v1" "Secret" "default" "db").data }}'
  testbed.env.HELM_FAILS = 'template execution error at (shop/templates/a.yaml:1:3): no Secret'
  const run = await deploy(testbed)
  expect([run.result, run.warnings]).toEqual(['ok', expect.stringContaining('no Secret')])
})

test.each([
  [{ chart: 'bitnami/redis' }, "A repository's chart needs `repo`"],
  [{ chart: '.' }, 'is not a chart'],
  [{ chart: 'oci://me:hunter2@registry.invalid/shop' }, 'It cannot hold a login'],
  [{ chart: './chart', repo: 'https://charts.invalid' }, 'it is the name of a chart there'],
  [{ version: '1.0.0' }, 'has only one version'],
  [{ name: 'Shop' }, 'not a valid release name'],
  [{ values: 'missing.yaml' }, 'charts[0].values: Cannot read'],
  [{ values: 'list.yaml' }, 'values must be a mapping'],
  [{ set: { 'a=b': 1 } }, 'not a key that Helm can set'],
  [{ set: { a: { b: 1 } } }, 'not a mapping'],
  [{ wait: 5 }, 'is not a duration'],
])('validate refuses %j', async (keys, phrase) => {
  const testbed = new Testbed('cp1', { charts: [{ ...CHART, ...keys }] })
  Object.assign(testbed.files, { 'chart/Chart.yaml': 'name: shop', 'list.yaml': '- a' })
  expectRefusal(await testbed.run('validate'), phrase)
})

test('plan names the change, and does not let Helm near the cluster', async () => {
  const testbed = await withChart()
  testbed.env.HELM_FAILS = 'upgrade It was called.'
  const { result, changes, outcome } = await testbed.run('plan')
  expect([result, changes]).toEqual(['ok', []])
  expect(outcome.rows).toContainEqual(expect.objectContaining({ status: 'changed', detail: 'install shop' }))
})

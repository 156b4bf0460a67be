import { expect, test } from 'vitest'
import { withVolumes } from '../recording/scenarios/storage.js'
import { SMALL } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const IS_DEFAULT = 'storageclass.kubernetes.io/is-default-class'
const STORAGE = () => ({ addons: ['storage'] })
const own = (mark: string) => ({
  apiVersion: 'storage.k8s.io/v1',
  kind: 'StorageClass',
  metadata: { name: 'own', annotations: { [mark]: 'true' } },
})
const expectDefault = ({ cluster }: Testbed, is: boolean) =>
  expect(cluster.objects.get('StorageClass/local-path')).toMatchObject({
    metadata: { annotations: { [IS_DEFAULT]: String(is) } },
  })

test('up tries a claim once, and a second run changes nothing', async () => {
  const testbed = new Testbed(SMALL, STORAGE())
  const run = await testbed.run('up')
  expect(run.order('make-trial-claim', 'delete-trial-claim')).toEqual([
    'cp1 make-trial-claim',
    'cp1 delete-trial-claim',
  ])
  expectDefault(testbed, true)
  expect((await testbed.run('up')).sent('manifests-apply', 'make-trial-claim')).toEqual([])
})

test('a claim that gets no volume fails the run with its events, and is tried again by the next', async () => {
  const testbed = new Testbed('cp1', STORAGE())
  testbed.answer('read-trial-claim', { stdout: '{"spec":{}}' })
  testbed.answer('read-storage-warnings', { stdout: '{"items":[{"message":"no space left"}]}' })
  const { result, outcome } = await testbed.run('up --on-failure keep')
  expect([result, outcome.rows.flatMap(({ failure }) => failure?.detail.output ?? [])]).toEqual([
    'failed',
    ['no space left'],
  ])
  expect((await testbed.run('up')).sent('delete-trial-claim')).toHaveLength(1)
})

test('a default class that the cluster has, by the old annotation too, stays the only one', async () => {
  const testbed = await Testbed.running('cp1')
  testbed.cluster.objects.set('StorageClass/own', own('storageclass.beta.kubernetes.io/is-default-class'))
  testbed.spec = STORAGE()
  await testbed.prepare('up')
  expectDefault(testbed, false)
})

test('so does one in the manifests', async () => {
  const testbed = new Testbed('cp1', { ...STORAGE(), kubernetes: { manifests: ['class.yaml'] } })
  testbed.files['class.yaml'] = JSON.stringify(own(IS_DEFAULT))
  await testbed.prepare('up')
  expectDefault(testbed, false)
})

test.each([
  ['down', [], ['pvc-scratch']],
  ['down', ['list-volumes'], []],
  ['remove --limit w1', [], []],
])('%s, with %j failing, deletes the folders %j', async (command, failing, deleted) => {
  const testbed = await withVolumes()
  for (const script of failing) testbed.fail(script)
  const run = await testbed.run(command)
  expect([run.result, run.sent('w1 reset-host')[0]!.text.match(/pvc-\w+/g) ?? []]).toEqual(['ok', deleted])
})

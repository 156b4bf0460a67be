import { expect, test } from 'vitest'
import { changedKinds, diffSettings, refuseChangedSettings, settingsOf } from '../../src/cluster/settings.js'
import { specWith } from './hosts.js'

const withConfig = (documents) => specWith({ config: { documents } })
const built = settingsOf(withConfig({ KubeletConfiguration: { maxPods: 50, port: 1 } }), 'an id')

test('the id, and the order of keys in the configuration, make no difference', () => {
  expect(diffSettings(built, settingsOf(withConfig({ KubeletConfiguration: { port: 1, maxPods: 50 } })))).toEqual([])
})

test('every setting that differs is named', () => {
  const has = { ...settingsOf(specWith()), cluster: 'other', endpoint: 'lb:6443', externalEtcd: true }
  expect(() => refuseChangedSettings('backup', has, specWith())).toThrow(
    'The backup differs from the inventory: its name is other, not test; its endpoint is lb:6443, not unset; its etcd is external, not stacked.',
  )
})

test.each([{}, { KubeletConfiguration: { maxPods: 51, port: 1 } }])('the configuration %j is a change', (documents) => {
  expect(changedKinds([settingsOf(withConfig(documents)), built], withConfig(documents))).toEqual([
    'KubeletConfiguration',
  ])
})

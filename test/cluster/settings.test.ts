import { expect, test, vi } from 'vitest'
import { diffSettings, refuseChangedSettings, settingsOf } from '../../src/cluster/settings.js'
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

test.each([{}, { KubeletConfiguration: { maxPods: 51, port: 1 } }])('the configuration %j is refused', (documents) => {
  expect(() => refuseChangedSettings('cluster', built, withConfig(documents))).toThrow(
    'was made: KubeletConfiguration.',
  )
})

test('a changed JoinConfiguration only draws a warning, as new nodes can take it', () => {
  const cluster = { ...withConfig({ JoinConfiguration: { a: 1 } }), log: { warn: vi.fn() } }
  refuseChangedSettings('cluster', settingsOf(specWith()), cluster)
  expect(cluster.log.warn).toHaveBeenCalledOnce()
})

import { expect, test } from 'vitest'
import { kubeletMaySet, nodePatch } from '../../../src/cluster/kube/node-patch.js'

const node = (more) => ({ labels: {}, annotations: {}, taints: [], resourceVersion: '7', ...more })
const record = (labels, taints) => ({ 'k8s-bootstrap/managed': JSON.stringify({ format: 1, labels, taints }) })

test("leaves alone what is not the inventory's", () => {
  const mine = node({ labels: { mine: 'x' }, taints: [{ key: 'mine', effect: 'NoSchedule' }] })
  expect(nodePatch(mine, { labels: {}, taints: [] })).toBeUndefined()
})

test('drops what the inventory has dropped, if the Node has not changed meanwhile', () => {
  const taints = ['gpu', 'mine'].map((key) => ({ key, effect: 'NoSchedule' }))
  const before = node({ labels: { old: '1', mine: 'x' }, taints, annotations: record(['old'], ['gpu:NoSchedule']) })
  expect(nodePatch(before, { labels: { fresh: '' }, taints: [] })).toEqual({
    metadata: { labels: { old: null, fresh: '' }, annotations: record(['fresh'], []), resourceVersion: '7' },
    spec: { taints: [taints[1]] },
  })
})

test.each([
  ['team', true],
  ['example.com/team', true],
  ['node.kubernetes.io/pool', true],
  ['topology.kubernetes.io/zone', true],
  ['node-role.kubernetes.io/gpu', false],
  ['k8s.io/team', false],
])('a kubelet may set %s: %s', (label, expected) => expect(kubeletMaySet(label)).toBe(expected))

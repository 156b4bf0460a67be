import { expect, test } from 'vitest'
import { shortfallOf } from '../../../src/cluster/kube/workload-state.js'
import { isAnyStarting, Prognosis, stuckPodsOf, symptomOf } from '../../../src/cluster/kube/workload-symptoms.js'
import { ownedBy } from '../../recording/application.js'

const counts = (replicas: number, updatedReplicas: number, availableReplicas: number) => ({
  ...{ observedGeneration: 2, replicas, updatedReplicas, availableReplicas },
})

test.each([
  ['Deployment', { replicas: 2 }, counts(2, 2, 2), undefined],
  ['Deployment', { replicas: 0 }, { observedGeneration: 2 }, undefined],
  [
    'Deployment',
    { replicas: 2 },
    { ...counts(2, 2, 2), observedGeneration: 1 },
    'its controller has yet to see the change',
  ],
  ['Deployment', { replicas: 2 }, counts(3, 2, 2), 'old pods are still needed'],
  ['Deployment', { replicas: 2, paused: true }, counts(2, 0, 0), undefined],
  ['StatefulSet', { replicas: 3 }, counts(3, 1, 3), '1 of 3 pods are updated'],
  ['StatefulSet', { replicas: 3, updateStrategy: { rollingUpdate: { partition: 2 } } }, counts(3, 1, 3), undefined],
  ['StatefulSet', { replicas: 3, updateStrategy: { type: 'OnDelete' } }, counts(3, 0, 2), '2 of 3 pods are ready'],
  ['DaemonSet', {}, { observedGeneration: 2, desiredNumberScheduled: 0 }, undefined],
  ['Job', {}, {}, 'it is not complete'],
  ['Job', { suspend: true }, {}, undefined],
  ['Pod', {}, { phase: 'Succeeded' }, undefined],
  ['Pod', {}, { phase: 'Running' }, 'it is not ready'],
])('a %s of %j with %j lacks: %s', (kind, spec, status, shortfall) => {
  expect(shortfallOf({ kind, metadata: { name: 'web', generation: 2 }, spec, status })).toBe(shortfall)
})

const podOf = (owner: string, container: object, metadata = {}) => ({
  kind: 'Pod',
  metadata: ownedBy(owner, `${owner}-pod`, metadata),
  status: { containerStatuses: [{ name: 'app', ready: false, restartCount: 0, ...container }] },
})
const waiting = (reason: string, message = '') => ({ state: { waiting: { reason, message } } })
const atRevision = (revision: string) => ({ annotations: { 'deployment.kubernetes.io/revision': revision } })

test('the pods that a rollout is replacing are no reason to give up', () => {
  const web = { kind: 'Deployment', metadata: { name: 'web', uid: 'web', ...atRevision('2') } }
  const sets = ['1', '2'].map((name) => ({ kind: 'ReplicaSet', metadata: ownedBy('web', name, atRevision(name)) }))
  expect(symptomOf(web, [...sets, podOf('1', { restartCount: 9 }), podOf('2', {})])).toBeUndefined()
  expect(symptomOf(web, [...sets, podOf('2', { restartCount: 9 })])?.cause).toContain('2-pod keeps crashing')
})

test("only a broken pod of a StatefulSet's old template is replaced, and only if no new one is awaited", () => {
  const workload = { kind: 'StatefulSet', metadata: { name: 'db', uid: 'db' }, status: { updateRevision: 'new' } }
  const of = (hash: string, container: object) =>
    podOf('db', container, { labels: { 'controller-revision-hash': hash } })
  const broken = of('old', { restartCount: 1 })
  expect(stuckPodsOf({ workload, objects: [broken, of('old', {})] })).toEqual([broken])
  expect(stuckPodsOf({ workload, objects: [broken, of('new', {})] })).toEqual([])
  const byHand = { ...workload, spec: { updateStrategy: { type: 'OnDelete' } } }
  expect(stuckPodsOf({ workload: byHand, objects: [broken] })).toEqual([])
})

/** After how many seconds a bare pod is given up, beside a database that takes `otherNeeds` seconds to start. */
function givenUpAfter(containerAt: (second: number) => object, { age = 0, otherNeeds = 0 } = {}): number | undefined {
  const prognosis = new Prognosis()
  return [...Array(300).keys()].find((second) => {
    const pod = podOf('web', containerAt(second), { creationTimestamp: new Date(-age * 1000).toISOString() })
    const objects = [pod, ...(second < otherNeeds ? [podOf('db', {})] : [])]
    return prognosis.isHopeless(symptomOf(pod, objects), isAnyStarting(objects), second * 1000)
  })
}

const crashes = (second: number) => ({ restartCount: [1, 11, 31, 71, 151].filter((at) => at <= second).length })

test.each([
  ['an image that is not there', () => waiting('ErrImageNeverPull'), {}, 15],
  ['the same, which may have been loaded since', () => waiting('ErrImageNeverPull'), { age: 100 }, 115],
  ['an image that no registry has', () => waiting('ErrImagePull', 'shop:ci: not found'), {}, 30],
  ['a registry that is busy', () => waiting('ErrImagePull', '429 Too Many Requests'), {}, undefined],
  ['a missing Secret', () => waiting('CreateContainerConfigError'), {}, 60],
  ['the same, while its maker starts', () => waiting('CreateContainerConfigError'), { otherNeeds: 101 }, 160],
  ['crashes', crashes, {}, 31],
  ['crashes, while a database starts', crashes, { otherNeeds: 60 }, 151],
  ['a slow start', () => ({ state: { running: {} } }), {}, undefined],
])('the patience with %s', (_, container, options, seconds) => {
  expect(givenUpAfter(container, options)).toBe(seconds)
})

import { expect, it } from 'vitest'
import { revertObject } from '../../../src/cluster/manifests/revert-object.js'

const object = (fieldsV1, rest) => ({
  kind: 'Thing',
  metadata: { managedFields: [{ manager: 'k8s-bootstrap', fieldsV1 }] },
  ...rest,
})
const ours = { 'f:data': { 'f:a': {}, 'f:b': {} } }
const withData = (data) => object(ours, { data })

it.each([
  ['puts back what we changed', { a: 1 }, { a: 2 }, { a: 2 }, { a: 1 }],
  ['removes what we added', { a: 1 }, { a: 1, b: 2 }, { a: 1, b: 2 }, { a: 1 }],
  ['brings back what we removed', { a: 1, b: 2 }, { a: 1 }, { a: 1 }, { a: 1, b: 2 }],
  ["keeps another's later field", { a: 1 }, { a: 2 }, { a: 2, c: 3 }, { a: 1, c: 3 }],
  ["keeps another's later value of our field", { a: 1 }, { a: 2 }, { a: 9 }, { a: 9 }],
  ['keeps what another wrote during our apply', { a: 1, c: 1 }, { a: 2, c: 2 }, { a: 2, c: 2 }, { a: 1, c: 2 }],
])('%s', (_, before, after, now, expected) => {
  expect(revertObject(withData(before), withData(after), withData(now))).toEqual(withData(expected))
})

it('keeps a container that another has added since', () => {
  const pod = (...containers) => object({ 'f:containers': {} }, { containers })
  const app = (image) => ({ name: 'app', image })
  const sidecar = { name: 'proxy', image: 'proxy' }
  expect(revertObject(pod(app('v1')), pod(app('v2')), pod(app('v2'), sidecar))).toEqual(pod(app('v1'), sidecar))
})

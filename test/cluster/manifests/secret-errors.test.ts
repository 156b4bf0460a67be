import fc from 'fast-check'
import { expect, it } from 'vitest'
import { withoutValues } from '../../../src/cluster/manifests/secret-errors.js'

const refusals = (value) => [
  `Error from server: failed to create typed patch object (default/db; /v1, Kind=Secret): .stringData.password: expected string, got &value.valueUnstructured{Value:${value}}`,
  `The Secret "db" is invalid: data[password]: Invalid value: "${value}": not valid JSON`,
  `Error from server: admission webhook "policy" denied the request: ${value} is too short`,
]

it('says where and why', () => {
  expect(withoutValues(refusals(8675309421)[0])).toContain('.stringData.password: expected string')
  expect(withoutValues(refusals('x')[1])).toContain('Secret "db": data[password]: Invalid value')
})

it('never quotes the value', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (before, after) => {
      expect(withoutValues(refusals(`${before}8675309${after}`).join('\n'))).not.toContain('8675309')
    }),
    { seed: 1 },
  )
})

import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { readValuesFiles } from '../../../src/features/deploy/charts/chart-files.js'
import { load, workspaceWith } from '../../inventory/workspace.js'

const chartWith = async (keys: string) =>
  (await load(`hosts: {control-plane: [10.0.0.3]}\ncharts: [{name: shop, chart: chart, ${keys}}]`)).charts[0]

test('a single value stays as it was typed', async () => {
  const { set } = await chartWith("set: {a: 1.10, b: '1.10', c: 1.5, d: 007, e: 12, f: '12', g: 1e3, h: no, i: null}")
  expect(set).toEqual({ a: '1.10', b: '1.10', c: '1.5', d: '007', e: 12, f: '12', g: '1e3', h: 'no', i: null })
})

test('any text in a mapping is the same text to a reader of YAML 1.1', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...'\x7f\x85\u2028\ufeff"\\#\n'), fc.string({ unit: 'binary', maxLength: 1 })),
  })
  fc.assert(
    fc.property(text, (value) => {
      const [file] = readValuesFiles({ values: [{ mapping: { value } }] })
      expect(parse(file.text, { version: '1.1' })).toEqual({ value })
      expect(file.text).not.toMatch(/[\x7f-\x9f\u2028\u2029\ufeff]/)
    }),
    { seed: 1 },
  )
})

test("a file's secrets are found, and not the names of Secrets", () => {
  const values = `auth: {password: hunter2, existingSecret: shop-db}
---
imagePullSecrets: [registry]
env: [{name: API_TOKEN, value: abcd1234}, {name: COLOR, value: blue}]`
  const path = join(workspaceWith({ 'ci.yaml': values }), 'ci.yaml')
  expect(readValuesFiles({ values: [{ path, place: {} }] })[0].secrets).toEqual(['hunter2', 'abcd1234'])
})

test('a no-break space is refused where Helm would misread it, and kept in a text', () => {
  const read = (text: string) =>
    readValuesFiles({ values: [{ path: join(workspaceWith({ 'ci.yaml': text }), 'ci.yaml'), place: {} }] })[0].text
  expect(() => read('image:\n  tag:\u00a0ci\n')).toThrow(/ci\.yaml:2: It has a no-break space/)
  expect(read('motd: |\n  Note:\u00a0hello\n')).toContain('\u00a0')
})

import { expect, test } from 'vitest'
import { codeSpansOf, read } from './markdown.js'

const schema = JSON.parse(read('schema/spec.schema.json'))
/** A key counts only on its own section's page, as a word like `name` is on many. */
const PAGE_OF = {
  ec2: 'ec2',
  charts: 'deploying',
  tasks: 'tasks',
  patch: 'patching',
  rebuild: 'rebuilding',
  proxy: 'proxies',
  downloads: 'proxies',
}

function keysOf(node) {
  if (typeof node !== 'object' || node === null) return []
  return [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(keysOf)]
}

function unnamedKeys(section, node) {
  const page = read(`docs/${PAGE_OF[section] ?? 'spec'}.md`)
  const named = codeSpansOf(page).flatMap((span) => span.split('.'))
  return [section, ...keysOf(node)].filter((key) => !named.includes(key))
}

test.each([...Object.entries(schema.properties), ...Object.entries(schema.definitions)])(
  'the docs name every key of %s',
  (section, node) => expect(unnamedKeys(section, node)).toEqual([]),
)

test('a key that is not named is found', () => {
  expect(unnamedKeys('ec2', { anyOf: [{ properties: { region: {}, colour: {} } }] })).toEqual(['colour'])
})

import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readLocalManifests } from '../../../src/cluster/manifests/read-manifests.js'
import { workspaceWith } from '../../inventory/workspace.js'

const object = (kind) => `apiVersion: v1\nkind: ${kind}\n`
const read = (files) => readLocalManifests({ path: join(workspaceWith(files), 'm'), place: { key: 'manifests' } })

test('a folder gives its manifests by name, however they were saved', () => {
  const manifests = read({
    'm/b.yml': Buffer.from(
      `\ufeff---\n# none\n--- # one\n${object('B')}---\n${object('C')}---\n`.replaceAll('\n', '\r\n'),
      'utf16le',
    ),
    'm/a/deep.JSON': '{\n\t"apiVersion": "v1",\n\t"kind": "A"\n}',
    'm/README.md': 'text',
    'm/.hidden/x.yaml': 'text',
  })
  expect(manifests.map(({ kind }) => kind)).toEqual(['A', 'B', 'C'])
})

test.each([
  [
    { 'm/a.yaml': `${object('A')}---\n${object('B')}data: hunter2: x\n` },
    /a\.yaml:6: This is not valid YAML \(\w+\)\.$/,
  ],
  [{ 'm/values.yaml': 'replicas: 2' }, /values\.yaml:1: This is not a Kubernetes object/],
  [{ 'm/notes.txt': '' }, /manifests: .* holds no manifest/],
  [{}, /manifests: Cannot read .* does not exist/],
])('refuses %j', (files, message) => {
  expect(() => read(files)).toThrow(message)
})

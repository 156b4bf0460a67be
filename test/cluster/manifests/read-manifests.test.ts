import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { readLocalManifests } from '../../../src/cluster/manifests/read-manifests.js'
import { workspaceWith } from '../../inventory/workspace.js'

const object = (kind) => `apiVersion: v1\nkind: ${kind}\n`
const parts = (files, path = 'm') =>
  readLocalManifests({ path: join(workspaceWith(files), path), place: { key: 'manifests' } })
const read = (files) => parts(files).flatMap((part) => part.manifests)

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

const OVERLAYS = {
  'm/a.yaml': object('A'),
  'm/base/kustomization.yml': 'resources: [b.yaml, github.com/example/app/config?ref=v1]',
  'm/base/b.yaml': object('B'),
  'm/ci/Kustomization': '\ufeffresources:\r\n- ../base\r\n',
  'm/ci/patch.yaml': 'not: an object',
  'm/extra/kustomization.yaml': 'kind: Component',
  'm/z.yaml': object('Z'),
}

test.each([
  ['m', ['A', 'ci', 'Z']],
  ['m/base', ['base']],
  ['m/ci/Kustomization', ['ci']],
])('%s gives the kustomizations that stand alone, in place of their files', (path, expected) => {
  const names = parts(OVERLAYS, path).map((part) => part.manifests?.[0].kind ?? basename(part.kustomization))
  expect(names).toEqual(expected)
})

test.each([
  [{ 'm/kustomization.yaml': 'resources:\n- ../base' }, /kustomization\.yaml:2: \.\.\/base does not exist/],
  [{ 'm/kustomization.yaml': 'resources: [../b]', 'b/b.yaml': object('B') }, /\.\.\/b has no kustomization/],
  [{ 'm/kustomization.yaml': 'resources: [.]' }, /includes itself/],
  [{ 'm/kustomization.yaml': '{}', 'm/Kustomization': '{}' }, /more than one kustomization file/],
  [{ 'm/kustomization.yaml': 'resources: [a.yaml]', 'm/a.yaml': Buffer.from('\ufeffa', 'utf16le') }, /is UTF-16/],
  [{ 'm/kustomization.yaml': '' }, /This is not a kustomization/],
  [{ 'm/shop/Chart.yaml': 'name: shop' }, /shop is a Helm chart\. List it in `charts`/],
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

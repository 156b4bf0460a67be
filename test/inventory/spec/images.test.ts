import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fullImageName, shortImageName } from '../../../src/inventory/image-name.js'
import { load, refusalOf } from '../workspace.js'

const specOf = (images: string[]) => JSON.stringify({ hosts: { 'control-plane': ['cp1.invalid'] }, images })

test.each([
  ['shop', 'docker.io/library/shop:latest'],
  ['index.docker.io/shop:1.2', 'docker.io/library/shop:1.2'],
  ['team/shop:CI', 'docker.io/team/shop:CI'],
  ['localhost/shop:ci', 'localhost/shop:ci'],
  ['registry:5000/a/b', 'registry:5000/a/b:latest'],
  ['shop:5000', 'docker.io/library/shop:5000'],
  ['Shop:ci', undefined],
  ['--output:x', undefined],
  [`shop:ci@sha256:${'a'.repeat(64)}`, undefined],
])('the full name of %s is %s', (typed, full) => expect(fullImageName(typed)).toBe(full))

test('the short name of an image has the same full name', () => {
  const parts = fc.array(fc.constantFrom('library', 'docker.io', 'localhost', 'a.b', 'a', 'a-b', 'a:1'), {
    minLength: 1,
    maxLength: 4,
  })
  const check = fc.property(parts, (path) => {
    const full = fullImageName(path.join('/'))
    if (full) expect(fullImageName(shortImageName(full))).toBe(full)
  })
  fc.assert(check, { seed: 12, numRuns: 500 })
})

test('tells names from archives, neither of which need exist, and adds the input to the spec', async () => {
  const overrides = { images: '\uFEFF- a:1 \r\n\r\n# not this\r\nb:1.tar, /out/c  # but these\nd:1=/out/d=1.tgz' }
  const { images } = await load(specOf(['team/shop:ci', 'build/worker.tar.gz']), { overrides })
  expect(images.map(({ name, path }) => [name, path?.replace(/.*inventory-\w+/, '.')])).toEqual([
    ['docker.io/team/shop:ci', undefined],
    [undefined, './build/worker.tar.gz'],
    ['docker.io/library/a:1', undefined],
    ['docker.io/library/b:1.tar', undefined],
    [undefined, '/out/c'],
    ['docker.io/library/d:1', '/out/d=1.tgz'],
  ])
})

test.each([
  ['ghcr.io/Team/shop:ci', 'lower case'],
  ['shop:', 'not the name of an image'],
  [`shop@sha256:${'a'.repeat(64)}`, 'found by its tag'],
])('refuses %s', async (typed, message) => expect(await refusalOf(specOf([typed]))).toContain(message))

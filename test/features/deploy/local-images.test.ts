import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { localImages } from '../../../src/features/deploy/images/local-images.js'
import { readImages } from '../../../src/inventory/spec/images.js'
import { Findings } from '../../../src/inventory/findings.js'
import { configOf, digestOf, dockerArchive, OciLayout, tarOf } from '../../recording/image-archives.js'
import { workspaceWith } from '../../inventory/workspace.js'

const SHOP = 'docker.io/library/shop:ci'
const NAMED = { annotations: { 'io.containerd.image.name': SHOP } }
const ARCHIVE = dockerArchive(['shop:ci'], 'the layer')

/** The ID of each build, by name and platform. */
async function read(typed: string, files: object) {
  const workspace = workspaceWith(files)
  const env = { PATH: workspace, TMPDIR: workspace }
  const images = readImages([], { reading: { workspace, env, findings: new Findings() } } as never, typed)
  const execution = {
    inventory: { images },
    request: { workspace },
    front: { env },
    signal: new AbortController().signal,
  }
  const found = await localImages({ ...execution, atEnd: (close) => onTestFinished(() => close()) } as never)
  return [...found].flatMap(([name, builds]) => [...builds].map(([platform, { id }]) => [name, platform, id]))
}

const idOf = (layer: string, architecture?: string) => digestOf(configOf(layer, architecture))
const flipped = (bytes: Buffer, at: number) => Buffer.from(bytes.map((byte, index) => (index === at ? byte ^ 1 : byte)))

test.each(['ustar', 'gnu', 'pax'])(
  "reads an index with attestations and other platforms' gaps, as %s",
  async (format) => {
    const oci = new OciLayout()
    const manifests = [oci.image('amd'), oci.image('arm', 'arm64'), oci.image('proof', 'unknown', 'unknown')]
    manifests.push(oci.image('no layer', 's390x'), oci.image('no manifest', 'riscv64'))
    oci.drop(digestOf('no layer'))
    oci.drop(manifests[4].digest)
    oci.files[`${'long/'.repeat(30)}index.json`] = 'not the index'
    expect(await read('a.tar', { 'a.tar': oci.pack([{ ...oci.add({ manifests }), ...NAMED }], format) })).toEqual([
      [SHOP, 'linux/amd64', idOf('amd')],
      [SHOP, 'linux/arm64', idOf('arm', 'arm64')],
    ])
  },
)

test('takes every tag of an archive, or the one that is asked for, and joins the builds of several', async () => {
  const files = {
    'a.tgz': gzipSync(dockerArchive(['shop:ci', 'b:1'], 'amd')),
    'b.tar': dockerArchive(null, 'arm', 'arm64'),
  }
  expect((await read('a.tgz', files)).map(([name]) => name)).toEqual([SHOP, 'docker.io/library/b:1'])
  expect(await read('shop:ci=a.tgz\nshop:ci=b.tar', files)).toEqual([
    [SHOP, 'linux/amd64', idOf('amd')],
    [SHOP, 'linux/arm64', idOf('arm', 'arm64')],
  ])
})

const tagOnly = new OciLayout()
const lacking = new OciLayout()
const lackingImage = lacking.image('gone')
lacking.drop(digestOf('gone'))

test.each<[string, string | Buffer]>([
  ['is empty', ''],
  ['is not a tar archive', 'version 1\noid sha256:1\n'],
  ['is a zip file', 'PK\x03\x04'],
  ['holds no image', tarOf({ 'bin/sh': '' })],
  ['as in shop:ci=a.tar', dockerArchive(null, 'layer')],
  [
    'as in shop:ci=a.tar',
    tagOnly.pack([{ ...tagOnly.image('x'), annotations: { 'org.opencontainers.image.ref.name': 'ci' } }]),
  ],
  ['is incomplete: it lacks blobs/', lacking.pack([{ ...lackingImage, ...NAMED }])],
  ['is cut short', gzipSync(ARCHIVE).subarray(0, -9)],
  ['gzip finds', flipped(gzipSync(ARCHIVE), gzipSync(ARCHIVE).length - 6)],
  ['one/layer.tar does not match its digest', flipped(ARCHIVE, ARCHIVE.indexOf('the layer'))],
  ['is damaged at byte 512', flipped(ARCHIVE, 520)],
])('says that an archive %s', async (message, content) => {
  await expect(read('a.tar', { 'a.tar': content })).rejects.toThrow(message)
})

test('an archive that is cut or altered anywhere is refused, or gives the same content', async () => {
  const place = fc.nat(ARCHIVE.length - 1)
  const harmed = fc.oneof(
    place.map((end) => ARCHIVE.subarray(0, end)),
    place.map((at) => flipped(ARCHIVE, at)),
  )
  const check = fc.asyncProperty(harmed, (bytes) =>
    read('a.tar', { 'a.tar': bytes }).then(
      (builds) => void expect(builds.map(([, , id]) => id)).toEqual([idOf('the layer')]),
      ({ problems }) => void expect(problems).toEqual([expect.objectContaining({ fix: expect.any(String) })]),
    ),
  )
  await fc.assert(check, { seed: 12, numRuns: 150 })
})

test('tells all mistakes at once', async () => {
  const files = { 'a.tar': ARCHIVE, 'b.tar': dockerArchive(['shop:ci'], 'another') }
  await expect(read('a.tar,b.tar,c.tar,./,shop:ci', files)).rejects.toThrow(
    /c\.tar does not exist[^]*is not a file[^]*no `docker` on its PATH[^]*Two different images/,
  )
})

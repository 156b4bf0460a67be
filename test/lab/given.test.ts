import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { GIVEN_PARTS, givenVersions } from './given.js'

const folder = mkdtempSync(join(tmpdir(), 'given-'))
const image = join(folder, 'images/docker.io/cloudnativelabs/kube-router:v2.11.1')
mkdirSync(join(image, 'usr/share/man/Pod::Usage'), { recursive: true })
writeFileSync(`${image}.json`, '{}')
afterAll(() => rmSync(folder, { recursive: true }))

test("a part's version is the tag of its image", async () => {
  expect(await givenVersions(['kube-router'], folder)).toEqual({ 'kube-router': '2.11.1' })
})

test('every image that the folder lacks is named', async () => {
  await expect(givenVersions(GIVEN_PARTS, folder)).rejects.toThrow(
    /lacks:\n.*local-path-provisioner:vVERSION\n.*metrics-server:vVERSION\nEach/,
  )
  await expect(givenVersions(GIVEN_PARTS, '')).rejects.toThrow('Set LAB_GIVEN to a folder')
})

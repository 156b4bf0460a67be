import { readdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { goldenFiles } from '../recording/golden-files.js'
import { SOURCE_FOLDER } from '../recording/product.js'
import { recordScenarios } from '../recording/scenarios.js'
import { sentScripts } from '../recording/sent-scripts.js'
import { findTemplates, isIn, shellFiles } from '../recording/templates.js'

const FOLDER = join(import.meta.dirname, '../golden')
const scenarios = await recordScenarios()
const files = goldenFiles(scenarios)

test('every scenario ends as it should', () => {
  expect(scenarios.flatMap(({ surprise }) => surprise ?? [])).toEqual([])
})

test.each(['scenarios', 'scripts'])('the %s in test/golden are what the commands send', async (folder) => {
  for (const [path, content] of files) {
    if (path.startsWith(folder)) await expect.soft(content, path).toMatchFileSnapshot(join(FOLDER, path))
  }
})

test('no golden file is stale', () => {
  const present = readdirSync(FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(FOLDER, join(parentPath, name)))
  expect(
    present.filter((path) => !files.has(path)),
    'Delete these from test/golden',
  ).toEqual([])
})

test('every shell template and .sh file is in a script that a scenario sends', () => {
  const scripts = sentScripts(scenarios)
  // These two lie below `Host`, or need EC2.
  const templates = [...findTemplates(SOURCE_FOLDER), ...shellFiles(SOURCE_FOLDER)].filter(
    ({ place }) => !/^(remote|providers)\//.test(place),
  )
  const unsent = templates.filter((template) => !scripts.some(({ text }) => isIn(text, template)))
  expect(templates).not.toEqual([])
  expect(
    unsent.map(({ place, source }) => `${place} ${source}`),
    'Add a scenario that sends these',
  ).toEqual([])
})

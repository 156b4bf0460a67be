import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { generatedFiles } from '../../scripts/reference.js'

test('action.yml and the reference are current: npm run reference writes them', { timeout: 60_000 }, async () => {
  const files = await generatedFiles()
  expect(files.size).toBe(2)
  for (const [path, text] of files) expect(readFileSync(path, 'utf8')).toBe(text)
})

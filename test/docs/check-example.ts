import { expect } from 'vitest'
import { parse } from 'yaml'
import { hostSourceKeys } from '../../src/inventory/spec/spec-schema.js'
import { specSchemaWith } from '../../src/inventory/spec/spec-schema.js'
import { HOST_SECTIONS } from '../../src/providers/registry.js'
import { refusalOf } from '../inventory/workspace.js'
import { checkCommand } from './check-command.js'
import { checkInventory, HOSTS } from './check-inventory.js'
import { checkTypeScript } from './check-typescript.js'
import { checkWorkflow } from './check-workflow.js'

/** Gives the mistakes that docs/spec.md shows. */
const MISTAKEN_SPEC = 'nmae: staging\nhosts:\n  workers:\n    - 10.0.0.2\n    - 10.0.0.2\n'

/** Holds an example against the code that would read it. One of no known kind fails. */
export async function checkExample({ language, text }) {
  if (language === 'yaml' || language === 'yml') return checkYaml(text)
  if (language === 'ini') return checkInventory({ inventory: text })
  if (language === 'sh') return text.replaceAll('\\\n', '').split('\n').forEach(checkCommand)
  if (language === 'ts') return checkTypeScript(text)
  if (language === 'text' && text.startsWith('cluster.yml:')) {
    return expect(text.trim()).toBe(await refusalOf('cluster.yml', { files: { 'cluster.yml': MISTAKEN_SPEC } }))
  }
  throw new Error(`The test cannot classify this "${language}" block.`)
}

function checkYaml(text) {
  const value = parse(text) ?? {}
  if (Array.isArray(value) && value.some((step) => step.uses))
    return checkWorkflow({ jobs: { only: { steps: value } } })
  if (value.steps) return checkWorkflow({ jobs: { only: value } })
  if (value.jobs) return checkWorkflow(value)

  expect(text, 'only a workflow expands an expression').not.toContain('${{')
  if (value.plugin || value.all || hostSourceKeys(HOST_SECTIONS).some((key) => key in value))
    return checkInventory({ inventory: text })
  if (Object.keys(value).some((key) => key in specSchemaWith(HOST_SECTIONS).shape))
    return checkInventory({ inventory: text + HOSTS })
  throw new Error('The test cannot classify this YAML.')
}

// Writes action.yml and the tables of docs/reference.md from the tables in src.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { stringify } from 'yaml'
import { flagsFor, usageOf } from '../src/cli/flags.js'
import { sentencesFor } from '../src/commands/advice.js'
import type { Command } from '../src/commands/command.js'
import { INPUTS } from '../src/commands/inputs.js'
import { COMMANDS } from '../src/commands/registry.js'
import { OUTPUTS } from '../src/report/outputs.js'

const root = join(import.meta.dirname, '..')
const ACTION_INPUTS = [...INPUTS.values()].filter(({ only }) => only !== 'cli')

const describe = ({ about, more = '' }: { about: string; more?: string }): string =>
  sentencesFor('action', `${about} ${more}`).trim()

function actionManifest(): string {
  const inputs = ACTION_INPUTS.map((input) => [input.name, { description: describe(input), default: input.default }])
  const manifest = {
    name: 'k8s-bootstrap',
    description: 'Turn an inventory into a kubeadm cluster, on EC2 or on SSH hosts, in one workflow step',
    branding: { icon: 'server', color: 'blue' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(
      Object.entries(OUTPUTS).map(([name, output]) => [name, { description: describe(output) }]),
    ),
    runs: { using: 'node24', main: 'dist/action.js', post: 'dist/post.js', 'post-if': 'always()' },
  }
  const heading = '# Written by `npm run reference` from src/commands and src/report/outputs.ts.'
  return `${heading}\n${stringify(manifest, { lineWidth: 0 })}`
}

function table(head: string[], rows: string[][]): string {
  const named = rows.map(([name, ...cells]) => [`\`${name}\``, ...cells])
  return [head, head.map(() => '---'), ...named].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function optionsOf({ options = {} }: Command): string {
  return Object.values(options)
    .map(({ name, requiredFix }) => (requiredFix ? `**\`${name}\`**` : `\`${name}\``))
    .join(', ')
}

function withTables(page: string): string {
  const tables: Record<string, string> = {
    commands: table(
      ['Command', 'Does', 'Its own inputs'],
      Object.entries(COMMANDS).map(([name, command]) => [name, command.about, optionsOf(command)]),
    ),
    inputs: table(
      ['Input', 'Default', 'Meaning'],
      ACTION_INPUTS.map((input) => [input.name, input.default ? `\`${input.default}\`` : '', input.about]),
    ),
    outputs: table(
      ['Output', 'Holds'],
      Object.entries(OUTPUTS).map(([name, { about }]) => [name, about]),
    ),
    flags: table(
      ['Flag', 'Meaning'],
      [...flagsFor([...INPUTS.values()].filter(({ only }) => only === 'cli'))].map(([name, flag]) => [
        usageOf(name, flag),
        flag.about,
      ]),
    ),
  }
  return page.replace(
    /(<!-- table: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start: string, name: string, end: string) => `${start}\n\n${tables[name]}\n\n${end}`,
  )
}

/** What each generated file should hold, by path. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const page = join(root, 'docs/reference.md')
  const files = new Map([
    [join(root, 'action.yml'), actionManifest()],
    [page, withTables(readFileSync(page, 'utf8'))],
  ])
  for (const [filepath, text] of files) {
    files.set(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }))
  }
  return files
}

if (process.argv[1] === import.meta.filename) {
  for (const [path, text] of await generatedFiles()) writeFileSync(path, text)
}

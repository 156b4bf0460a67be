// Writes action.yml from the tables in src, and the tables of docs/reference.md from action.yml.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { parse, stringify } from 'yaml'
import { flagsFor, usageOf } from '../src/cli/flags.js'
import type { Command } from '../src/commands/command.js'
import { INPUTS } from '../src/commands/inputs.js'
import { COMMANDS } from '../src/commands/registry.js'
import { OUTPUTS } from '../src/report/outputs.js'

type Declared = Record<string, { description: string; default?: string }>

const root = join(import.meta.dirname, '..')

function actionManifest(): string {
  const inputs = [...INPUTS.values()]
    .filter(({ only }) => only !== 'cli')
    .map((input) => [input.name, { description: input.about, default: input.default }])
  const manifest = {
    name: 'k8s-bootstrap',
    description: 'Turn an inventory into a kubeadm cluster, on EC2 or on SSH hosts, in one workflow step',
    branding: { icon: 'server', color: 'blue' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, { about }]) => [name, { description: about }])),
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

function withTables(page: string, manifest: string): string {
  const { inputs, outputs } = parse(manifest) as { inputs: Declared; outputs: Declared }
  const tables: Record<string, string> = {
    commands: table(
      ['Command', 'Does', 'Its own inputs'],
      Object.entries(COMMANDS).map(([name, command]) => [name, command.about, optionsOf(command)]),
    ),
    inputs: table(
      ['Input', 'Default', 'Meaning'],
      Object.entries(inputs).map(([name, input]) => [
        name,
        input.default ? `\`${input.default}\`` : '',
        input.description,
      ]),
    ),
    outputs: table(
      ['Output', 'Holds'],
      Object.entries(outputs).map(([name, { description }]) => [name, description]),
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
  const manifest = actionManifest()
  const page = join(root, 'docs/reference.md')
  const files = new Map([
    [join(root, 'action.yml'), manifest],
    [page, withTables(readFileSync(page, 'utf8'), manifest)],
  ])
  for (const [filepath, text] of files) {
    files.set(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }))
  }
  return files
}

if (process.argv[1] === import.meta.filename) {
  for (const [path, text] of await generatedFiles()) writeFileSync(path, text)
}

import { readdirSync, realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { BadInput } from '../../core/bad-input.js'
import type { Place } from '../findings.js'
import { displayPath, readSource, type Reading, type SourceText } from '../source-text.js'
import { isMapping, readYaml, type YamlData } from '../yaml-data.js'
import { isAwsEc2Plugin, listFromAwsEc2 } from './aws-ec2.js'
import { Graph, type Variables } from './graph.js'
import { readGroups, setVariables } from './read-groups.js'
import { readIni } from './read-ini.js'
import { isScript, listFromScript } from './run-script.js'

/** A path to open, or text that has been read already. */
export type AnsibleInput = { path: string; namedAt: Place } | { source: SourceText; data?: YamlData; inline: boolean }

/** What Ansible passes over in an inventory folder, and the three folders that Kubespray keeps in one. */
const NOT_INVENTORY =
  /^\.|^(group_vars|host_vars|vars_plugins|credentials|artifacts|patches)$|(~|\.(pyc|pyo|swp|bak|rpm|md|txt|rst|orig|cfg|retry))$/
const VARS_EXTENSIONS = ['', '.yml', '.yaml', '.json']

/** Reads every file of an inventory. `directory` is Ansible's `inventory_dir`. */
export async function readSources(input: AnsibleInput, reading: Reading): Promise<{ graph: Graph; directory: string }> {
  const { findings } = reading
  const graph = new Graph(findings)
  if ('source' in input) {
    const { directory } = input.source
    await readText(input.source, input.data, graph, reading)
    if (!input.inline) readVarsFolders(directory, graph, reading)
    return { graph, directory }
  }

  const { path, namedAt } = input
  for (const file of filesUnder(path, (name) => !NOT_INVENTORY.test(name))) {
    await readFile(file, graph, reading).catch((error: unknown) =>
      findings.attempt(namedAt, () => {
        throw error
      }),
    )
  }
  const directory = isFolder(path) ? path : dirname(path)
  readVarsFolders(directory, graph, reading)
  return { graph, directory }
}

async function readFile(file: string, graph: Graph, reading: Reading): Promise<void> {
  const { workspace } = reading
  if (isScript(file)) return readData(await listFromScript(file, reading), displayPath(file, workspace), graph, reading)
  const source = readSource(file, workspace)
  if (!isScriptSettings(file, source)) await readText(source, undefined, graph, reading)
}

/** Such as the ec2.ini beside ec2.py. */
function isScriptSettings(path: string, { text }: SourceText): boolean {
  return (
    path.endsWith('.ini') &&
    ['.py', '.sh', ''].some((end) => isScript(path.slice(0, -4) + end)) &&
    /^\w+ *=/m.test(text)
  )
}

async function readText(source: SourceText, data: YamlData | undefined, graph: Graph, reading: Reading): Promise<void> {
  if (isVault(source)) {
    reading.findings.report(
      { file: source.file },
      'It is encrypted with Ansible Vault.',
      'Decrypt it in an earlier step.',
    )
  } else if (data ?? isYaml(source))
    await readData(data ?? readYaml(source.text, source.file), source.file, graph, reading)
  else readIni(source, graph, reading.findings)
}

async function readData(data: YamlData, file: string, graph: Graph, reading: Reading): Promise<void> {
  const { findings } = reading
  const { value } = data
  if (isAwsEc2Plugin(value)) return readGroups(await listFromAwsEc2(data, file, reading), file, graph, findings)
  if (!isMapping(value) || typeof value.plugin !== 'string') return readGroups(data, file, graph, findings)
  findings.report(
    { file, line: data.lineOf(value, 'plugin'), key: 'plugin' },
    `The inventory plugin ${value.plugin} is not supported.`,
    `Save its hosts with "ansible-inventory -i ${file} --list > hosts.json", and use that file.`,
  )
}

function readVarsFolders(directory: string, graph: Graph, reading: Reading): void {
  for (const [folderName, owners] of Object.entries({ group_vars: graph.groups, host_vars: graph.hosts })) {
    const folder = join(directory, folderName)
    const present = new Set(isFolder(folder) ? readdirSync(folder) : [])
    if (present.size === 0) continue
    for (const [name, owner] of owners) {
      // Ansible takes the first of these that exists, and only that.
      const found = VARS_EXTENSIONS.map((extension) => name + extension).find((entry) => present.has(entry))
      if (!found) continue
      const vars: Variables = new Map()
      owner.fileVars = vars
      const isVarsFile = (entry: string): boolean => /^[^.]*[^.~]$|^[^.].*\.(ya?ml|json)$/.test(entry)
      for (const file of filesUnder(join(folder, found), isVarsFile)) {
        reading.findings.attempt({}, () => readVarsFile(readSource(file, reading.workspace), vars, reading))
      }
    }
  }
}

function readVarsFile(source: SourceText, into: Variables, { findings }: Reading): void {
  const { file, text } = source
  if (isVault(source)) return findings.warn({ file }, 'Skipped: it is encrypted with Ansible Vault.')
  const data = readYaml(text, file)
  if (isMapping(data.value)) setVariables(into, data.value, data, file)
  else if (data.value !== undefined)
    throw new BadInput({ file, message: 'Variables must be a mapping.', fix: 'Write each as "name: value".' })
}

const isVault = ({ text }: SourceText): boolean => text.trimStart().startsWith('$ANSIBLE_VAULT;')

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/** The path itself, or the files below it in order of name. `seen` stops a link that leads back up. */
function filesUnder(path: string, isWanted: (name: string) => boolean, seen = new Set<string>()): string[] {
  if (!isFolder(path)) return [path]
  const real = realpathSync(path)
  if (seen.has(real)) return []
  seen.add(real)
  return readdirSync(path)
    .filter(isWanted)
    .sort()
    .flatMap((name) => filesUnder(join(path, name), isWanted, seen))
}

const YAML_START = /^(---|%YAML|\/\/|\{|- |\[\s*(["{]|$)|("[^"]*"|'[^']*'|[^\s=]+)\s*:(\s|$|[[{]))/

/** By the first line that says anything, because an extension is often missing or wrong. */
export function isYaml({ text, file }: Pick<SourceText, 'text' | 'file'>): boolean {
  const line = /^[^\S\n]*([^\s#;].*)/m.exec(text.replaceAll('\u200b', ''))?.[1] ?? ''
  if (/^\[[\w.:-]+\]/.test(line) || /^[\da-f]*:[\da-f:]*:/i.test(line)) return false
  return YAML_START.test(line) || (/\.(ya?ml|json)$/i.test(file) && !/^\[[\w.:-]+\]\s*$/m.test(text))
}

/** Tells an Ansible inventory from a spec, even one with a group named like a spec's key, such as `kubernetes`. */
export function isAnsibleData(value: unknown, specKeys: readonly string[]): boolean {
  if (!isMapping(value)) return false
  if ('_meta' in value || 'plugin' in value) return true
  const filled = Object.entries(value).filter(([, body]) => body !== undefined)
  const isSpec = filled.some(([key, body]) =>
    key === 'hosts' ? !isGroupBody(body) : specKeys.includes(key) && !isGroup(body),
  )
  return !isSpec && ('all' in value || filled.some(([, body]) => isGroup(body)))
}

function isGroupBody(body: unknown): boolean {
  return (
    isMapping(body) &&
    ['hosts', 'children', 'vars'].some((key) => key in body) &&
    !('workers' in body || 'control-plane' in body)
  )
}

function isGroup(body: unknown): boolean {
  return isGroupBody(body) || (Array.isArray(body) && body.length > 0 && body.every((host) => typeof host === 'string'))
}

import type { Findings, Place } from '../findings.js'
import { LIMITS } from '../limits.js'
import { isMapping, Tagged } from '../yaml-data.js'
import type { Variable } from './graph.js'
import type { FlatHost } from './precedence.js'
import { render, toText, Unresolved, type TemplateScope } from './template.js'

/** What the templates of every host can see. */
export interface SharedScope {
  env: NodeJS.ProcessEnv
  directory: string
  /** Ansible's `groups`: the names of each group's hosts. */
  groups: () => Readonly<Record<string, string[]>>
  scopeOf(host: string): HostScope | undefined
  /** The variables being rendered, outermost first, across hosts. */
  rendering: string[]
}

const HOSTVARS = Symbol('hostvars')
const notDefined = (name: string): Unresolved => new Unresolved(`"${name}" is not defined`, true)

const plainCollections = new WeakMap<object, boolean>()

/** Whether a value needs no rendering, and so can be shared by all the hosts that inherit it. */
function isPlain(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return !(typeof value === 'string' && value.includes('{'))
  if (value instanceof Tagged || depth > LIMITS.nesting) return false
  const plain = plainCollections.get(value) ?? Object.values(value).every((item) => isPlain(item, depth + 1))
  plainCollections.set(value, plain)
  return plain
}

/** One host's variables, rendered when asked for. */
export class HostScope implements TemplateScope {
  private rendered?: Map<string, unknown>

  constructor(
    readonly host: FlatHost,
    private readonly shared: SharedScope,
  ) {}

  names(): Set<string> {
    const names = new Set<string>()
    for (const layer of this.host.layers) for (const name of layer.keys()) names.add(name)
    return names
  }

  /** The first of these variables that is set and not empty. */
  setting(...names: string[]): Setting | undefined {
    for (const key of names) {
      const variable = this.find(key)
      if (!variable) continue
      const place = { file: variable.file, line: variable.line, key }
      const value = this.variable(key)
      if (value instanceof Unresolved) return { text: '', place, unresolved: value }
      if (toText(value)) return { text: toText(value), place }
    }
    return undefined
  }

  variable(name: string): unknown {
    const variable = this.find(name)
    if (!variable) return this.builtIn(name)
    const { value } = variable
    if (isPlain(value)) return value
    if (this.rendered?.has(name)) return this.rendered.get(name)

    const { rendering } = this.shared
    const id = `${this.host.name} ${name}`
    if (rendering.includes(id)) return new Unresolved(`"${name}" refers to itself`)
    if (rendering.length > LIMITS.nesting)
      return new Unresolved(`variables refer to each other more than ${LIMITS.nesting} deep`)
    rendering.push(id)
    const result = this.renderValue(value, { left: LIMITS.variableLength })
    rendering.pop()
    this.rendered ??= new Map()
    this.rendered.set(name, result)
    return result
  }

  item(value: unknown, key: string): unknown {
    if (value === HOSTVARS) return this.shared.scopeOf(key) ?? notDefined(key)
    if (value instanceof HostScope) return value.variable(key)
    if (Array.isArray(value))
      return (/^-?\d+$/.test(key) ? (value.at(Number(key)) as unknown) : undefined) ?? notDefined(key)
    return isMapping(value) && Object.hasOwn(value, key) ? value[key] : notDefined(key)
  }

  environment(name: string): string | undefined {
    return Object.hasOwn(this.shared.env, name) ? this.shared.env[name] : undefined
  }

  /** Keeps `{{ hostvars[name] }}` from printing the whole inventory. */
  toJSON(): string {
    return this.host.name
  }

  private find(name: string): Variable | undefined {
    return this.host.layers.findLast((layer) => layer.has(name))?.get(name)
  }

  private builtIn(name: string): unknown {
    switch (name) {
      case 'inventory_hostname':
      case 'ansible_host':
        return this.host.name
      case 'inventory_hostname_short':
        return this.host.name.split('.')[0]
      case 'inventory_dir':
        return this.shared.directory
      case 'group_names':
        return this.host.groups
      case 'groups':
        return this.shared.groups()
      case 'hostvars':
        return HOSTVARS
      case 'omit':
        return null
      default:
        return notDefined(name)
    }
  }

  /** `room` stops lists that repeat each other from growing without end. */
  private renderValue(value: unknown, room: { left: number }, depth = 0): unknown {
    if (value instanceof Tagged)
      return value.tag === '!unsafe' ? value.text : new Unresolved('it is encrypted with Ansible Vault')
    if (depth > LIMITS.nesting) return new Unresolved(`it is nested deeper than the limit of ${LIMITS.nesting} levels`)
    if (typeof value === 'string') {
      const result = render(value, this)
      if (depth > 0 && !(result instanceof Unresolved)) room.left -= toText(result).length
      return room.left < 0 ? new Unresolved(`it grows past the limit of ${LIMITS.variableLength} characters`) : result
    }
    if (typeof value !== 'object' || value === null) return value
    const entries: [string, unknown][] = []
    for (const [key, item] of Object.entries(value)) {
      const result = this.renderValue(item, room, depth + 1)
      if (result instanceof Unresolved) return result
      entries.push([key, result ?? null])
    }
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)
  }
}

/** A variable that we act on. */
export interface Setting {
  text: string
  place: Place
  /** Set, in place of the text, when it cannot be rendered. */
  unresolved?: Unresolved
}

export function textOfSetting(
  setting: Setting | undefined,
  findings: Findings,
  fix = "Set it to a plain value, or to {{ lookup('env', 'NAME') }}.",
): string | undefined {
  if (!setting?.unresolved) return setting?.text
  return findings.report(setting.place, `Its value is needed, but ${setting.unresolved.reason}.`, fix)
}

/** An INI `:vars` line keeps its comment, which can be no part of a value that is parsed. */
export function parseSetting<T>(
  setting: Setting | undefined,
  parse: (text: string) => T,
  findings: Findings,
): T | undefined {
  const text = textOfSetting(setting, findings)
  return setting && text ? findings.attempt(setting.place, () => parse(text.replace(/\s[#;].*/, '').trim())) : undefined
}

import type { SourceText } from './source-text.js'
import { isMapping } from './yaml-data.js'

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

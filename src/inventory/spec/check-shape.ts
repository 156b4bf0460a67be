import type * as z from 'zod'
import { didYouMean } from '../../core/near-miss.js'
import { isMapping } from '../yaml-data.js'
import { keyName, type KeyPath, type SpecFile, SpecKey } from './spec-key.js'

interface Mistake {
  path: KeyPath
  message: string
  fix?: string
}

const KINDS: Readonly<Record<string, string>> = {
  object: 'a mapping',
  record: 'a mapping',
  array: 'a list',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
}

/**
 * Reports every value that the schema refuses, and returns the spec without them, so that the checks across keys still
 * run on the rest.
 */
export function checkShape<T>(schema: z.ZodType<T>, spec: SpecFile): T {
  const root = new SpecKey(spec)
  for (let round = 0; ; round++) {
    const value = spec.refused.size > 0 ? without(spec.refused, spec.data.value, []) : spec.data.value
    const result = schema.safeParse(value, { reportInput: true, error: knownKeys })
    if (result.success) return result.data
    const places = result.error.issues
      .flatMap((issue) => explain(issue, []))
      // A key that goes missing in a later round was removed by us: its parent goes too, with nothing more to say.
      .map((mistake) => ({ ...mistake, key: root.child(...mistake.path) }))
      .map((mistake) =>
        mistake.key.isRefused ? { ...mistake, key: root.child(...mistake.path.slice(0, -1)) } : mistake,
      )
    const before = spec.refused.size
    for (const { key, message, fix } of places) {
      if (round === 0) key.report(message, fix)
      spec.refused.add(key.place.key ?? '')
    }
    if (spec.refused.size === before) spec.reading.findings.throwProblems()
  }
}

/** An issue does not say which keys were allowed, so they travel as its message. */
const knownKeys: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'unrecognized_keys' ? Object.keys((issue.inst as z.ZodObject).shape).join(' ') : undefined

function without(refused: ReadonlySet<string>, value: unknown, path: KeyPath): unknown {
  const kept = (step: string | number, item: unknown): unknown[] =>
    refused.has(keyName([...path, step])) ? [] : [without(refused, item, [...path, step])]
  if (Array.isArray(value)) return value.flatMap((item, index) => kept(index, item))
  if (!isMapping(value)) return value
  return Object.fromEntries(Object.entries(value).flatMap(([key, item]) => kept(key, item).map((rest) => [key, rest])))
}

function explain(issue: z.core.$ZodIssue, parent: KeyPath): Mistake[] {
  const path = [...parent, ...(issue.path as KeyPath)]
  switch (issue.code) {
    case 'unrecognized_keys': {
      const known = issue.message.split(' ')
      const fix = (key: string): string => didYouMean(key, known) ?? `The keys here are: ${known.join(', ')}.`
      return issue.keys.map((key) => ({ path: [...path, key], message: 'Unknown key.', fix: fix(key) }))
    }
    case 'invalid_union': {
      const fitting = issue.errors.filter((issues) => expectedKinds(issues).length === 0)
      const closest = fitting.sort((a, b) => a.length - b.length)[0]
      if (closest) return closest.flatMap((inner) => explain(inner, path))
      return [wrongKind(path, expectedKinds([issue], true), issue.input)]
    }
    case 'invalid_type':
      return [wrongKind(path, [issue.expected], issue.input)]
    case 'invalid_value': {
      const allowed = issue.values.map(String)
      const typed = typeof issue.input === 'string' ? issue.input : undefined
      const message = `${typed === undefined ? 'It' : `"${typed}" is not supported: it`} must be ${allowed.length > 1 ? 'one of ' : ''}${allowed.join(', ')}.`
      return [{ path, message, fix: typed && didYouMean(typed, allowed) }]
    }
    case 'invalid_key':
      return issue.issues.flatMap((inner) => explain(inner, path))
    case 'too_small':
      if (issue.origin === 'number') return [{ path, message: `It must be at least ${issue.minimum}.` }]
      return [{ path, message: issue.minimum === 1 ? 'It must not be empty.' : issue.message }]
    case 'too_big':
      return [
        { path, message: `It must be at most ${issue.maximum}${issue.origin === 'string' ? ' characters long' : ''}.` },
      ]
    default:
      return [{ path, message: issue.message }]
  }
}

/** What a union's branch wanted, where the value was not even of its kind. */
function expectedKinds(issues: readonly z.core.$ZodIssue[], anywhere = false): string[] {
  return issues.flatMap((issue) => {
    if (issue.path.length > 0 && !anywhere) return []
    if (issue.code === 'invalid_type') return [issue.expected]
    const branches = issue.code === 'invalid_union' ? issue.errors.map((inner) => expectedKinds(inner)) : []
    return branches.every((kinds) => kinds.length > 0) ? branches.flat() : []
  })
}

function wrongKind(path: KeyPath, expected: readonly string[], input: unknown): Mistake {
  const wanted = [...new Set(expected.map((kind) => KINDS[kind] ?? kind))].join(' or ')
  if (input === undefined) return { path, message: `It needs a value: ${wanted}.` }
  const isTagged = typeof input === 'object' && !Array.isArray(input) && !isMapping(input)
  const found = isTagged ? 'a tagged value' : KINDS[Array.isArray(input) ? 'array' : typeof input]
  return { path, message: `It must be ${wanted}, not ${found}.` }
}

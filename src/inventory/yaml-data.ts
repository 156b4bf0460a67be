import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml'
import { BadInput } from '../core/bad-input.js'
import { LIMITS } from './limits.js'
import { parseYaml } from './yaml-syntax.js'

export type Mapping = Record<string, unknown>

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === 'object' &&
  value !== null &&
  [null, Object.prototype].includes(Object.getPrototypeOf(value) as object)

/** A value under one of Ansible's tags. */
export class Tagged {
  constructor(
    readonly tag: '!vault' | '!unsafe',
    readonly text: string,
  ) {}

  toJSON(): string {
    return this.text
  }
}

/** Plain values that remember their lines. An empty value is `undefined`, and a number that would not print as it was typed is text. */
export interface YamlData {
  value: unknown
  /** The line of a key or an item in one of the value's mappings or lists. */
  lineOf(parent: unknown, key: string | number): number | undefined
  /** Keys that a mapping has twice. The last one counts. */
  repeatedKeys: readonly { key: string; line: number; firstLine?: number }[]
}

export function readYaml(text: string, file: string): YamlData {
  const syntax = parseYaml(text, file)
  const lines = new Map<unknown, Map<string | number, number>>()
  const anchors = new Map<string, { value: unknown; size: number; depth: number }>()
  const repeatedKeys: YamlData['repeatedKeys'][number][] = []
  const lineOfNode = (node: ParsedNode): number => syntax.lineAt(node.range[0])
  const refuse = (node: ParsedNode, message: string, fix?: string): never => {
    throw new BadInput({ file, line: lineOfNode(node), message, fix })
  }
  let values = 0
  let aliased = 0
  let deepest = 0

  function convert(node: ParsedNode | null, depth: number): unknown {
    if (!node) return undefined
    if (isAlias(node)) {
      const anchor =
        anchors.get(node.source) ??
        refuse(node, 'This alias has no anchor above it.', 'Quote a value that starts with "*".')
      values += anchor.size
      aliased += anchor.size
      deepest = Math.max(deepest, depth + anchor.depth)
      if (aliased > LIMITS.aliasedValues) {
        refuse(node, `Its aliases stand for more than the limit of ${LIMITS.aliasedValues} values.`)
      }
      if (deepest > LIMITS.nesting) refuse(node, `It is nested deeper than the limit of ${LIMITS.nesting} levels.`)
      return anchor.value
    }
    if (node.tag && !/^(tag:yaml\.org|!vault$|!unsafe$)/.test(node.tag)) {
      refuse(node, 'YAML reads a leading "!" as a tag.', 'Put the value in quotes.')
    }
    const before = { values: values++, deepest }
    deepest = depth
    let value: unknown
    if (isMap(node)) value = convertMapping(node, depth)
    else if (isSeq(node)) {
      value = node.items.map((item) => convert(item, depth + 1))
      lines.set(value, new Map(node.items.map((item, index) => [index, lineOfNode(item)])))
    } else {
      value = convertScalar(node)
      // Long text weighs as much as many short values.
      values += node.source.length >> 6
    }
    if (node.anchor) anchors.set(node.anchor, { value, size: values - before.values, depth: deepest - depth })
    deepest = Math.max(deepest, before.deepest)
    return value
  }

  function convertMapping(node: YAMLMap.Parsed, depth: number): Mapping {
    // With no prototype, `constructor` and `__proto__` are keys like any other.
    const mapping = Object.create(null) as Mapping
    const keyLines = new Map<string, number>()
    const own = new Set<string>()
    for (const pair of node.items) {
      const name = convert(pair.key, depth + 1)
      if (typeof name === 'object')
        refuse(pair.key, 'A key must be plain text.', 'Quote a value that starts with "{{".')
      const key = isScalar(pair.key) ? pair.key.source : String(name)
      const value = convert(pair.value, depth + 1)
      if (key === '<<') {
        for (const merged of [value].flat()) {
          if (!isMapping(merged)) return refuse(pair.key, '"<<" merges only mappings.')
          for (const mergedKey of Object.keys(merged).filter((candidate) => !(candidate in mapping))) {
            mapping[mergedKey] = merged[mergedKey]
            keyLines.set(mergedKey, lines.get(merged)?.get(mergedKey) ?? lineOfNode(pair.key))
          }
        }
        continue
      }
      if (own.has(key)) repeatedKeys.push({ key, line: lineOfNode(pair.key), firstLine: keyLines.get(key) })
      own.add(key)
      mapping[key] = value
      keyLines.set(key, lineOfNode(pair.key))
    }
    lines.set(mapping, keyLines)
    return mapping
  }

  return { value: convert(syntax.root, 0), lineOf: (parent, key) => lines.get(parent)?.get(key), repeatedKeys }
}

function convertScalar({ value, source, tag }: Scalar.Parsed): unknown {
  if (tag === '!vault' || tag === '!unsafe') return new Tagged(tag, source)
  if (value === null) return undefined
  if (typeof value === 'boolean' || (typeof value === 'number' && String(value) === source)) return value
  return source
}

import { stringify } from 'yaml'
import type { Scrub } from '../../cluster/diagnostics/scrub.js'
import { secretsIn } from '../../inventory/task.js'

const HIDDEN = '***'
const LONGEST_STRING = 4096

/** Objects as YAML, less all that may hold a secret. */
export function objectsAsYaml(objects: readonly object[], scrub: Scrub): string {
  function publishable(value: unknown, key: string): unknown {
    if (typeof value === 'string') {
      // In the API's own fields, a key is a label's or a map's.
      if (!/^(topologyK|k)ey$/.test(key) && secretsIn(key, value).includes(value)) return HIDDEN
      const text = scrub(value)
      return text.length > LONGEST_STRING ? `${text.slice(0, LONGEST_STRING)} (the rest is cut)` : text
    }
    if (Array.isArray(value)) {
      // In a command, the word after a flag goes by the flag's name.
      return value.map((item, index) => publishable(item, /^--?([\w-]+)$/.exec(String(value[index - 1]))?.[1] ?? ''))
    }
    if (typeof value !== 'object' || value === null) return value
    const entries = Object.entries(value).filter(([name]) => name !== 'managedFields')
    return Object.fromEntries(
      entries.map(([name, inner]) => {
        // A variable, or a header of a probe or a route.
        const isLiteral = name === 'value' && 'name' in value
        // Tools keep a copy of the whole object in an annotation, as JSON or packed.
        const isCopy = key === 'annotations' && (/applied|original/.test(name) || /^\s*[{[]/.test(String(inner)))
        return [name, isLiteral || isCopy ? HIDDEN : publishable(inner, name)]
      }),
    )
  }
  return objects.map((object) => stringify(publishable(object, ''), { lineWidth: 0 })).join('---\n')
}

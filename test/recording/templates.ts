import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'

export interface Template {
  /** FILE:LINE, from the folder that was searched. */
  place: string
  source: string
  /** The text between its placeholders. */
  parts: string[]
}

/** Every `sh` template in a folder's TypeScript. */
export function findTemplates(folder: string): Template[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'))
  return names.flatMap((name) => {
    const file = ts.createSourceFile(name, readFileSync(join(folder, name), 'utf8'), ts.ScriptTarget.Latest)
    const found: Template[] = []
    const visit = (node: ts.Node) => {
      if (ts.isTaggedTemplateExpression(node) && node.tag.getText(file) === 'sh') {
        const { template } = node
        const literals = ts.isTemplateExpression(template)
          ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
          : [template]
        found.push({
          place: `${name}:${file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1}`,
          source: template.getText(file),
          parts: literals.map(({ rawText = '' }) => rawText.replaceAll('\\${', '${')),
        })
      }
      ts.forEachChild(node, visit)
    }
    visit(file)
    return found
  })
}

/** Every .sh file in a folder, as hosts are sent it: without its comments. */
export function shellFiles(folder: string): Template[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.sh'))
  return names.sort().map((place) => {
    const code = readFileSync(join(folder, place), 'utf8').replace(/^ *#(?! shellcheck ).*\n/gm, '')
    return { place, source: '', parts: [code.trim()] }
  })
}

/** Whether the script has the template's parts, in their order. White space at the two ends may have been trimmed. */
export function isIn(script: string, { parts }: Template): boolean {
  let from = 0
  return parts.every((whole, index) => {
    const start = index === 0 ? whole.trimStart() : whole
    const part = index === parts.length - 1 ? start.trimEnd() : start
    const at = script.indexOf(part, from)
    from = at + part.length
    return at >= 0
  })
}

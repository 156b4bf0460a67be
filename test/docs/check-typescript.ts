import { resolve } from 'node:path'
import ts from 'typescript'
import { expect } from 'vitest'
import { read } from './markdown.js'

/** An example that opens with its path under src is type-checked as that file. Any other must parse. */
export function checkTypeScript(text) {
  const path = /^\/\/ (src\/\S+\.ts)\n/.exec(text)?.[1]
  const found = path
    ? typeErrors(resolve(path), text)
    : ts.transpileModule(text, { reportDiagnostics: true }).diagnostics
  expect(found.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([])
}

function typeErrors(path, text) {
  const { options } = ts.convertCompilerOptionsFromJson(JSON.parse(read('tsconfig.json')).compilerOptions, resolve())
  const host = ts.createCompilerHost(options)
  host.readFile = (name) => (name === path ? text : ts.sys.readFile(name))
  const program = ts.createProgram([path], options, host)
  const file = program.getSourceFile(path)
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
}

// The ESLint rule for who may import whom in src. Type imports, re-exports and import() all count.
import { readFileSync, statSync } from 'node:fs'
import { join, posix, relative, sep } from 'node:path'
import ts from 'typescript'

// Highest first: a layer may import only those after it. main.ts stands above them all.
const LAYERS =
  'main.ts action cli commands features tasks cluster downloads host providers report engine inventory remote core'.split(
    ' ',
  )

/** The imports in a file's text. Files are named by their path below src, and packages by their name. */
function importsIn(file, text) {
  return ts.preProcessFile(text).importedFiles.map(({ fileName, pos }) => {
    if (!fileName.startsWith('.')) return { pos, packageName: fileName }
    return { pos, target: posix.join(posix.dirname(file), fileName).replace(/\.js$/, '.ts') }
  })
}

const cache = new Map()
function importsOnDisk(src, file) {
  const path = join(src, file)
  const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs
  if (changedAt === undefined) return []
  if (cache.get(path)?.changedAt !== changedAt) {
    cache.set(path, { changedAt, imports: importsIn(file, readFileSync(path, 'utf8')) })
  }
  return cache.get(path).imports
}

/** The shortest chain of imports from one file to another, if there is any. */
function findChain(from, to, importsOf) {
  const chains = new Map([[from, [from]]])
  for (const [file, chain] of chains) {
    if (file === to) return chain
    for (const { target } of importsOf(file)) if (target && !chains.has(target)) chains.set(target, [...chain, target])
  }
}

function checkPackage(file, name) {
  if (name.startsWith('@actions/') && !file.startsWith('action/')) return 'Only src/action imports @actions/*.'
  if (/^@(aws-sdk|smithy)\//.test(name) && !file.startsWith('providers/ec2/')) {
    return 'Only src/providers/ec2 imports the AWS SDK.'
  }
}

function checkFolders(file, target) {
  const [layer, folder] = file.split('/')
  const [targetLayer, targetFolder] = target.split('/')
  const unknown = [layer, targetLayer].find((name) => !LAYERS.includes(name))
  if (unknown) return `src/${unknown} is not one of the layers in scripts/architecture.js.`
  if (LAYERS.indexOf(targetLayer) < LAYERS.indexOf(layer))
    return `${layer} may not import ${targetLayer}, a higher layer.`
  if (layer === 'features' && targetLayer === layer && targetFolder !== folder) {
    return `One feature may not import another: move what ${folder} and ${targetFolder} share to a lower layer.`
  }
  if (layer !== 'providers' && /^providers\/(existing|[^/]+\/)/.test(target)) {
    return 'Only src/providers imports a single provider. Use the Provider interface.'
  }
}

function create(context) {
  const { sourceCode } = context
  const src = join(context.cwd, 'src')
  const file = relative(src, context.filename).replaceAll(sep, '/')
  const seen = new Map()
  const importsOf = (other) => seen.get(other) ?? seen.set(other, importsOnDisk(src, other)).get(other)
  const checkCycle = (target) => {
    const chain = findChain(target, file, importsOf)
    return chain && `Import cycle: ${[file, ...chain].join(' -> ')}`
  }
  return {
    Program() {
      for (const { pos, packageName, target } of importsIn(file, sourceCode.text)) {
        const message = target ? (checkFolders(file, target) ?? checkCycle(target)) : checkPackage(file, packageName)
        if (message) context.report({ loc: sourceCode.getLocFromIndex(pos), message })
      }
    },
  }
}

export const architecture = {
  files: ['src/**/*.ts'],
  plugins: { architecture: { rules: { imports: { create } } } },
  rules: { 'architecture/imports': 'error' },
}

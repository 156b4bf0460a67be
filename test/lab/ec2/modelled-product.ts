import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import type { Lab } from '../lab.js'
import { projectPath } from '../process.js'

/** Gives a `product` for the lab's `action` whose main step is modelled-step.ts. Its post step is the one in `dist`. */
export async function modelledProduct(lab: Lab): Promise<string> {
  const folder = join(lab.workspace, 'modelled')
  for (const path of ['action.yml', 'dist']) cpSync(projectPath(path), join(folder, path), { recursive: true })
  const scripts = readdirSync(projectPath('src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.sh'))
    .map((path) => [path, readFileSync(projectPath(`src/${path}`), 'utf8')])
  // One file starts in a fraction of the time that its hundreds of sources take.
  await build({
    entryPoints: [projectPath('test/lab/ec2/modelled-step.ts')],
    outfile: join(folder, 'dist/action.js'),
    ...{ bundle: true, platform: 'node', format: 'esm', external: ['cpu-features', '*.node'] },
    define: { BUNDLED_SHELL_FILES: JSON.stringify(Object.fromEntries(scripts)), __dirname: '"/"' },
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url)" },
  })
  return folder
}

import { chmod, rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import { check, start } from '../process.js'
import { CACHE, lockInCache, piece } from './cache.js'

const MICROMAMBA = 'https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64'

const TOOL_VERSIONS: Record<string, string> = {
  act: '0.2.87',
  actionlint: '1.7',
  'ansible-core': '2.20',
  moto: '5.1.22',
  nodejs: '24',
  shellcheck: '0.11',
}

async function micromamba(): Promise<string> {
  if ((await start(['sh', '-c', 'command -v micromamba']).done).code === 0) return 'micromamba'
  const dir = await piece('micromamba', MICROMAMBA, async (dir) => {
    const download = (url: string, ...args: string[]) => check(['curl', '-fsSL', '--retry', '3', ...args, url])
    await download(MICROMAMBA, '-o', join(dir, 'micromamba'))
    const [sum] = (await download(`${MICROMAMBA}.sha256`)).split(/\s/)
    await check(['sha256sum', '--check'], { cwd: dir, input: `${sum}  micromamba\n` })
    await chmod(join(dir, 'micromamba'), 0o755)
  })
  return join(dir, 'micromamba')
}

/** Installs conda-forge packages together, and returns their bin folder. */
export async function condaEnvironment(name: string, specs: string[]): Promise<string> {
  const dir = await piece(name, specs, async (dir) => {
    const create = [await micromamba(), 'create', '--yes', '--quiet', '--root-prefix', join(CACHE, 'conda')]
    // Two runs of micromamba cannot share its package cache.
    const release = await lockInCache('conda', 'micromamba')
    try {
      await rmdir(dir)
      await check([...create, '--prefix', dir, '--override-channels', '--channel', 'conda-forge', ...specs])
    } finally {
      release()
    }
  })
  return join(dir, 'bin')
}

/** The bin folder of one conda-forge package. */
export function condaTool(name: string, version = TOOL_VERSIONS[name]): Promise<string> {
  return condaEnvironment(name, [version ? `${name}=${version}` : name])
}

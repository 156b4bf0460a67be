import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, readdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isAlive, scriptPath, start, type Environment, type ProcessOptions, type Running } from './process.js'
import { CACHE } from './setup/cache.js'

export const GATEWAY = '10.77.0.1'
export const PREFIX_LENGTH = 16
export const SYSTEM_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin'
const LABS = join(CACHE, 'labs')

/** A lab's namespaces, where the runner sits. Plain data, so that another process can use a running lab. */
export class Gateway {
  constructor(
    readonly dir: string,
    readonly pid: number,
    readonly env: Environment,
  ) {}

  get workspace(): string {
    return join(this.dir, 'workspace')
  }

  /** The command line that runs `command` on the gateway. */
  enter(command: string[], cwd = this.workspace): string[] {
    return [scriptPath('enter'), this.dir, String(this.pid), cwd, ...command]
  }

  spawn(command: string | string[], { cwd, env, ...options }: ProcessOptions = {}): Running {
    const words = typeof command === 'string' ? ['sh', '-ec', command] : command
    return start(this.enter(words, cwd), { ...options, env: { ...this.env, ...env } })
  }
}

/** A lab removes itself when its owner dies, unless its gateway was killed in the same blow. */
async function removeDeadLabs(): Promise<void> {
  const dead = (await readdir(LABS)).filter((name) => !isAlive(parseInt(name)))
  await Promise.all(dead.map((name) => start([scriptPath('remove'), join(LABS, name)]).done))
}

export async function startGateway(authority: string) {
  const dir = join(LABS, `${process.pid}-${randomBytes(3).toString('hex')}`)
  for (const folder of ['bin', 'etc', 'home', 'tmp', 'workspace']) await mkdir(join(dir, folder), { recursive: true })
  await removeDeadLabs()
  await writeFile(join(dir, 'etc/resolv.conf'), `nameserver ${GATEWAY}\n`)
  await writeFile(join(dir, 'etc/hosts'), '127.0.0.1 localhost\n::1 localhost\n')
  await writeFile(join(dir, 'etc/nsswitch.conf'), 'passwd: files\ngroup: files\nhosts: files dns\n')

  // Detached, so that it outlives a Ctrl-C and cleans up after it.
  const command = ['--net', '--mount', scriptPath('gateway'), dir, `${GATEWAY}/${PREFIX_LENGTH}`]
  const keeper = spawn('unshare', command, { detached: true, env: { PATH: SYSTEM_PATH } })
  const ended = once(keeper, 'close')
  let errors = ''
  keeper.stderr.on('data', (text) => (errors += text))
  const ready = await Promise.race([once(keeper.stdout, 'data'), ended.then(() => false)])
  if (!ready) throw new Error(`The lab's network did not start:\n${errors}`)

  const gateway = new Gateway(dir, keeper.pid!, {
    PATH: [join(dir, 'bin'), dirname(process.execPath), SYSTEM_PATH].join(':'),
    HOME: join(dir, 'home'),
    TMPDIR: join(dir, 'tmp'),
    LANG: 'C.UTF-8',
    NODE_EXTRA_CA_CERTS: authority,
    CURL_CA_BUNDLE: authority,
    SSL_CERT_FILE: authority,
    AWS_EC2_METADATA_DISABLED: 'true',
  })
  const stop = async () => {
    keeper.stdin.end()
    await ended
    if (existsSync(dir)) throw new Error(`The lab was not removed. To see why, run: ${scriptPath('remove')} ${dir}`)
  }
  return { gateway, stop }
}

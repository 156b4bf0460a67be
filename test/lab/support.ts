import { spawnSync } from 'node:child_process'

const succeeds = (program: string, ...args: string[]) => spawnSync(program, args).status === 0

/** Why the lab cannot run on this machine, or undefined when it can. */
export function labObstacle(): string | undefined {
  if (process.platform !== 'linux' || process.arch !== 'x64') return 'it needs Linux on x86-64'
  if (process.getuid?.() !== 0) return 'it needs root; try sudo env "PATH=$PATH" before the command'
  if (!succeeds('apt-get', '--version')) return 'it needs Debian or Ubuntu'
  if (!succeeds('unshare', '--net', '--mount', 'true')) return 'it needs to make namespaces, which is not allowed here'
  return undefined
}

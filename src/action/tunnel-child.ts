import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import * as core from '@actions/core'
import type { TunnelRequest } from '../cluster/execution.js'
import { Failure } from '../core/failure.js'
import type { Log } from '../core/log.js'
import type { SshCredentials } from '../remote/ssh-dialer.js'
import type { UserCertificate } from '../remote/ssh-login.js'

/** The runner ends a job's stray processes by this variable, should the post step never run. */
const INHERITED_VARIABLES = ['RUNNER_TRACKING_ID', 'SystemRoot']

/** What the child reads on its standard input. */
export interface ChildRequest extends Pick<
  SshCredentials,
  'privateKeys' | 'securityKeys' | 'defaultKeys' | 'passphrase' | 'agentSocket' | 'env'
> {
  routes: TunnelRequest['routes']
  keysByFile: [string, string][]
  certificates?: [string, UserCertificate][]
  knownHosts: string
  /** Whether the files that ssh_config names count too. */
  readsKnownHosts?: boolean
}

/** The one line that the child prints. */
export interface ChildAnswer {
  port: number
  warning?: string
}

/** Starts a tunnel that outlives this step, and gives its port. It lasts no longer than `folder`. */
export async function startTunnelChild(
  { routes, credentials }: TunnelRequest,
  folder: string,
  log: Log,
): Promise<number> {
  const entry = join(dirname(process.argv[1] ?? ''), 'tunnel.js')
  const env = Object.fromEntries(INHERITED_VARIABLES.map((name) => [name, process.env[name]]))
  const child = spawn(process.execPath, [entry, folder], { detached: true, env, stdio: ['pipe', 'pipe', 'ignore'] })
  core.saveState('tunnel', String(child.pid))
  const { privateKeys, securityKeys, defaultKeys, passphrase, agentSocket } = credentials
  const request: ChildRequest = {
    ...{ routes, privateKeys, securityKeys, defaultKeys, passphrase, agentSocket, env: credentials.env },
    keysByFile: [...(credentials.keysByFile ?? [])],
    knownHosts: credentials.knownHosts.text,
    certificates: [...(credentials.certificates ?? [])],
    readsKnownHosts: credentials.readKnownHosts !== undefined,
  }
  child.stdin.on('error', () => {}).end(JSON.stringify(request))
  for await (const line of createInterface(child.stdout)) {
    const { port, warning } = JSON.parse(line) as ChildAnswer
    if (warning) log.warn(warning)
    log.info(`A tunnel through the bastion stays open on port ${port} until the job ends.`)
    child.unref()
    return port
  }
  throw new Failure('The tunnel through the bastion did not start.')
}

export function endTunnelChild(folder: string, { STATE_tunnel: pid }: NodeJS.ProcessEnv): void {
  try {
    // The id may have gone to another process.
    if (readFileSync(`/proc/${Number(pid)}/cmdline`, 'utf8').includes(folder)) process.kill(Number(pid))
  } catch {
    // There is none, or this system has no /proc, where it ends when it sees its folder gone.
  }
}

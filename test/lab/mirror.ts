import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { GATEWAY, type Gateway } from './gateway.js'
import { check, projectPath } from './process.js'
import { APT_HOST } from './setup/common-site.js'
import { issueCertificate } from './setup/credentials.js'

export const RELEASE_ASSETS = 'release-assets.githubusercontent.com'
const NAMES = [
  ...['dl.k8s.io', 'registry.k8s.io', 'registry-1.docker.io', 'github.com', RELEASE_ASSETS, APT_HOST],
  ...['raw.githubusercontent.com', 'get.helm.sh'],
]

export interface MirrorRequest {
  /** The address that asked. */
  client: string
  method: string
  host: string
  path: string
  status: number
  /** `user:password`, if it gave one. */
  login?: string
}

/** The lab's DNS, and the web server that stands in for the upstream downloads. */
export class Mirror {
  #sites: string[] = []

  constructor(private readonly gateway: Gateway) {}

  async start(sites: string[], extraNames: Record<string, string>): Promise<void> {
    this.#sites = sites
    const cwd = this.gateway.dir
    const names = { ...Object.fromEntries(NAMES.map((name) => [name, GATEWAY])), ...extraNames }
    const dns = this.gateway.spawn([
      ...['dnsmasq', '--no-daemon', '--conf-file=/dev/null', '--no-resolv', '--no-hosts', '--local=/#/'],
      ...Object.entries(names).map(([name, address]) => `--host-record=${name},${address}`),
    ])
    await issueCertificate(cwd, Object.keys(names))
    const node = [process.execPath, '--import', projectPath('node_modules/tsx/dist/loader.mjs')]
    const server = projectPath('test/lab/mirror-server.ts')
    const web = this.gateway.spawn([...node, server, GATEWAY, join(cwd, 'site'), ...sites], { cwd })
    await Promise.all([dns.waitFor('started'), web.waitFor('listening')])
  }

  /** Every request so far, oldest first. */
  requests(): MirrorRequest[] {
    const log = join(this.gateway.dir, 'requests')
    const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1) : []
    return lines.map((line) => JSON.parse(line) as MirrorRequest)
  }

  /** Also serves a folder that is laid out as HOST/PATH. */
  async serve(site: string): Promise<void> {
    await check([
      'cp',
      '--recursive',
      '--symbolic-link',
      '--force',
      `${resolve(site)}/.`,
      join(this.gateway.dir, 'site'),
    ])
  }

  /** Also serves all that is under `original` under `alias`. Each is a host with an optional path. */
  alias(alias: string, original: string): void {
    const link = join(this.gateway.dir, 'site', alias)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(this.#sites.map((site) => join(site, original)).find(existsSync)!, link)
  }

  /** Serves `content` at `url`, in place of what was there, until the returned function is called. */
  publish(url: string, content: string | Buffer): () => void {
    const { hostname, pathname } = new URL(url)
    const file = join(this.gateway.dir, 'site', hostname, pathname.replace(/\/$/, '/index'))
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, content)
    return () => rmSync(file)
  }
}

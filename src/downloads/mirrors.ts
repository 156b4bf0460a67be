import { stringify } from 'smol-toml'
import type { HostFile } from '../host/files.js'
import { REGISTRY_HOSTS_DIR } from '../host/paths.js'
import type { DownloadSettings } from '../inventory/model.js'

/** Where a file is really fetched from. It may hold the mirror's credentials. */
export function mirrored(url: string, { mirrors }: DownloadSettings): string {
  const { host, pathname, search, href } = new URL(url)
  const mirror = mirrors.get(host)
  return mirror ? `${mirror}${pathname}${search}` : href
}

export function withoutLogin(url: string): string {
  return Object.assign(new URL(url), { username: '', password: '' }).href
}

export const OWN_REGISTRY_FILE = '# Written by k8s-bootstrap from downloads.registries.'

/** As `server`, the mirror takes the registry's place: a closed network would only wait in vain for a fallback. */
export function registryFile([registry, apiRoot]: readonly [string, string]): HostFile {
  const settings = { server: apiRoot, override_path: true, capabilities: ['pull', 'resolve'] }
  // Some releases of containerd refuse a file with no table of hosts.
  return {
    path: `${REGISTRY_HOSTS_DIR}/${registry}/hosts.toml`,
    content: `${OWN_REGISTRY_FILE}\n${stringify(settings).trimEnd()}\n\n[host]\n`,
  }
}

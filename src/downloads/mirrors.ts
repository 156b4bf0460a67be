import { stringify } from 'smol-toml'
import type { HostFile } from '../host/files.js'
import { REGISTRY_HOSTS_DIR } from '../host/paths.js'
import { encodeLogin, loginFor, type RegistryLogin, type RegistryLogins } from '../inventory/docker-config.js'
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
export function registryFile([registry, apiRoot]: readonly [string, string], logins: RegistryLogins): HostFile {
  const settings = { server: apiRoot, override_path: true, capabilities: ['pull', 'resolve'] }
  return hostsFile(registry, settings, loginFor(logins, apiRoot))
}

/** A header is the one way to a login that ctr, kubeadm and containerd's own pull of `pause` all take. */
export function hostsFile(registry: string, settings: object, login: RegistryLogin | undefined): HostFile {
  const header = login && { header: { Authorization: `Basic ${encodeLogin(login)}` } }
  // Some releases of containerd refuse a file with no table of hosts.
  return {
    path: `${REGISTRY_HOSTS_DIR}/${registry}/hosts.toml`,
    content: `${OWN_REGISTRY_FILE}\n${stringify({ ...settings, ...header }).trimEnd()}\n\n[host]\n`,
    ...(login && { mode: '600' }),
  }
}

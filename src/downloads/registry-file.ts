import { stringify } from 'smol-toml'
import type { HostFile } from '../host/files.js'
import { REGISTRY_HOSTS_DIR } from '../host/paths.js'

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

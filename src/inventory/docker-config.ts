import type { Reading } from './source-text.js'

/** By registry host, as an image names it: `docker.io`, `ghcr.io`, `registry.corp:5000`. */
export type RegistryLogins = ReadonlyMap<string, { username: string; password: string }>

export function readDockerConfig(given: string | undefined, reading: Reading): RegistryLogins {
  if (given) reading.findings.report({ key: 'docker-config' }, 'It is not supported yet.')
  return new Map()
}

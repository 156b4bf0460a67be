import type { ComponentVersions } from '../../inventory/model.js'

const PREFIX = 'kbjoin1.'

/** All that a later step needs to prepare a worker and join it, with no login to a control plane. */
export interface JoinData {
  cluster: string
  kubernetesVersion: string
  network: string
  podCidr: string
  serviceCidr: string
  versions: ComponentVersions
  /** The `host:port` that kubelets use, and the addresses behind it. */
  server: string
  controlPlaneAddresses: readonly string[]
  caCert: string
  token: string
  /** ISO 8601. */
  expires: string
}

/** One line, because GitHub masks each line of a secret by itself. The prefix holds the format's version. */
export function encodeJoinData(data: JoinData): string {
  return PREFIX + Buffer.from(JSON.stringify(data)).toString('base64url')
}

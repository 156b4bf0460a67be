import { createHash, randomInt, X509Certificate } from 'node:crypto'
import type { Cluster } from '../cluster.js'
import { inKubeSystem, type Kube } from '../kube/kube.js'

/** Life of the token that a run joins its own nodes with. The run deletes it, unless it is killed. */
export const RUN_TOKEN_TTL_MS = 60 * 60_000

const runToken = (): { value?: string } => ({})

/** The token that a run joins its own nodes with. */
export const runTokenOf = (cluster: Cluster): string => (cluster.shared(runToken).value ??= newToken(cluster))

export function newToken({ log }: Pick<Cluster, 'log'>): string {
  const word = (length: number): string => Array.from({ length }, () => randomInt(36).toString(36)).join('')
  const secret = word(16)
  const token = `${word(6)}.${secret}`
  log.mask(token)
  log.mask(secret)
  return token
}

const secretName = (token: string): string => `bootstrap-token-${token.slice(0, 6)}`

/** What `kubeadm token create` would make, which would take the token as an argument. */
export function tokenSecret(token: string, expires: Date): object {
  const [id, secret] = token.split('.')
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    type: 'bootstrap.kubernetes.io/token',
    metadata: { name: secretName(token), namespace: 'kube-system' },
    stringData: {
      description: 'Made by k8s-bootstrap',
      'token-id': id,
      'token-secret': secret,
      expiration: expires.toISOString().replace(/\.\d+/, ''),
      'usage-bootstrap-authentication': 'true',
      'usage-bootstrap-signing': 'true',
      'auth-extra-groups': 'system:bootstrappers:kubeadm:default-node-token',
    },
  }
}

/** Only a run that builds or joins a node has one. */
export async function deleteRunToken(cluster: Cluster, kube: Kube, signal: AbortSignal): Promise<void> {
  const token = cluster.shared(runToken).value
  if (token) await kube.delete(inKubeSystem(`secret/${secretName(token)}`), signal, { wait: false })
}

/** The value of kubeadm's --discovery-token-ca-cert-hash. */
export function caCertHash(caCert: string): string {
  const publicKey = new X509Certificate(caCert).publicKey.export({ type: 'spki', format: 'der' })
  return `sha256:${createHash('sha256').update(publicKey).digest('hex')}`
}

import { awaitApi } from '../../cluster/await-api.js'
import type { Cluster } from '../../cluster/cluster.js'
import { caCertHash, deleteRunToken, newToken, tokenSecret } from '../../cluster/kubeadm/bootstrap-token.js'
import { clusterInfo } from '../../cluster/kubeadm/raw-join.js'
import { settingsOf } from '../../cluster/settings.js'
import { endpointOf } from '../../cluster/spec.js'
import { action, ResultKey, RUNNER, type StepContext, type StepFactory } from '../../engine/step.js'
import { dnsDomainOf } from '../../inventory/kubeadm-documents.js'
import type { JoinReport } from '../../report/outcome.js'
import { encodeJoinData } from './join-data.js'
import { allControlPlaneAddresses, joinControlPlanes, joinWorkers } from './join-nodes.js'

export const JOIN_OUTPUTS = new ResultKey<JoinReport | undefined>('the join outputs')

/** Withdraws the token that this run's nodes joined with, and makes one for the outputs unless `ttlMs` is zero. */
export function issueJoinData(ttlMs: number, encryptionKey?: string): StepFactory<JoinReport | undefined, Cluster> {
  async function issue(cluster: Cluster, context: StepContext): Promise<JoinReport | undefined> {
    const { signal } = context
    const { leader, kube, id, version, caCert } = context.resultOf(awaitApi)
    const [token, endpoint] = [newToken(cluster), endpointOf(cluster, leader.address)]
    const expires = new Date(Date.now() + ttlMs)
    const issuing = ttlMs > 0 && kube.apply([tokenSecret(token, expires), clusterInfo(endpoint, caCert)], signal)
    await Promise.all([deleteRunToken(cluster, kube, signal), issuing])
    if (ttlMs === 0) return undefined
    const { kubernetes, versions, addons } = cluster.inventory
    const contents = {
      settings: settingsOf(cluster, id),
      ...{ version, versions, dnsDomain: dnsDomainOf(kubernetes.config) },
      ...(addons.length > 0 && { addons }),
      ...{ controlPlaneAddresses: allControlPlaneAddresses(context), caCert, token, expires: expires.toISOString() },
    }
    const data = encodeJoinData(contents, encryptionKey)
    if (!encryptionKey) cluster.log.mask(data)
    const hash = caCertHash(caCert)
    const command = `kubeadm join ${endpoint} --token ${token} --discovery-token-ca-cert-hash ${hash}`
    return { command, token, caCertHash: hash, data }
  }
  const detail = ttlMs > 0 ? 'make a token for the join outputs' : 'leave no token'
  return (cluster) => ({
    name: 'Issue the join token',
    hosts: [RUNNER],
    after: [awaitApi],
    afterAll: [joinControlPlanes, joinWorkers],
    gives: JOIN_OUTPUTS,
    check: () => action(detail, (context) => issue(cluster, context)),
  })
}

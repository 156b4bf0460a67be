import type { Log } from '../../core/log.js'
import { RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { dnsDomainOf } from '../../inventory/kubeadm-documents.js'
import { inParallel } from '../../remote/sh.js'
import type { ControlPlane } from '../../cluster/await-api.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { caCertHash, deleteToken, newToken, tokenSecret } from '../../cluster/kubeadm/bootstrap-token.js'
import { encodeJoinData } from './join-data.js'
import { applyObjects } from '../../cluster/kube/kubectl.js'
import { clusterInfo } from '../../cluster/kubeadm/raw-join.js'

export interface IssuedJoin {
  command: string
  token: string
  caCertHash: string
  data: string
}

export interface JoinIssue {
  /** The token that this run's nodes joined with, which is now withdrawn. */
  runToken: string
  /** Zero for no token. */
  ttlMs: number
  encryptionKey?: string
  log: Log
  /** The control planes' addresses, once all have joined. */
  addresses(this: void, context: StepContext): readonly string[]
}

export function issueJoinData(
  blueprint: ClusterSpec,
  api: Step<ControlPlane>,
  joins: readonly Step<unknown>[],
  { runToken, ttlMs, encryptionKey, log, addresses }: JoinIssue,
): Step<IssuedJoin | undefined> {
  const { kubernetes, versions } = blueprint.inventory
  return {
    name: 'Issue the join token',
    hosts: [RUNNER],
    after: [api],
    afterAll: joins,
    check: () => ({
      kind: 'action',
      detail: ttlMs > 0 ? 'make a token for the join outputs' : 'leave no token',
      async apply(context) {
        const { leader, id, version, caCert, endpoint } = context.resultOf(api)
        const token = newToken(log)
        const expires = new Date(Date.now() + ttlMs)
        const admit = applyObjects([tokenSecret(token, expires), clusterInfo(endpoint, caCert)])
        const scripts = [deleteToken(runToken), ...(ttlMs > 0 ? [admit] : [])]
        await leader.host.run(inParallel(scripts), { signal: context.signal })
        if (ttlMs === 0) return undefined

        const { network, podCidr, serviceCidr } = kubernetes
        const contents = {
          cluster: blueprint.name,
          id,
          kubernetes: { version, network, podCidr, serviceCidr, endpoint: kubernetes.endpoint },
          dnsDomain: dnsDomainOf(kubernetes.config),
          versions,
          controlPlaneAddresses: addresses(context),
          caCert,
          token,
          expires: expires.toISOString(),
        }
        const data = encodeJoinData(contents, encryptionKey)
        if (!encryptionKey) log.mask(data)
        const hash = caCertHash(caCert)
        const command = `kubeadm join ${endpoint} --token ${token} --discovery-token-ca-cert-hash ${hash}`
        return { command, token, caCertHash: hash, data }
      },
    }),
  }
}

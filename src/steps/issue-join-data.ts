import type { Log } from '../core/log.js'
import { RUNNER, type Step } from '../engine/step.js'
import { inParallel } from '../remote/sh.js'
import type { ControlPlane } from './await-api.js'
import type { Blueprint } from './blueprint.js'
import { API_NAME } from './kubernetes/api-name.js'
import { caCertHash, createToken, deleteToken, newToken } from './kubernetes/bootstrap-token.js'
import { encodeJoinData } from './kubernetes/join-data.js'
import { API_PORT } from './kubernetes/kubectl.js'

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
  log: Log
}

export function issueJoinData(
  blueprint: Blueprint,
  api: Step<ControlPlane>,
  joins: readonly Step<unknown>[],
  { runToken, ttlMs, log }: JoinIssue,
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
        const { leader, version, caCert, endpoint, addresses } = context.resultOf(api)
        const token = newToken(log)
        const expires = new Date(Date.now() + ttlMs)
        const scripts = [deleteToken(runToken), ...(ttlMs > 0 ? [createToken(token, expires)] : [])]
        await leader.host.run(inParallel(scripts), { signal: context.signal })
        if (ttlMs === 0) return undefined

        const data = encodeJoinData({
          cluster: blueprint.name,
          kubernetesVersion: version,
          network: kubernetes.network,
          podCidr: kubernetes.podCidr,
          serviceCidr: kubernetes.serviceCidr,
          versions,
          server: `${API_NAME}:${API_PORT}`,
          controlPlaneAddresses: addresses,
          caCert,
          token,
          expires: expires.toISOString(),
        })
        log.mask(data)
        const hash = caCertHash(caCert)
        const command = `kubeadm join ${endpoint} --token ${token} --discovery-token-ca-cert-hash ${hash}`
        return { command, token, caCertHash: hash, data }
      },
    }),
  }
}

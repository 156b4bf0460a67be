import { apiPortOf } from '../../cluster/api-port.js'
import { CLUSTER_STATE, type Cluster } from '../../cluster/cluster.js'
import { requireRunning, type RunningCluster } from '../../cluster/find-cluster.js'
import { Kube } from '../../cluster/kube/kube.js'
import { findApi } from '../../cluster/kubeconfig/api-access.js'
import { hostAndPort } from '../../cluster/kubeconfig/merge.js'
import { kubeconfigPathOf } from '../../cluster/local-files.js'
import { nodeAddressOf } from '../../cluster/node-identity.js'
import { RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { listNames } from '../../inventory/host-pattern.js'
import type { SshLogin } from '../../remote/host.js'
import { LOOPBACK, routeTo } from '../../remote/tunnel.js'
import type { Grant } from '../../report/outcome.js'
import { writeGrantFile } from './grant-file.js'
import { accountOf, deleteGrants, GRANTS_NAMESPACE, newGrantId } from './grants.js'
import { chooseNamespaces, objectsOfGrant, type Scope } from './rights.js'

export interface GrantRequest extends Scope {
  user: string
  validForMs: number
}

/** The clocks of the runner and the API server may differ by this much with nothing to say. */
const SLACK_MS = 5 * 60_000

/** Makes a service account with the rights that are asked for, and writes a kubeconfig with a token of it. */
export function issueGrant(cluster: Cluster, asked: GrantRequest): Step {
  const { user, access, validForMs } = asked
  const { log } = cluster
  return {
    name: 'Grant access',
    hosts: [RUNNER],
    async check(context) {
      const running = requireRunning(cluster, context.resultOf(CLUSTER_STATE))
      const kube = new Kube(running.leaderHost.host)
      const namespaces = await chooseNamespaces(kube, asked, log, context.signal)
      const ends = Date.now() + validForMs
      const grant: Grant = {
        id: newGrantId(user, access),
        user,
        access,
        namespaces,
        expires: new Date(ends).toISOString(),
      }
      return {
        kind: 'change',
        detail: `give ${user} ${access} access${namespaces ? ` in ${listNames(namespaces)}` : ''}`,
        async apply(context) {
          const { signal } = context
          const { address, port, caData, hint } = await findServer(cluster, running, context)
          await kube.apply(objectsOfGrant(grant, asked), signal)
          const { token, expires } = await kube.createToken(grant.id, GRANTS_NAMESPACE, validForMs, signal)
          log.mask(token)
          await kube.apply([accountOf({ ...grant, expires })], signal)
          if (Date.parse(expires) < ends - SLACK_MS) {
            log.warn(
              `The access ends at ${expires}, as the API server's service-account-max-token-expiration allows no more.`,
            )
          }

          const [server, kubeconfig] = [`https://${hostAndPort(address, port)}`, kubeconfigPathOf(cluster, user)]
          const namespace = asked.namespaces?.[0]
          writeGrantFile(kubeconfig, { name: `${cluster.name}-${grant.id}`, server, caData, token, namespace })
          cluster.report({
            issued: { id: grant.id, expires, kubeconfig, apiAddress: address },
            details: { Grant: grant.id, 'Valid until': expires, Server: server, ...(hint && { 'To reach it': hint }) },
          })
        },
        undo({ signal }) {
          cluster.report({ issued: undefined })
          return deleteGrants(kube, [grant], signal)
        },
      }
    },
  }
}

/** As for the admin, but the holder is elsewhere, and `hint` says what it needs there. */
async function findServer(
  cluster: Cluster,
  { leaderHost, caCert }: RunningCluster,
  context: StepContext,
): Promise<{ address: string; port: number; caData: string; hint?: string }> {
  const own = leaderHost.login
  const login =
    own.connection === 'ssh'
      ? own
      : { ...own, connection: 'ssh' as const, address: nodeAddressOf(leaderHost) ?? LOOPBACK }
  const caData = Buffer.from(caCert).toString('base64')
  const kubeconfig = { login, caData, clusterName: cluster.name, user: {} }
  const { hosts } = context.resultOf(CLUSTER_STATE)
  const { address, port } = await findApi(cluster, kubeconfig, hosts)
  const route = routeTo(login, apiPortOf(cluster, hosts))
  const hint =
    route && address === LOOPBACK
      ? `The holder must keep this running: ssh -N -L ${port}:${hostAndPort(route.address, route.port)} ${sshArguments(route.bastion)}`
      : leaderHost.hasProviderFirewall
        ? "The holder's address must be in ec2.allow, or allowed by one of ec2.security-groups."
        : undefined
  return { address, port, caData, hint }
}

function sshArguments(login: SshLogin): string {
  const { bastion, user, address, port, config } = login
  const first = (hop: SshLogin): SshLogin => (hop.bastion ? first(hop.bastion) : hop)
  if (config && first(login).proxyCommand) return `${user}@${config.alias}, with the ProxyCommand of your ssh_config`
  const hops = (hop?: SshLogin): string[] =>
    hop ? [...hops(hop.bastion), `${hop.user}@${hop.address}:${hop.port}`] : []
  return `${bastion ? `-J ${hops(bastion).join()} ` : ''}-p ${port} ${user}@${address}`
}

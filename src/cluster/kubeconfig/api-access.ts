import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { connect } from 'node:tls'
import { Failure } from '../../core/failure.js'
import type { InspectedHost } from '../../host/node.js'
import { splitPort } from '../../inventory/address.js'
import { readCredentials } from '../../providers/credentials.js'
import { isIndirect, type SshLogin } from '../../remote/host.js'
import { LOOPBACK, routeTo, Tunnel, TUNNEL_FIX } from '../../remote/tunnel.js'
import type { ClusterReport } from '../../report/outcome.js'
import { apiPortOf } from '../api-port.js'
import type { Cluster } from '../cluster.js'
import type { TunnelRequest } from '../execution.js'
import { kubeconfigPathOf } from '../local-files.js'
import { findStableServer } from '../stable-address.js'
import type { Kubeconfig } from './fetch.js'
import { writeKubeconfig } from './file.js'
import { SERVER_NAME } from './merge.js'

/** Above the common services, and below NodePorts and the ports that kernels give to outgoing connections. */
const USUAL_PORTS = { first: 20_000, count: 10_000 }

type ApiServer = { address: string; port: number; needsTunnel?: boolean }
type ApiAccess = Pick<ClusterReport, 'apiAddress' | 'needsTunnel' | 'context'>

/** The user's load balancer outlives any one control plane, but may be for the cluster's own network alone. */
async function servesCluster(host: string, port: number, { caData }: Kubeconfig): Promise<boolean> {
  const socket = connect({ host, port, servername: SERVER_NAME, ca: Buffer.from(caData, 'base64') })
  const verified = once(socket, 'secureConnect', { signal: AbortSignal.timeout(3000) })
  return verified
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.on('error', () => {}).destroy())
}

/** Writes a kubeconfig that works from the runner, which behind a bastion takes a tunnel. */
export async function saveKubeconfig(
  cluster: Cluster,
  kubeconfig: Kubeconfig,
  hosts: ReadonlyMap<string, InspectedHost>,
): Promise<ApiAccess> {
  const { address, port, needsTunnel = false } = await findApi(cluster, kubeconfig, hosts)
  const context = await writeKubeconfig(kubeconfigPathOf(cluster), { ...kubeconfig, address, port }, cluster.front)
  return { apiAddress: address, needsTunnel, context }
}

/** Writes one for a program that the command itself runs. Any tunnel lasts until the command's rollback has ended. */
export async function saveOwnKubeconfig(
  cluster: Cluster,
  kubeconfig: Kubeconfig,
  hosts: ReadonlyMap<string, InspectedHost>,
  path: string,
): Promise<void> {
  const openTunnel = async ({ routes, credentials }: TunnelRequest): Promise<number> => {
    const tunnel = new Tunnel(routes, credentials, cluster.log)
    cluster.atEnd(() => tunnel.close())
    const fault = await tunnel.fault()
    if (fault) throw new Failure(fault, { fix: TUNNEL_FIX })
    return tunnel.listen(0)
  }
  // The stable address may yet lead to the cluster that this one is to replace.
  const { address, port } = await findOwnApi({ ...cluster, openTunnel }, kubeconfig, hosts)
  await writeKubeconfig(path, { ...kubeconfig, address, port }, cluster.front)
}

export async function findApi(
  cluster: Cluster,
  kubeconfig: Kubeconfig,
  hosts: ReadonlyMap<string, InspectedHost>,
): Promise<ApiServer> {
  const stable = await findStableServer(cluster, (host, port) => servesCluster(host, port, kubeconfig))
  return stable ?? findOwnApi(cluster, kubeconfig, hosts)
}

async function findOwnApi(
  { name, controlPlanes, inventory, request, front, openTunnel }: Cluster,
  kubeconfig: Kubeconfig,
  hosts: ReadonlyMap<string, InspectedHost>,
): Promise<ApiServer> {
  const { login } = kubeconfig
  const { endpoint } = inventory.kubernetes
  const apiPort = apiPortOf({ name, inventory }, hosts)
  const { host, port: balancerPort = apiPort } = splitPort(endpoint ?? '')
  if (endpoint && (await servesCluster(host, balancerPort, kubeconfig))) return { address: host, port: balancerPort }
  if (login.connection === 'local' || !isIndirect(login)) {
    return { address: login.connection === 'local' ? LOOPBACK : login.address, port: apiPort }
  }
  const logins = new Set<SshLogin>([login, ...controlPlanes.flatMap((name) => hosts.get(name)?.login ?? [])])
  const routes = [...logins].flatMap((one) => routeTo(one, apiPort) ?? [])
  const bastions = routes.map(({ bastion }) => bastion)
  const credentials = readCredentials(request, bastions, front)
  const hash = createHash('sha256').update(kubeconfig.caData).digest().readUInt32BE()
  const usualPort = USUAL_PORTS.first + (hash % USUAL_PORTS.count)

  const port = await openTunnel?.({ routes, credentials, usualPort })
  return { address: LOOPBACK, port: port ?? usualPort, needsTunnel: port === undefined }
}

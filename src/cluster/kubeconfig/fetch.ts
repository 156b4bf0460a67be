import { parse } from 'yaml'
import { action, RUNNER, type Step, type StepContext, type Work } from '../../engine/step.js'
import { ADMIN_KUBECONFIG } from '../../host/paths.js'
import type { Login } from '../../remote/host.js'
import { sh } from '../../remote/sh.js'
import { CLUSTER_STATE, type Cluster } from '../cluster.js'
import { leaderOf } from '../find-cluster.js'

export interface Kubeconfig {
  /** How the runner reached the control plane that it came from. */
  login: Login
  /** The cluster's CA, which tells it from every other. */
  caData: string
  clusterName: string
  /** The admin's certificate and key. */
  user: Readonly<Record<string, string>>
}

interface AdminConf {
  clusters: { cluster: Record<string, string> }[]
  users: { user: Record<string, string> }[]
}

/** The admin's kubeconfig, to be pointed at wherever the runner reaches the API. */
export function fetchKubeconfig(cluster: Cluster): Step<Kubeconfig> {
  async function fetch(context: StepContext): Promise<Kubeconfig> {
    const leader = leaderOf(cluster, context.resultOf(CLUSTER_STATE))
    const { host, login } = await cluster.machine(leader, context.signal)
    const { stdout } = await host.run(sh`cat ${ADMIN_KUBECONFIG}`, { signal: context.signal, printsSecrets: true })
    const admin = parse(stdout, { prettyErrors: false }) as AdminConf
    const user = admin.users[0]?.user ?? {}
    if (user['client-key-data']) cluster.log.mask(user['client-key-data'])
    const caData = admin.clusters[0]?.cluster['certificate-authority-data'] ?? ''
    return { login, clusterName: cluster.name, caData, user }
  }
  const check = (): Work<Kubeconfig> => action('read the admin credentials', fetch)
  return { name: 'Fetch the kubeconfig', hosts: [RUNNER], check }
}

import { parse } from 'yaml'
import { action, RUNNER, type Step, type StepContext, type Work } from '../../engine/step.js'
import { keptPath } from '../../host/kept-files.js'
import { ADMIN_KUBECONFIG } from '../../host/paths.js'
import type { Login } from '../../remote/host.js'
import { sh } from '../../remote/sh.js'
import { CLUSTER_STATE, type Cluster } from '../cluster.js'
import { leaderOf } from '../find-cluster.js'
import { asKeptAdmin } from '../kept-ca.js'

export interface Kubeconfig {
  /** How the runner reached the control plane that it came from. */
  login: Login
  /** The cluster's CA, which tells it from every other, or the one that it keeps from those that it replaced. */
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
    const script = sh`cat ${ADMIN_KUBECONFIG}
[ ! -e ${keptPath('caCert')} ] || for path in ${keptPath('caCert')} ${keptPath('adminCaKey')}; do printf '\0'; cat "$path"; done`
    const { stdout } = await host.run(script, { signal: context.signal, printsSecrets: true })
    const [conf = '', keptCa, adminCaKey = ''] = stdout.split('\0')
    const admin = parse(conf, { prettyErrors: false }) as AdminConf
    const user = admin.users[0]?.user ?? {}
    if (user['client-key-data']) cluster.log.mask(user['client-key-data'])
    if (keptCa) {
      cluster.log.mask(adminCaKey)
      user['client-certificate-data'] &&= btoa(asKeptAdmin(atob(user['client-certificate-data']), adminCaKey))
    }
    const caData = keptCa ? btoa(keptCa) : (admin.clusters[0]?.cluster['certificate-authority-data'] ?? '')
    return { login, clusterName: cluster.name, caData, user }
  }
  const check = (): Work<Kubeconfig> => action('read the admin credentials', fetch)
  return { name: 'Fetch the kubeconfig', hosts: [RUNNER], check }
}

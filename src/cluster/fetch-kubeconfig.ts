import { parse } from 'yaml'
import type { Log } from '../core/log.js'
import { RUNNER, type Step, type StepContext } from '../engine/step.js'
import type { Login } from '../remote/host.js'
import { sh } from '../remote/sh.js'
import { ADMIN_KUBECONFIG } from '../host/paths.js'
import type { InspectedHost } from '../host/node.js'

export interface Kubeconfig {
  /** How the runner reached the control plane that it came from. */
  login: Login
  /** The cluster's CA, which tells it from every other. */
  authority: string
  clusterName: string
  /** The admin's certificate and key. */
  user: Readonly<Record<string, string>>
}

interface AdminConf {
  clusters: { cluster: Record<string, string> }[]
  users: { user: Record<string, string> }[]
}

/** The admin's kubeconfig, to be pointed at wherever the runner reaches the API. */
export function fetchKubeconfig(
  clusterName: string,
  leaderOf: (context: StepContext) => InspectedHost,
  after: readonly Step<unknown>[],
  log: Log,
): Step<Kubeconfig> {
  return {
    name: 'Fetch the kubeconfig',
    hosts: [RUNNER],
    after,
    check: () => ({
      kind: 'action',
      detail: 'read the admin credentials',
      async apply(context) {
        const { host, login } = leaderOf(context)
        const { stdout } = await host.run(sh`cat ${ADMIN_KUBECONFIG}`, { signal: context.signal, printsSecrets: true })
        const admin = parse(stdout, { prettyErrors: false }) as AdminConf
        const user = admin.users[0]?.user ?? {}
        if (user['client-key-data']) log.mask(user['client-key-data'])
        const authority = admin.clusters[0]?.cluster['certificate-authority-data'] ?? ''
        return { login, clusterName, authority, user }
      },
    }),
  }
}

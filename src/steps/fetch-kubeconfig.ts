import { isIPv6 } from 'node:net'
import { parse, stringify } from 'yaml'
import type { Log } from '../core/log.js'
import { RUNNER, type Step, type StepContext } from '../engine/step.js'
import { sh } from '../remote/sh.js'
import { ADMIN_KUBECONFIG } from './host/paths.js'
import { API_PORT } from './kubernetes/kubectl.js'
import type { InspectedHost } from './node.js'

export interface Kubeconfig {
  text: string
  /** The address in it. */
  address: string
}

interface AdminConf {
  clusters: { cluster: Record<string, string> }[]
  users: { user: Record<string, string> }[]
}

/** The admin's kubeconfig, pointed at the address by which the runner reached the control plane. */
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
        const { stdout } = await host.run(sh`cat ${ADMIN_KUBECONFIG}`, { signal: context.signal })
        const admin = parse(stdout, { prettyErrors: false }) as AdminConf
        const user = admin.users[0]?.user ?? {}
        if (user['client-key-data']) log.mask(user['client-key-data'])
        const address = login.connection === 'local' ? '127.0.0.1' : login.address
        const cluster = {
          ...admin.clusters[0]?.cluster,
          server: `https://${isIPv6(address) ? `[${address}]` : address}:${API_PORT}`,
          // Every API server's certificate has this name, whatever NAT or tunnel leads to it.
          'tls-server-name': 'kubernetes',
        }
        const admins = `${clusterName}-admin`
        const text = stringify(
          {
            apiVersion: 'v1',
            kind: 'Config',
            'current-context': clusterName,
            contexts: [{ name: clusterName, context: { cluster: clusterName, user: admins } }],
            clusters: [{ name: clusterName, cluster }],
            users: [{ name: admins, user }],
          },
          // kubectl reads YAML 1.1, in which a cluster named "no" would be false.
          { version: '1.1', lineWidth: 0 },
        )
        return { text, address }
      },
    }),
  }
}

import type { Lab } from './lab.js'
import { outputOf, projectPath, say } from './process.js'

export interface Polling {
  /** Of control planes, tried in turn as nodes try them. A request fails if all do. Default: the kubeconfig's server. */
  addresses?: readonly string[]
  /** Each request makes a ConfigMap in `default`, with the label `polled`. Default: it lists the namespaces. */
  writes?: boolean
  /** Asks for /readyz with no login, and trusts any CA: for an address whose cluster is replaced by a stranger. */
  anonymous?: boolean
}

export interface Polled {
  requests: number
  failed: number
  /** Between two answers, or from the last one to the end. */
  longestGapMs: number
  /** How often each was met. */
  errors: Record<string, number>
  /** The ConfigMaps whose making was acknowledged. */
  written: string[]
}

const PACE = { intervalMs: 200, timeoutMs: 2000 }

/** Starts a client on the runner, and resolves at its first answer. `stop` prints its figures under that title. */
export async function pollApi(
  lab: Lab,
  kubeconfig: string,
  { addresses, writes, anonymous }: Polling = {},
): Promise<{ stop(title: string): Promise<Polled> }> {
  const view = await lab.kubectl(kubeconfig, ['config', 'view', '--raw', '--minify', '-o', 'json'])
  const pem = (key: string) =>
    Buffer.from(new RegExp(`"${key}-data": "(.*)"`).exec(view)?.[1] ?? '', 'base64').toString()
  const login = { ca: pem('certificate-authority'), cert: pem('client-certificate'), key: pem('client-key') }
  const settings = {
    ...{ ...PACE, writes },
    servers: addresses?.map((address) => `https://${address}:6443`) ?? [/"server": "(.*)"/.exec(view)?.[1]],
    tls: anonymous ? { rejectUnauthorized: false } : { ...login, servername: 'kubernetes' },
    path: anonymous ? '/readyz' : `/api/v1/namespaces${writes ? '/default/configmaps' : '?limit=1'}`,
  }
  const client = lab.spawn([process.execPath, projectPath('test/lab/api-client.js')], {
    input: JSON.stringify(settings),
  })
  const giveUp = setTimeout(() => client.kill(), 30_000)
  await client.waitFor('polling').finally(() => clearTimeout(giveUp))
  return {
    async stop(title) {
      client.kill('SIGTERM')
      const polled = JSON.parse(outputOf('The polling client', await client.done)) as Polled
      const { failed, requests, longestGapMs, errors } = polled
      say(
        `${title}: ${failed} of ${requests} requests failed ${JSON.stringify(errors)}, longest gap ${longestGapMs} ms`,
      )
      return polled
    },
  }
}

import * as z from 'zod'
import { parseJson } from '../core/parse-json.js'
import { Failure } from '../core/failure.js'
import type { HostFile } from '../host/files.js'
import { encodeLogin, loginFor, NO_DOCKER_CONFIG, type RegistryLogins } from '../inventory/docker-config.js'
import type { Inventory } from '../inventory/model.js'
import type { Host } from '../remote/host.js'
import { sh } from '../remote/sh.js'
import type { DownloadTarget } from './method.js'

export const KUBELET_LOGINS = '/var/lib/kubelet/config.json'
/** The kubelet reads only the first of these that exists, so ours takes over what a later one holds. */
const KUBELET_PATHS = [KUBELET_LOGINS, '/config.json', '/.docker/config.json']
/** Our record in that file, which the kubelet passes over. */
const OURS = 'k8s-bootstrap'

const auths = z.record(z.string(), z.unknown())
const fileShape = z.looseObject({
  auths: auths.default({}),
  [OURS]: z
    .object({
      logins: z.record(z.string(), z.object({ username: z.string(), password: z.string() })),
      /** For each entry of `auths` that we set, what the host had there, or null. */
      displaced: auths,
    })
    .optional(),
})

/** What this run has found that a host is to have, which spares its pulls a look. */
export const settledLogins = new WeakMap<Host, RegistryLogins>()

/** The run's logins, or else those that the node was given. */
export async function loginsFor(
  { registryLogins }: Inventory,
  { node, signal }: DownloadTarget,
): Promise<RegistryLogins> {
  if (registryLogins !== NO_DOCKER_CONFIG) return registryLogins
  return settledLogins.get(node.host) ?? (await NodeLogins.of(node.host, signal)).given
}

/** The logins for a node that is to be made anew, which keeps none. */
export async function loginsAfterReset(inventory: Inventory, target: DownloadTarget): Promise<RegistryLogins> {
  const logins = await loginsFor(inventory, target)
  if (logins === inventory.registryLogins || logins.size === 0) return logins
  throw new Failure(`The cluster has logins for ${[...logins.keys()].join(', ')}, and the new one would have none.`, {
    fix: 'Give `docker-config`. To do without them, give it as {"auths": {}}.',
  })
}

/** The file from which a node's kubelet takes its logins. Other people's entries may be in it. */
export class NodeLogins {
  readonly #file: z.output<typeof fileShape>

  static async of(host: Host, signal: AbortSignal): Promise<NodeLogins> {
    const script = sh`for file in ${KUBELET_PATHS}; do if [ -f "$file" ]; then cat "$file"; break; fi; done`
    return new NodeLogins((await host.run(script, { signal, printsSecrets: true })).stdout)
  }

  constructor(private readonly text = '') {
    this.#file = fileShape.safeParse(parseJson(text)).data ?? { auths: {} }
  }

  /** Those that an earlier run gave it. */
  get given(): RegistryLogins {
    return new Map(Object.entries(this.#file[OURS]?.logins ?? {}))
  }

  /** The file with these logins in place of those that were given before, or undefined if it has them. */
  fileWith(logins: RegistryLogins, mirrors: ReadonlyMap<string, string>): HostFile | undefined {
    const { auths, [OURS]: record, ...others } = this.#file
    if (!record && logins.size === 0) return undefined
    const own = Object.fromEntries(
      Object.entries({ ...auths, ...record?.displaced }).filter(([, entry]) => entry !== null),
    )
    // The kubelet picks a login by the image's name, and containerd shows it to whichever server it asks.
    const entries = [
      ...[...logins].filter(([registry]) => !mirrors.has(registry.split('/')[0]!)),
      ...[...mirrors].map(([registry, url]) => [registry, loginFor(logins, url)] as const),
    ]
    const ours = Object.fromEntries(
      entries.flatMap(([key, login]) => (login ? [[key, { auth: encodeLogin(login) }]] : [])),
    )
    const displaced = Object.fromEntries(Object.keys(ours).map((key) => [key, own[key] ?? null]))
    const kept = logins.size > 0 ? { [OURS]: { format: 1, logins: Object.fromEntries(logins), displaced } } : {}
    const content = `${JSON.stringify({ auths: { ...own, ...ours }, ...kept, ...others }, sorted, 2)}\n`
    return content === this.text ? undefined : { path: KUBELET_LOGINS, mode: '600', content }
  }
}

/** So that the order of the logins makes no change. */
function sorted(_: string, value: unknown): unknown {
  const isMapping = typeof value === 'object' && value !== null && !Array.isArray(value)
  return isMapping ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
}

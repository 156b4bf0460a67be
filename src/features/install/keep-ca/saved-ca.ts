import * as z from 'zod'
import { INSPECTED, stage, type Cluster, type Stage } from '../../../cluster/cluster.js'
import type { KeptCa } from '../../../cluster/kept-ca.js'
import { Failure } from '../../../core/failure.js'
import { parseJson } from '../../../core/parse-json.js'
import type { Step, StepContext } from '../../../engine/step.js'
import { writeFile } from '../../../host/files.js'
import type { InspectedHost } from '../../../host/node.js'
import { SAVED_CA_PREFIX } from '../../../host/paths.js'
import { sh, type Script } from '../../../remote/sh.js'

/* From the reset of existing hosts until the new cluster stands, the kept CA is in a file that outlasts a failed run. */

const savedCa = z.object({
  format: z.literal(1),
  caCert: z.string(),
  caKey: z.string(),
  adminCaKey: z.string().optional(),
  admins: z.array(z.string()),
})

const pathFor = ({ name }: Cluster): string => `${SAVED_CA_PREFIX}${name}.json`

function lastingChange(cluster: Cluster, step: Pick<Step, 'name' | 'hosts'>, detail: string, script: Script): Step {
  const apply = async ({ host, signal }: StepContext): Promise<void> =>
    void (await (await cluster.hostOf(host, signal)).run(script, { signal }))
  return { ...step, check: () => ({ kind: 'change', detail, apply }) }
}

export function saveCa(cluster: Cluster, kept: KeptCa): Step {
  const file = { path: pathFor(cluster), content: JSON.stringify({ format: 1, ...kept }), mode: '600' } as const
  // A host that loses power must not be left with an empty file.
  const script = sh`${writeFile(file)}; sync ${file.path}`
  return lastingChange(
    cluster,
    { name: 'Save the CA to keep', hosts: cluster.controlPlanes },
    `write ${file.path}`,
    script,
  )
}

export async function readSavedCa(
  cluster: Cluster,
  signal: AbortSignal,
  hosts: ReadonlyMap<string, InspectedHost> = cluster.run.results.byHost(INSPECTED),
): Promise<KeptCa | undefined> {
  const path = pathFor(cluster)
  const [name, holder] = [...hosts].find(([, { facts }]) => facts.savedCas.includes(path)) ?? []
  if (!holder) return undefined
  const { stdout } = await holder.host.run(sh`cat ${path}`, { signal, printsSecrets: true })
  const { data } = savedCa.safeParse(parseJson(stdout))
  if (!data) {
    throw new Failure(`${name}: ${path} is damaged, or from a later release.`, {
      fix: 'Use the release that wrote it. Or delete it, which may end the old kubeconfigs.',
    })
  }
  for (const key of [data.caKey, data.adminCaKey]) if (key) cluster.log.mask(key)
  return data
}

const pathsFor = (cluster: Cluster): string[] => [pathFor(cluster), `${pathFor(cluster)}.part`]

function holdersOf(cluster: Cluster): string[] {
  const holds = ({ facts }: InspectedHost): boolean => pathsFor(cluster).some((path) => facts.savedCas.includes(path))
  return [...cluster.run.results.byHost(INSPECTED)].flatMap(([name, host]) => (holds(host) ? name : []))
}

/** Ends a command that leaves its hosts in a whole cluster, or for good in none. */
export const dropSavedCa: Stage = {
  isNeeded: (cluster) => holdersOf(cluster).length > 0,
  ...stage((cluster) => {
    const step = { name: 'Remove the saved CA', hosts: holdersOf(cluster) }
    return cluster.perform([lastingChange(cluster, step, `remove ${pathFor(cluster)}`, sh`rm -f ${pathsFor(cluster)}`)])
  }),
}

import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Cluster } from './cluster.js'
import { defaultKubeconfigFolder } from './kubeconfig/file.js'

type Located = Pick<Cluster, 'name' | 'fleet' | 'front' | 'request'>

/** The admin's kubeconfig, or that of a grant's holder. It is never ~/.kube/config unless the user names that. */
export function kubeconfigPathOf(cluster: Located, holder?: string): string {
  return cluster.request.kubeconfigPath ?? `${stemOf(cluster)}${holder ? `.${holder}` : ''}.yaml`
}

export const sshFolderOf = (cluster: Located): string => `${stemOf(cluster)}.ssh`

/**
 * The command line's files go by the cluster's name and place, and not by the arguments that led to it. Nor by its CA:
 * a rebuilt cluster keeps its file, and a backup that is restored elsewhere must not take over the original's.
 */
function stemOf({ name, fleet, front }: Located): string {
  const stems = fleet.places.map((place) => {
    const hash = createHash('sha256').update(place).digest('hex').slice(0, 8)
    return join(defaultKubeconfigFolder(front.env), `${name}-${hash}`)
  })
  return stems.find((stem) => existsSync(`${stem}.yaml`) || existsSync(`${stem}.ssh`)) ?? stems[0]!
}

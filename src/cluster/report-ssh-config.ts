import { mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { asFailure } from '../core/failure.js'
import type { Member } from '../inventory/model.js'
import type { LoginKey } from '../remote/host.js'
import { fitsSshConfig, renderSshConfig, type ConfigHost } from '../remote/ssh-config.js'
import { CLUSTER_STATE, INSPECTED, NODE, type Cluster, type ClusterState } from './cluster.js'
import { replaceFile } from './kubeconfig/file.js'
import { sshFolderOf } from './local-files.js'
import { identify } from './node-identity.js'

/** Writes the file for `ssh -F` when the command has ended, failed or not, for the hosts that are then left. */
export function reportSshConfig(cluster: Cluster): void {
  const { run, connections, log } = cluster
  if (cluster.planOnly) return
  cluster.atEnd(() => {
    try {
      const hasLoggedIn = connections.some((connect) => run.results.allOf(connect).length > 0)
      const hosts = hasLoggedIn ? cluster.hosts.flatMap((member) => configHostOf(member, cluster) ?? []) : []
      const isOfUse = hosts.some(({ route }) => typeof route === 'object')
      cluster.report({ sshConfig: isOfUse ? writeFiles(hosts, cluster) : undefined })
    } catch (thrown) {
      log.warn(`The ssh-config could not be written: ${asFailure(thrown).message}`)
    }
    return Promise.resolve()
  })
}

function configHostOf(member: Member, cluster: Cluster): ConfigHost | undefined {
  const route = cluster.fleet.routeTo(member.name)
  const address = typeof route === 'object' ? route.address : undefined
  return route && { names: [member.name, nodeNameOf(member, address, cluster), address], route }
}

function nodeNameOf({ name, nodeName }: Member, address: string | undefined, cluster: Cluster): string | undefined {
  const { results } = cluster.run
  if (nodeName || !cluster.members.has(name)) return nodeName
  if (results.has(NODE, name)) return results.get(NODE, name).name
  const state: ClusterState = results.allOf(CLUSTER_STATE)[0] ?? { source: 'hosts', hosts: results.byHost(INSPECTED) }
  if (results.has(INSPECTED, name)) return identify(name, results.get(INSPECTED, name), cluster, state).name
  return address && state.existing?.nodes?.find((node) => node.address === address)?.name
}

/** A step's folder goes in its post step, so keys may be put there. The command line only names their own files. */
function writeFiles(hosts: readonly ConfigHost[], cluster: Cluster): string {
  const { workflowStep } = cluster.front
  const folder = resolve(workflowStep ? join(workflowStep.folder, 'ssh') : sshFolderOf(cluster))
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const placed = new Map<string, string>()
  const fileOf = ({ text, file }: LoginKey): string | undefined => {
    if (!workflowStep && (!file || fitsSshConfig(file))) return file
    if (!placed.has(text)) {
      const path = join(folder, `key-${placed.size + 1}`)
      rmSync(path, { force: true })
      if (workflowStep) replaceFile(path, text)
      else symlinkSync(file!, path)
      placed.set(text, path)
    }
    return placed.get(text)
  }
  const files = renderSshConfig(hosts, { folder, fileOf, prompts: !workflowStep })
  for (const [name, text] of Object.entries(files)) replaceFile(join(folder, name), text)
  return join(folder, 'config')
}

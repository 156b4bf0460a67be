import { KUBELET_LOGINS, NodeLogins, settledLogins } from '../downloads/node-logins.js'
import { registryFile } from '../downloads/mirrors.js'
import { done, RUNNER, type Step, type StepContext } from '../engine/step.js'
import { changeUnless, journalledChange } from '../host/change.js'
import { filesMatch, putFiles } from '../host/files.js'
import { encodeLogin, NO_DOCKER_CONFIG, type RegistryLogins } from '../inventory/docker-config.js'
import { lines, sh, type Script } from '../remote/sh.js'
import { CLUSTER_STATE, NODE, type Cluster } from './cluster.js'

export interface LoginsOfNode {
  logins: RegistryLogins
  /** The change to the kubelet's file, if it lacks them. It is for a script that is `journalled`. */
  change?: { detail: string; script: Script }
}

/** With no `docker-config` a node keeps the logins that it has, and a new one gets those of the control plane. */
export async function loginsOfNode(cluster: Cluster, context: StepContext): Promise<LoginsOfNode> {
  const { inventory, log } = cluster
  const { signal } = context
  const { host, facts } = context.resultOf(NODE)
  const isGiven = inventory.registryLogins !== NO_DOCKER_CONFIG
  const stored = isGiven || facts.mark ? await NodeLogins.of(host, signal) : undefined
  let logins = isGiven ? inventory.registryLogins : (stored?.given ?? NO_DOCKER_CONFIG)
  if (!isGiven && !cluster.allNew && !facts.joined && logins.size === 0) {
    const { existing, hosts } = cluster.run.results.get(CLUSTER_STATE, RUNNER)
    const leader = hosts.get(existing?.leader ?? '')
    if (leader) logins = (await NodeLogins.of(leader.host, signal)).given
  }
  settledLogins.set(host, logins)
  for (const login of logins.values()) for (const secret of [login.password, encodeLogin(login)]) log.mask(secret)
  if (!stored && logins.size === 0) return { logins }

  const before = stored ?? (await NodeLogins.of(host, signal))
  const file = before.fileWith(logins, inventory.downloads.registries)
  if (!file) return { logins }
  const dropped = [...before.given.keys()].filter((registry) => !logins.has(registry)).join(', ')
  if (dropped) log.warn(`${context.host} loses its login for ${dropped}, which \`docker-config\` no longer has.`)
  // The kubelet keeps what it has read for five minutes. Pods run on while it restarts.
  const reload = sh`systemctl try-restart kubelet.service`
  const script = lines(
    facts.joined && sh`on_undo ${`${reload.text} 2>/dev/null || :`}`,
    // kubeadm may have made the folder, and its reset leaves one that holds a file.
    facts.joined && sh`on_undo ${`rmdir ${KUBELET_LOGINS.replace(/\/[^/]+$/, '')} 2>/dev/null || :`}`,
    putFiles([file]),
    facts.joined && reload,
  )
  const detail = logins.size > 0 ? `log in to ${[...logins.keys()].join(', ')}` : `log out of ${dropped}`
  return { logins, change: { detail, script } }
}

/** For the commands that do not prepare nodes. */
export function renewLogins(cluster: Cluster): Step {
  const { registryLogins, downloads } = cluster.inventory
  const mirrors = [...downloads.registries].map((mirror) => registryFile(mirror, registryLogins))
  return {
    name: 'Give the nodes the registry logins',
    hosts: registryLogins === NO_DOCKER_CONFIG ? [] : cluster.targets,
    async check(context) {
      const node = context.resultOf(NODE)
      const { change } = await loginsOfNode(cluster, context)
      const script = putFiles(mirrors)
      if (change) return journalledChange(node, { ...change, script: lines(script, change.script), units: ['kubelet'] })
      if (mirrors.length === 0) return done()
      return changeUnless(filesMatch(mirrors), node, { detail: 'log in to the mirrors', script }, context)
    },
  }
}

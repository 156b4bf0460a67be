import { CLUSTER_STATE, type Cluster, type ClusterState } from '../../cluster/cluster.js'
import { healthyMembers, listMembers } from '../../cluster/etcd/members.js'
import { writeSealedFile } from '../../cluster/etcd/sealed-file.js'
import { requireRestorable, streamSnapshot } from '../../cluster/etcd/snapshot.js'
import { requireRunning } from '../../cluster/find-cluster.js'
import { refuseForeignHost, refuseOtherMember, withHostName } from '../../cluster/ownership.js'
import { refuseOpenTransaction } from '../../cluster/transaction/record.js'
import { Failure } from '../../core/failure.js'
import type { Log } from '../../core/log.js'
import { action, RUNNER, skipped, type CheckResult, type StepFactory } from '../../engine/step.js'
import { clusterSettingsSchema } from '../../host/cluster-settings.js'
import { handedOutAdmin, KEPT_FILES } from '../../host/kept-files.js'
import { ETCD_PKI_DIR, PKI_DIR } from '../../host/paths.js'
import { readPki } from '../../host/pki.js'
import type { Host } from '../../remote/host.js'
import { sh, type Script } from '../../remote/sh.js'
import type { BackupContents } from './contents.js'

type Pki = BackupContents['pki']

/** kubeadm makes these for each host, and a restore makes them anew. */
const PER_HOST =
  /^(apiserver(-kubelet-client|-etcd-client)?|front-proxy-client|etcd\/(server|peer|healthcheck-client))\./

/** Also what the user keeps there, such as the configuration without which encrypted Secrets cannot be read. */
async function readSharedPki(host: Host, log: Log, signal: AbortSignal): Promise<{ pki: Pki; binaryPki: Pki }> {
  const print = async (script: Script): Promise<string> =>
    (await host.run(sh`cd ${PKI_DIR}; ${script}`, { signal, printsSecrets: true })).stdout
  const list = async (test: Script): Promise<string[]> =>
    (await print(sh`find -L . -type f ${test} -printf '%P\0'`))
      .split('\0')
      .filter((name) => name && !PER_HOST.test(name))
  const read = await readFiles(host, PKI_DIR, await list(sh`-exec grep -Iq '' {} ';'`), log, signal)
  const pki = Object.fromEntries(Object.entries(read).filter(([, content]) => !content.includes('\uFFFD')))
  const binaryPki: Record<string, string> = {}
  for (const name of await list(sh`-true`)) {
    if (!Object.hasOwn(pki, name)) binaryPki[name] = await print(sh`base64 -w 0 <${name}`)
  }
  return { pki, binaryPki }
}

async function readFiles(host: Host, from: string, names: string[], log: Log, signal: AbortSignal): Promise<Pki> {
  const files = await readPki(host, { from, to: '', names }, log, signal)
  return Object.fromEntries(files.map(({ path, content }) => [path.slice(1), content]))
}

function withoutCluster(cluster: Cluster, { hosts }: ClusterState, ifNoCluster: 'fail' | 'skip'): CheckResult<void> {
  for (const [name, { facts }] of hosts) withHostName(name, () => refuseForeignHost(facts, cluster.name))
  const found = `No control plane of the inventory holds a cluster named "${cluster.name}".`
  if (ifNoCluster === 'fail') {
    throw new Failure(found, {
      fix: 'Check `cluster-name` and the inventory. If it may not exist yet, set `if-no-cluster: skip`.',
    })
  }
  cluster.log.warn(`${found} No backup is written.`)
  cluster.report({ verdict: 'found no such cluster, and wrote no file' })
  return skipped('there is no cluster')
}

/** Needs one control plane that answers, and one healthy member of etcd. */
export function takeBackup(path: string, passphrase: string, ifNoCluster: 'fail' | 'skip'): StepFactory<void, Cluster> {
  return (cluster) => ({
    name: 'Write the backup',
    alwaysShown: true,
    hosts: [RUNNER],
    after: [CLUSTER_STATE],
    async check(context) {
      const { signal } = context
      const state = context.resultOf(CLUSTER_STATE)
      if (!state.existing) return withoutCluster(cluster, state, ifNoCluster)
      const running = requireRunning(cluster, state, '`up` starts stopped services.')
      const leader = running.leaderHost
      const { externalEtcd: external = false, ...settings } = clusterSettingsSchema.parse(leader.facts.mark)
      await refuseOpenTransaction(leader, signal)

      const members = external ? await listMembers(leader.host, signal) : []
      const healthy = external ? await healthyMembers(leader.host, members, signal) : []
      const source = external
        ? [...state.hosts.values()].find(({ facts }) =>
            healthy.some(({ address }) => address === facts.mark?.nodeAddress),
          )
        : leader
      if (!source) {
        throw new Failure('No healthy member of the external etcd could be logged in to.', {
          fix: "List etcd's hosts in the inventory.",
        })
      }
      refuseOtherMember(source.facts, cluster.name, running)
      const about = {
        ...settings,
        version: running.version,
        controlPlanes: running.nodes.flatMap(({ controlPlane, name, address = '' }) =>
          controlPlane ? [{ name, address }] : [],
        ),
        etcdHosts: members.map(({ address }) => address),
      }
      return action(`save etcd and the PKI to ${path}`, async ({ signal }) => {
        await requireRestorable(source.host, external, signal)
        const { pki: shared, binaryPki } = await readSharedPki(leader.host, cluster.log, signal)
        const etcdCa = ['etcd/ca.crt', 'etcd/ca.key']
        // A restore makes admin.conf anew, and `rebuild.keep-ca` must still know the kubeconfigs from before it.
        const own = [...state.hosts.values()].filter(({ facts }) => facts.caCert === running.caCert)
        const admins = [shared[KEPT_FILES.admins], ...own.map(({ facts }) => handedOutAdmin(facts.certificates))].join(
          '',
        )
        const pki = {
          ...shared,
          ...(admins && { [KEPT_FILES.admins]: admins }),
          ...(external && (await readFiles(source.host, ETCD_PKI_DIR, etcdCa, cluster.log, signal))),
        }
        const contents = { ...about, takenAt: new Date().toISOString(), pki, binaryPki }
        await writeSealedFile(path, passphrase, JSON.stringify(contents), (write) =>
          streamSnapshot(source.host, external, write, signal),
        )
        cluster.report({
          backupFile: path,
          details: { Backup: `${path} holds Kubernetes ${about.version} as it was at ${contents.takenAt}.` },
        })
      })
    },
  })
}

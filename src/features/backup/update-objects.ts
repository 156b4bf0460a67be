import { awaitApi } from '../../cluster/await-api.js'
import { NODE, type Cluster } from '../../cluster/cluster.js'
import { compareConfig } from '../../cluster/config/compare-config.js'
import type { ObjectPatches } from '../../cluster/config/stored-config.js'
import { inKubeSystem } from '../../cluster/kube/kube.js'
import { lackOfApi } from '../../cluster/kube/waits.js'
import { initConfig } from '../../cluster/kubeadm/config.js'
import { aliasOf, clusterInfo, KUBE_PROXY, kubeProxyAlias, type Workload } from '../../cluster/kubeadm/raw-join.js'
import { runOnNode } from '../../cluster/run-on-node.js'
import { changedKinds } from '../../cluster/settings.js'
import { endpointOf } from '../../cluster/spec.js'
import { action, done, goesWithEarlierWork, ResultKey, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { waitUntil, type Lack } from '../../engine/wait-until.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import { settingsOfBackup, type BackupContents } from './contents.js'
import { addressesOfAll } from './layout.js'

const API_ENDPOINTS = '/apis/discovery.k8s.io/v1/namespaces/default/endpointslices/kubernetes'
const KUBE_PROXY_PODS = inKubeSystem(['pods', '--selector', 'k8s-app=kube-proxy'])

const addressesNow = (names: readonly string[], context: StepContext): string[] =>
  addressesOfAll(names.map((name) => context.resultOf(NODE, name)))

/** What brings the backup's `kubernetes.config` to the inventory's. It refuses a field that cannot change. */
const CONFIG_PATCHES = new ResultKey<ObjectPatches>("the changes to the backup's configuration")

export function compareStoredConfig(cluster: Cluster, backup: BackupContents): Step<ObjectPatches> {
  // The other two are for one node, and are stored nowhere.
  const kinds = changedKinds([settingsOfBackup(backup)], cluster).filter((kind) => !/^(Init|Join)/.test(kind))
  return {
    name: "Compare kubernetes.config with the backup's",
    readOnly: true,
    hosts: [RUNNER],
    gives: CONFIG_PATCHES,
    async check(context) {
      if (kinds.length === 0) return done(new Map())
      const { patches } = await compareConfig(cluster, [context.resultOf(awaitApi).leader], kinds, context.signal)
      cluster.log.warn(`The backup has another ${kinds.join(' and ')}. The restored cluster gets the inventory's.`)
      return done(patches)
    },
  }
}

/** The snapshot has the addresses and settings of its day, in objects that later joins and upgrades go by. */
export function updateObjects(cluster: Cluster, backup: BackupContents): Step {
  const { endpoint } = cluster.inventory.kubernetes
  return {
    name: "Update the cluster's own settings",
    hosts: [RUNNER],
    check(context) {
      const { leader, kube, version, caCert } = context.resultOf(awaitApi)
      const [planes, etcd] = [addressesNow(cluster.controlPlanes, context), addressesNow(cluster.etcdHosts, context)]
      const patches = context.resultOf(CONFIG_PATCHES)
      const isProxyStale = endpoint !== backup.endpoint || version !== backup.version
      const isStale =
        isProxyStale ||
        String(planes) !== String(addressesOfAll(backup.controlPlanes)) ||
        String(etcd) !== String(backup.etcdHosts.toSorted())
      if (!isStale && patches.size === 0) return done()

      const config = initConfig(cluster, leader, version, { etcdAddresses: etcd.length > 0 ? etcd : undefined })
      const phase = (...words: string[]): Script =>
        sh`printf %s ${config} | GODEBUG=netdns=go kubeadm init phase ${words} --config /dev/stdin`
      // No rollout is waited for, as some Nodes have yet to get their machines.
      async function apply(context: StepContext): Promise<void> {
        const { signal } = context
        for (const [ref, patch] of patches) await kube.patch(inKubeSystem(ref), patch, signal)
        if (!isStale) return
        const proxy = await kube.get<Workload>(KUBE_PROXY, signal)
        const rewritesProxy = proxy && isProxyStale
        await runOnNode(
          leader,
          lines(phase('upload-config', 'kubeadm'), rewritesProxy && phase('addon', 'kube-proxy')),
          context,
        )
        const alias = kubeProxyAlias(planes.find((address) => address === aliasOf(proxy)) ?? leader.address)
        const info = clusterInfo(endpointOf(cluster, leader.address), caCert)
        await kube.apply([info, ...(proxy && !endpoint ? [alias] : [])], signal)
        if (rewritesProxy) await kube.delete(KUBE_PROXY_PODS, signal, { wait: false })
      }
      return { kind: 'change', detail: "store today's addresses and settings", apply, undo: goesWithEarlierWork }
    },
  }
}

/** Pods are sent to the backup's API servers until their leases in the snapshot have run out. */
export function awaitOwnEndpoints({ controlPlanes }: Cluster, backup: BackupContents): Step {
  return {
    name: "Wait for the API's Service",
    readOnly: true,
    hosts: [RUNNER],
    check(context) {
      const planes = addressesNow(controlPlanes, context)
      const old = addressesOfAll(backup.controlPlanes).filter((address) => !planes.includes(address))
      if (old.length === 0) return done()
      const { kube } = context.resultOf(awaitApi)
      async function findLack(): Promise<Lack | undefined> {
        const slice = await kube.raw(API_ENDPOINTS, context.signal)
        const stale = old.find((address) => slice.includes(`"${address}"`))
        return stale ? { lacking: `the Service "kubernetes" to drop ${stale}` } : undefined
      }
      return action('it has no old address', (context) => waitUntil(() => findLack().catch(lackOfApi), context))
    },
  }
}

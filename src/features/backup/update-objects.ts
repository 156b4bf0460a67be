import { awaitApi } from '../../cluster/await-api.js'
import { NODE, type Cluster } from '../../cluster/cluster.js'
import { lackOfApi } from '../../cluster/kube/waits.js'
import { initConfig } from '../../cluster/kubeadm/config.js'
import { aliasOf, clusterInfo, KUBE_PROXY, kubeProxyAlias, type Workload } from '../../cluster/kubeadm/raw-join.js'
import { runOnNode } from '../../cluster/run-on-node.js'
import { diffSettings, settingsOf } from '../../cluster/settings.js'
import { endpointOf } from '../../cluster/spec.js'
import { action, done, goesWithEarlierWork, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { waitUntil, type Lack } from '../../engine/wait-until.js'
import { lines, sh } from '../../remote/sh.js'
import { settingsOfBackup, type BackupContents } from './contents.js'
import { addressesOfAll } from './layout.js'

const addressesNow = (names: readonly string[], context: StepContext): string[] =>
  addressesOfAll(names.map((name) => context.resultOf(NODE, name)))

/** The snapshot has the addresses and settings of its day, in objects that later joins and upgrades go by. */
export function updateObjects(cluster: Cluster, backup: BackupContents): Step {
  return {
    name: "Update the cluster's own settings",
    hosts: [RUNNER],
    check(context) {
      const { leader, kube, version, caCert } = context.resultOf(awaitApi)
      const [planes, etcd] = [addressesNow(cluster.controlPlanes, context), addressesNow(cluster.etcdHosts, context)]
      const hasMoved =
        String(planes) !== String(addressesOfAll(backup.controlPlanes)) ||
        String(etcd) !== String(backup.etcdHosts.toSorted())
      const changed = diffSettings(settingsOfBackup(backup), settingsOf(cluster))
        .map(({ key }) => key)
        .filter((key) => key !== 'JoinConfiguration')
      if (version !== backup.version) changed.push('version')
      if (!hasMoved && changed.length === 0) return done()

      const config = initConfig(cluster, leader, version, { etcdAddresses: etcd.length > 0 ? etcd : undefined })
      const phase = (...words: string[]) =>
        sh`printf %s ${config} | GODEBUG=netdns=go kubeadm init phase ${words} --config /dev/stdin`
      async function apply(context: StepContext): Promise<void> {
        const { signal } = context
        const proxy = await kube.get<Workload>(KUBE_PROXY, signal)
        const rewritesProxy = proxy !== undefined && changed.length > 0
        const script = lines(
          phase('upload-config', 'kubeadm'),
          changed.includes('KubeletConfiguration') && phase('upload-config', 'kubelet'),
          rewritesProxy && phase('addon', 'kube-proxy'),
        )
        await runOnNode(leader, script, context)
        const alias = planes.find((address) => address === aliasOf(proxy)) ?? leader.address
        const needsAlias = proxy !== undefined && !cluster.inventory.kubernetes.endpoint
        await kube.apply(
          [clusterInfo(endpointOf(cluster, leader.address), caCert), ...(needsAlias ? [kubeProxyAlias(alias)] : [])],
          signal,
        )
        if (!rewritesProxy) return
        await kube.delete({ ...KUBE_PROXY, object: ['pods', '--selector', 'k8s-app=kube-proxy'] }, signal, {
          wait: false,
        })
      }
      if (changed.length > 0) {
        cluster.log.warn(`The restored cluster does not have the backup's ${changed.join(' and ')}, but today's.`)
      }
      const detail = `store today's ${[...(hasMoved ? ['addresses'] : []), ...changed].join(', ')}`
      return { kind: 'change', detail, apply, undo: goesWithEarlierWork }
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

const API_ENDPOINTS = '/apis/discovery.k8s.io/v1/namespaces/default/endpointslices/kubernetes'

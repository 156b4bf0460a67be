import { awaitApi } from '../../cluster/await-api.js'
import { CLUSTER_STATE, NODE, type Cluster } from '../../cluster/cluster.js'
import {
  awaitExternalEtcd,
  ETCD_CLIENT_FILES,
  makeCertificates,
  startEtcdMember,
  wipeExternalEtcd,
  type ExternalEtcd,
} from '../../cluster/etcd/external.js'
import { listImages } from '../../cluster/list-images.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { journalledChange, returning } from '../../host/change.js'
import type { HostFile } from '../../host/files.js'
import { ETCD_IN_USE_FILE, ETCD_PKI_DIR, PKI_DIR } from '../../host/paths.js'
import { readPki } from '../../host/pki.js'
import { lines, sh } from '../../remote/sh.js'
import { chooseVersion } from './install-binaries.js'
import { pullImages } from './pull-images.js'

/** None when etcd is stacked. */
const etcdTargets = ({ etcdHosts, targets }: Cluster): string[] => etcdHosts.filter((name) => targets.includes(name))

export function createEtcdCa(cluster: Cluster): Step<HostFile[]> {
  return {
    name: "Create etcd's CA",
    hosts: etcdTargets(cluster).slice(0, 1),
    check(context) {
      if (context.resultOf(CLUSTER_STATE, RUNNER).existing) return done([])
      const node = context.resultOf(NODE)
      const script = lines(
        wipeExternalEtcd,
        makeCertificates(node, context.resultOf(chooseVersion), ['etcd-ca', 'apiserver-etcd-client']),
      )
      const copy = { from: ETCD_PKI_DIR, to: ETCD_PKI_DIR, names: ['etcd/ca.key', ...ETCD_CLIENT_FILES] }
      const change = journalledChange(node, { detail: 'make a CA and a client certificate', script })
      return returning(change, ({ signal }) => readPki(node.host, copy, cluster.log, signal))
    },
  }
}

/** Gives nothing when the cluster was there already. */
export function startExternalEtcd(cluster: Cluster): Step<ExternalEtcd | undefined> {
  const hosts = etcdTargets(cluster)
  return {
    name: 'Start etcd',
    hosts,
    // Members wait for each other, so all have their image before one starts.
    afterAll: hosts.length > 0 ? [createEtcdCa, pullImages] : [],
    check(context) {
      if (context.resultOf(CLUSTER_STATE, RUNNER).existing) return done(undefined)
      const node = context.resultOf(NODE)
      const peers = hosts.map((name) => context.resultOf(NODE, name))
      const files = context.resultOf(createEtcdCa, hosts[0])
      const [version, image] = [context.resultOf(chooseVersion), context.resultOf(listImages).etcd]
      const certificates = ['etcd-server', 'etcd-peer']
      const change = startEtcdMember(node, { peers, version, image, files, certificates, then: awaitExternalEtcd })
      return returning(change, () => ({
        addresses: peers.map(({ address }) => address),
        clientFiles: files.slice(1).map((file) => ({ ...file, path: file.path.replace(ETCD_PKI_DIR, PKI_DIR) })),
      }))
    },
  }
}

export function protectExternalEtcd(cluster: Cluster): Step {
  return {
    name: "Mark etcd's data as in use",
    hosts: etcdTargets(cluster),
    afterAll: [awaitApi],
    check(context) {
      const node = context.resultOf(NODE)
      if (node.facts.etcd === 'in-use') return done()
      return journalledChange(node, { detail: 'mark the data as in use', script: sh`: >${ETCD_IN_USE_FILE}` })
    },
  }
}

import { placeData, type EtcdRestore } from '../../cluster/etcd/data.js'
import { makeCertificates, startEtcdMember } from '../../cluster/etcd/external.js'
import { initConfig } from '../../cluster/kubeadm/config.js'
import { recordJoined, runKubeadm } from '../../cluster/kubeadm/run-kubeadm.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import type { Work } from '../../engine/step.js'
import type { Node } from '../../host/node.js'
import { ETCD_IN_USE_FILE, ETCD_PKI_DIR, PKI_DIR } from '../../host/paths.js'
import { lines, sh } from '../../remote/sh.js'
import { pkiFiles, type BackupContents } from './contents.js'
import { addressesOfAll } from './layout.js'

/** The cluster's objects come from the snapshot, and kubeadm's preflight would refuse the data that is in place. */
const SKIPPED_PHASES = 'preflight,upload-config,upload-certs,bootstrap-token,addon,show-join-command'

export interface Rebuilding {
  cluster: ClusterSpec
  backup: BackupContents
  etcdRestore: EtcdRestore
  version: string
  /** Where the member's new data has been built. */
  work: string
}

/** Makes a bare host a control plane of the backup's cluster. It ends only when etcd has a quorum, so all run at once. */
export function rebuildControlPlane(
  { cluster, backup, etcdRestore, version, work }: Rebuilding,
  node: Node,
  controlPlanes: readonly Node[],
): Work<void> {
  const { external, peers } = etcdRestore
  const config = initConfig(cluster, node, version, { etcdAddresses: external ? addressesOfAll(peers) : undefined })
  // The manifest says where the data goes.
  const stacked = lines(
    sh`printf %s ${config} | kubeadm init phase etcd local --config /dev/stdin >&2`,
    placeData(work, etcdRestore),
  )
  const withoutKey = sh`${makeCertificates(node, version, ['apiserver-etcd-client'], PKI_DIR)}
rm ${PKI_DIR}/etcd/ca.key`
  return runKubeadm(cluster, node, {
    detail: `make it the control plane ${node.name}, Kubernetes ${version}`,
    command: 'init',
    flags: ['--skip-phases', SKIPPED_PHASES],
    config,
    controlPlaneAddresses: [...new Set([node.address, ...addressesOfAll(controlPlanes)])],
    files: pkiFiles(backup, PKI_DIR, () => true),
    // Starting over would wipe what may by then be a voting member of etcd.
    repeatable: false,
    before: external ? withoutKey : stacked,
    then: recordJoined,
  })
}

/** Makes a bare host a member of external etcd. */
export function rebuildEtcdHost(
  { backup, etcdRestore, version, work }: Rebuilding,
  node: Node,
  image: string,
): Work<void> {
  return startEtcdMember(node, {
    ...{ version, image, peers: etcdRestore.peers, placeData: placeData(work, etcdRestore) },
    files: pkiFiles(backup, ETCD_PKI_DIR, (name) => name.startsWith('etcd/ca.')),
    certificates: ['etcd-server', 'etcd-peer', 'apiserver-etcd-client'],
    then: sh`: >${ETCD_IN_USE_FILE}`,
  })
}

import { awaitExternalEtcd } from '../../cluster/etcd/await-health.js'
import {
  ETCD_CLIENT_FILES,
  ETCD_UNIT,
  etcdService,
  installEtcdBinaries,
  makeCertificates,
  type ExternalEtcd,
} from '../../cluster/etcd/external.js'
import type { Images } from '../../cluster/list-images.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import type { Log } from '../../core/log.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { journalledChange, returning } from '../../host/change.js'
import { writeFile, type HostFile } from '../../host/files.js'
import { removeExternalEtcd } from '../../host/journal-undo.js'
import { ETCD_DATA_DIR, ETCD_IN_USE_FILE, ETCD_PKI_DIR, PKI_DIR } from '../../host/paths.js'
import { readPki } from '../../host/pki.js'
import { defineRemoveTree } from '../../host/remove-tree.js'
import { startService } from '../../host/services.js'
import { lines, sh } from '../../remote/sh.js'
import type { InitSteps } from './init-control-plane.js'

/** Only for a host whose etcd holds nothing of value: no control plane uses it yet, or a backup replaces it. */
export const startOver = sh`
systemctl stop ${ETCD_UNIT} 2>/dev/null || :
${defineRemoveTree}
${removeExternalEtcd}
make_dir ${ETCD_PKI_DIR}
make_dir ${ETCD_DATA_DIR}
on_undo ${`: claim ${ETCD_PKI_DIR}`}
chmod 700 ${ETCD_DATA_DIR}`

export interface EtcdSteps {
  steps: Step<unknown>[]
  /** Gives nothing when the cluster was there already. */
  start: Step<ExternalEtcd | undefined>
}

/** Has no hosts when etcd is stacked. */
export function startExternalEtcd(
  blueprint: ClusterSpec,
  earlier: InitSteps,
  images: Step<Images>,
  pull: Step,
  log: Log,
): EtcdSteps {
  const { nodes, survey, versions } = earlier
  const hosts = blueprint.etcdHosts.filter((name) => blueprint.targets.includes(name))
  const authority: Step<HostFile[]> = {
    name: "Make etcd's certificate authority",
    hosts: hosts.slice(0, 1),
    check(context) {
      if (context.resultOf(survey, RUNNER).running) return done([])
      const node = context.resultOf(nodes)
      const script = lines(
        startOver,
        makeCertificates(node, context.resultOf(versions), ['etcd-ca', 'apiserver-etcd-client']),
      )
      const copy = { from: ETCD_PKI_DIR, to: ETCD_PKI_DIR, names: ['etcd/ca.key', ...ETCD_CLIENT_FILES] }
      const change = journalledChange(node, { detail: 'make a CA and a client certificate', script })
      return returning(change, ({ signal }) => readPki(node.host, copy, log, signal))
    },
  }
  const start: Step<ExternalEtcd | undefined> = {
    name: 'Start etcd',
    hosts,
    // Members wait for each other, so all have their image before one starts.
    afterAll: hosts.length > 0 ? [authority, pull] : [],
    check(context) {
      if (context.resultOf(survey, RUNNER).running) return done(undefined)
      const node = context.resultOf(nodes)
      const peers = hosts.map((name) => context.resultOf(nodes, name))
      const files = context.resultOf(authority, hosts[0])
      const change = journalledChange(node, {
        detail: `start a member of ${hosts.length}`,
        units: [ETCD_UNIT],
        script: sh`
${startOver}
mkdir -p ${`${ETCD_PKI_DIR}/etcd`}
${lines(files.map(writeFile))}
${makeCertificates(node, context.resultOf(versions), ['etcd-server', 'etcd-peer'])}
${installEtcdBinaries(context.resultOf(images).etcd, node.facts.binDir)}
${startService(etcdService(node, peers))}
${awaitExternalEtcd}`,
      })
      return returning(change, () => ({
        addresses: peers.map(({ address }) => address),
        clientFiles: files.slice(1).map((file) => ({ ...file, path: file.path.replace(ETCD_PKI_DIR, PKI_DIR) })),
      }))
    },
  }
  return { steps: [authority, start], start }
}

export function protectExternalEtcd({ start }: EtcdSteps, { nodes }: InitSteps, api: Step<unknown>): Step {
  return {
    name: "Protect etcd's data",
    hosts: start.hosts,
    afterAll: [api],
    check(context) {
      const node = context.resultOf(nodes)
      if (node.facts.etcd === 'in-use') return done()
      return journalledChange(node, { detail: 'mark the data as in use', script: sh`: >${ETCD_IN_USE_FILE}` })
    },
  }
}

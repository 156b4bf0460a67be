import type { Cluster } from '../../../cluster/cluster.js'
import { makeCertificates } from '../../../cluster/etcd/external.js'
import { keptFilesFor } from '../../../cluster/kept-ca.js'
import type { HostFile } from '../../../host/files.js'
import { BEFORE_DIR } from '../../../host/kubeadm-files.js'
import type { Node } from '../../../host/node.js'
import { NODE_DIR, PKI_DIR } from '../../../host/paths.js'
import { sh } from '../../../remote/sh.js'
import { findKeptCa } from './find-kept-ca.js'
import { readSavedCa } from './saved-ca.js'

const WORK_DIR = '/run/k8s-bootstrap.ca'

/** For the first control plane: the CA that `kubeadm init` would make, made early so that the kept one can vouch for it. */
export async function makeCaFiles(
  cluster: Cluster,
  node: Node,
  version: string,
  signal: AbortSignal,
): Promise<HostFile[]> {
  const { inventory, run, log } = cluster
  const kept = run.results.allOf(findKeptCa)[0] ?? (await readSavedCa(cluster, signal))
  const given = inventory.kubernetes.config.documents.ClusterConfiguration
  const { encryptionAlgorithm, caCertificateValidityPeriod } = given ?? {}
  const script = sh`
from=${PKI_DIR}
[ ! -d ${NODE_DIR} ] || from=${BEFORE_DIR}$from
if [ -e "$from/ca.crt" ]; then printf brought; else
  from=${WORK_DIR}
  trap 'rm -rf "$from"' EXIT
  rm -rf "$from"
  { ${makeCertificates(node, version, ['ca'], WORK_DIR, { encryptionAlgorithm, caCertificateValidityPeriod })}; } >&2
fi
for name in ca.crt ca.key; do printf '\0'; cat "$from/$name"; done`
  const { stdout } = await node.host.run(script, { signal, printsSecrets: true })
  const [isBrought, caCert = '', caKey = ''] = stdout.split('\0')
  const files: HostFile[] = [
    { path: `${PKI_DIR}/ca.crt`, content: caCert },
    { path: `${PKI_DIR}/ca.key`, content: caKey, mode: '600' },
    ...keptFilesFor({ caCert, caKey }, kept),
  ]
  for (const { content, mode } of files) if (mode === '600') log.mask(content)
  if (isBrought)
    log.warn(
      `${node.member.name} has a CA of yours in ${PKI_DIR}. Any old node that it signed can act in the new cluster.`,
    )
  return files
}

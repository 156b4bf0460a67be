import { API_VERSIONS } from '../../inventory/kubeadm-documents.js'
import { sh, type Script } from '../../remote/sh.js'
import type { HostFile } from '../host/files.js'
import { ETCD_DATA_DIR, ETCD_PKI_DIR, UNITS_DIR } from '../host/paths.js'
import { UNSET_PROXY, type Service } from '../host/services.js'
import { CTR } from '../kubernetes/ctr.js'
import type { Node } from '../node.js'

/* External etcd is a systemd service, in folders of its own, so that its host may also be, or cease to be, a node. */

export const ETCD_UNIT = 'etcd-external.service'
/** What an API server needs to talk to it, relative to either PKI folder. */
export const ETCD_CLIENT_FILES = ['etcd/ca.crt', 'apiserver-etcd-client.crt', 'apiserver-etcd-client.key']

/** How the control planes reach external etcd. */
export interface ExternalEtcd {
  addresses: readonly string[]
  clientFiles: readonly HostFile[]
}

/** Has kubeadm make certificates. They last ten years, as no upgrade renews those of an external etcd. */
export function makeCertificates(node: Node, version: string, names: readonly string[], dir = ETCD_PKI_DIR): Script {
  const config = [
    {
      apiVersion: API_VERSIONS.InitConfiguration,
      kind: 'InitConfiguration',
      localAPIEndpoint: { advertiseAddress: node.address },
      nodeRegistration: { name: node.name },
    },
    {
      apiVersion: API_VERSIONS.ClusterConfiguration,
      kind: 'ClusterConfiguration',
      kubernetesVersion: `v${version}`,
      certificatesDir: dir,
      encryptionAlgorithm: 'ECDSA-P256',
      certificateValidityPeriod: '87600h',
    },
  ]
  const text = config.map((document) => JSON.stringify(document)).join('\n---\n')
  return sh`
set -- ${names}
for name; do printf '%s\n' --- ${text} | kubeadm init phase certs "$name" --config /dev/stdin; done`
}

/** Copies etcd's programs out of its image, in a script that is `journalled`. */
export function installEtcdPrograms(image: string | Script, binDir: string): Script {
  return sh`
root=/run/k8s-bootstrap-etcd
release() { ${CTR} images unmount --rm $root >/dev/null 2>&1 || :; rmdir $root 2>/dev/null || :; }
release
trap release EXIT
mkdir $root
${CTR} images mount ${image} $root >/dev/null
for name in etcd etcdctl etcdutl; do
  [ $name != etcdutl ] || [ -e $root/usr/local/bin/$name ] || continue
  to=${binDir}/$name
  keep "$to"
  cp $root/usr/local/bin/$name "$to.part"
  mv -f "$to.part" "$to"
done`
}

export function etcdService({ name, address, facts }: Node, peers: readonly Node[]): Service {
  const pki = `${ETCD_PKI_DIR}/etcd`
  const flags = [
    `--name=${name} --data-dir=${ETCD_DATA_DIR}`,
    `--listen-client-urls=https://${address}:2379,https://127.0.0.1:2379 --advertise-client-urls=https://${address}:2379`,
    `--listen-peer-urls=https://${address}:2380 --initial-advertise-peer-urls=https://${address}:2380`,
    `--initial-cluster=${peers.map((peer) => `${peer.name}=https://${peer.address}:2380`).join(',')}`,
    `--client-cert-auth --trusted-ca-file=${pki}/ca.crt --cert-file=${pki}/server.crt --key-file=${pki}/server.key`,
    `--peer-client-cert-auth --peer-trusted-ca-file=${pki}/ca.crt`,
    `--peer-cert-file=${pki}/peer.crt --peer-key-file=${pki}/peer.key`,
  ]
  const content = `[Unit]
Description=etcd for Kubernetes
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
${UNSET_PROXY}
ExecStart=${facts.binDir}/etcd ${flags.join(' \\\n  ')}
Restart=always
RestartSec=2
OOMScoreAdjust=-997

[Install]
WantedBy=multi-user.target
`
  return { unit: ETCD_UNIT, files: [{ path: `${UNITS_DIR}/${ETCD_UNIT}`, content }] }
}

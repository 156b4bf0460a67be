import { certificateConfig } from '../../cluster/etcd/external.js'
import { certificatesOf } from '../../cluster/expiry.js'
import { Failure } from '../../core/failure.js'
import { QUICK_START } from '../../host/clients.js'
import type { HostFile } from '../../host/files.js'
import type { InspectedHost } from '../../host/node.js'
import { TRANSACTION_DIR } from '../../host/paths.js'
import type { Mapping } from '../../inventory/yaml-data.js'
import type { Host } from '../../remote/host.js'
import { lines, sh, type Script } from '../../remote/sh.js'

/* Files are signed apart from those in use, and the old ones are held by the run, so hosts store nothing for a renewal. */

const STAGE = '/run/k8s-bootstrap.renewal'

/** A host that has a CA's key, and the fields of a ClusterConfiguration by which it signs. */
export interface Signer extends InspectedHost {
  settings: Mapping
}

function configOf({ facts: { mark, binaries }, settings }: Signer): string {
  const node = { name: mark?.nodeName ?? '', address: mark?.nodeAddress ?? '' }
  return certificateConfig(node, binaries.kubeadm?.version ?? '', settings)
}

const withKeys = (paths: readonly string[]): string[] =>
  paths.flatMap((path) => (path.endsWith('.crt') ? [path, path.replace(/crt$/, 'key')] : path))

async function capture(host: Host, paths: readonly string[], root: Script, signal: AbortSignal): Promise<HostFile[]> {
  const script = sh`${root}
set -- ${paths}
for path; do cat "$root$path"; printf '\0'; done`
  const contents = (await host.run(script, { signal, printsSecrets: true })).stdout.split('\0')
  return paths.map((path, index) => ({ path, content: contents[index] ?? '' }))
}

export const readFiles = (host: Host, paths: readonly string[], signal: AbortSignal): Promise<HostFile[]> =>
  capture(host, paths, sh`root=''`, signal)

/** New versions of these certificates and kubeconfigs, with new keys. kubeadm takes the names from the old ones. */
export function signAnew(signer: Signer, paths: readonly string[], signal: AbortSignal): Promise<HostFile[]> {
  const cas = certificatesOf(signer.facts).flatMap(({ isCa, hasKey, path }) => (isCa && hasKey ? path : []))
  const names = paths.map(
    (path) =>
      /(etcd\/)?[^/]*$/
        .exec(path)?.[0]
        .replace('/', '-')
        .replace(/\.crt$/, '') ?? '',
  )
  const script = sh`
root=${STAGE}
trap 'rm -rf "$root"' EXIT
rm -rf "$root"
mkdir -m 700 "$root"
cp --parents ${[...withKeys(cas), ...paths]} "$root"
printf %s ${configOf(signer)} >"$root/config"
set -- ${names}
for name; do ${QUICK_START} kubeadm certs renew "$name" --rootfs "$root" --config /config >&2; done`
  return capture(signer.host, withKeys(paths), script, signal)
}

/** A kubelet's client certificate and key, in base64. It lasts as long as one that the kubelet had asked for. */
export async function signForKubelet(
  signer: Signer,
  nodeName: string,
  signal: AbortSignal,
): Promise<{ certificate: string; key: string }> {
  const script = sh`
period=$(sed -n 's/.*--cluster-signing-duration=//p' /etc/kubernetes/manifests/kube-controller-manager.yaml)
printf %s ${configOf(signer)} | ${QUICK_START} kubeadm kubeconfig user --config /dev/stdin \
  --org system:nodes --client-name ${`system:node:${nodeName}`} --validity-period "\${period:-8760h}"`
  const { stdout } = await signer.host.run(script, { signal, printsSecrets: true })
  const [certificate, key] = ['certificate', 'key'].map((part) => RegExp(`client-${part}-data: (.+)`).exec(stdout)?.[1])
  if (!certificate || !key) throw new Failure(`kubeadm made no certificate for the kubelet of ${nodeName}.`)
  return { certificate, key }
}

/**
 * Replaces each file in one move, through any link, and keeps its owner and mode. An unfinished upgrade's copy is
 * replaced too, or its rollback would bring back what has expired.
 */
export function replaceFiles(files: readonly HostFile[]): Script {
  const define = sh`
replace() {
  for file in "$1" ${`${TRANSACTION_DIR}/upgrade/old`}"$1"; do
    [ -e "$file" ] || continue
    file=$(readlink -f "$file")
    cp -p "$file" "$file.part"
    printf %s "$2" >"$file.part"
    sync "$file.part"
    mv -f "$file.part" "$file"
  done
}`
  return lines(
    define,
    files.map(({ path, content }) => sh`replace ${path} ${content}`),
  )
}

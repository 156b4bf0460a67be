import { lines, sh, shellFile } from '../remote/sh.js'
import { KEPT_FILES } from './kept-files.js'
import { MARK_FILE, NODE_DIR, PKI_DIR } from './paths.js'
import { HOST_CERTIFICATES, KUBECONFIGS } from './certificates.js'

const inConfigDir = (name: string): string => `/etc/kubernetes/${name}`
const keyPair = (name: string): string[] => [`${PKI_DIR}/${name}.crt`, `${PKI_DIR}/${name}.key`]
const isEtcdMembers = (path: string): boolean => /\/etcd\/(server|peer|healthcheck)|etcd\.yaml$/.test(path)

export const STATIC_PODS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'etcd'].map((name) =>
  inConfigDir(`manifests/${name}.yaml`),
)
export const KUBELET_CONFIGS = ['kubelet.conf', 'bootstrap-kubelet.conf'].map(inConfigDir)
/** A control plane's kubeconfigs and certificates. kubeadm reuses any that it finds, even those of another cluster. */
export const CONTROL_PLANE_LOGINS = [...KUBECONFIGS.map(inConfigDir), ...HOST_CERTIFICATES.flatMap(keyPair)]
export const ETCD_DIR = '/var/lib/etcd'

const WORKER_FILES = [...KUBELET_CONFIGS, `${PKI_DIR}/ca.crt`]
const CONTROL_PLANE_FILES = [
  ...STATIC_PODS,
  ...CONTROL_PLANE_LOGINS,
  ...['ca.key', 'sa.key', 'sa.pub', ...Object.values(KEPT_FILES)].map((name) => `${PKI_DIR}/${name}`),
  ...['front-proxy-ca', 'etcd/ca'].flatMap(keyPair),
]
const KUBELET_STATE = [
  ...['config.yaml', 'instance-config.yaml', 'kubeadm-flags.env', 'image_manager', 'plugins/kubernetes.io'],
  ...['cpu_manager', 'memory_manager', 'dra_manager', 'pod_status_manager', 'allocated_pods', 'actuated_pods'].map(
    (name) => `${name}_state`,
  ),
  'device-plugins/kubelet_internal_checkpoint',
].map((name) => `/var/lib/kubelet/${name}`)
/** Copies of what was at kubeadm's paths before it ran, such as a CA that a task brought. */
const BEFORE = 'before'
export const BEFORE_DIR = `${NODE_DIR}/${BEFORE}`

/** Sets `$own_files` to the paths that kubeadm writes on a host of this role, and `$has_etcd`. */
const findOwnFiles = sh`
own_files=${WORKER_FILES.join(' ')} has_etcd=''
if grep -qs '"controlPlane": *true' ${MARK_FILE}; then
  own_files="$own_files "${CONTROL_PLANE_FILES.filter((path) => !isEtcdMembers(path)).join(' ')}
  grep -qs '"externalEtcd": *true' ${MARK_FILE} || own_files="$own_files "${CONTROL_PLANE_FILES.filter(isEtcdMembers).join(' ')} has_etcd=yes
fi`

/** Makes the node's folder, which says that kubeadm may have run, with what must outlast the node. */
export const beginNode = sh`
${findOwnFiles}
before=${`${NODE_DIR}.part/${BEFORE}`}
rm -rf "\${before%/*}"
mkdir -p "$before"
for path in $own_files; do
  [ ! -e "$path" ] && [ ! -L "$path" ] || { mkdir -p "$before\${path%/*}"; cp -a "$path" "$before$path"; }
done
[ -z "$has_etcd" ] || [ ! -e ${ETCD_DIR}/member ] || : >"$before/foreign-etcd"
mv -T "\${before%/*}" ${NODE_DIR}
# The kubelet is slow to notice a folder that comes later, as for the pod that tries the network.
mkdir -p ${inConfigDir('manifests')}`

const values = { BEFORE_DIR, ETCD_DIR, KUBELET_STATE }
/** Needs `defineRemoveTree`. */
export const removeNodeFiles = lines(findOwnFiles, shellFile('host/remove-node-files.sh', values))

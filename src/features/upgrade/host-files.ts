import { lines, sh, type Script } from '../../remote/sh.js'
import { KUBELET_PATCH_FILE } from '../../cluster/config/render.js'
import { CONTROL_PLANE_PODS, manifestOf } from '../../cluster/static-pods.js'
import { ETCD_MANIFEST } from '../../cluster/etcd/tools.js'
import { writeFile, type HostFile } from '../../host/files.js'
import { journalled, replayJournal } from '../../host/journal.js'
import { keptPath } from '../../host/kept-files.js'
import { PKI_DIR, STATE_DIR, TRANSACTION_DIR } from '../../host/paths.js'
import { UPGRADED_STAMP } from '../../host/journal-undo.js'
import { HOST_CERTIFICATES, KUBECONFIGS } from '../../host/certificates.js'
import { CONFIG_ROOT, NEW_ROOT, OLD_ROOT, RECONFIGURED_FILE, UPGRADE_DIR } from './plan.js'

/* We replace a file in one move, so a hard link saves it. kubeadm writes in place, so its files are copied. */

const API_SERVER_MANIFEST = manifestOf('kube-apiserver')
const KUBELET_FILES = ['config.yaml', 'kubeadm-flags.env', 'instance-config.yaml'].map(
  (name) => `/var/lib/kubelet/${name}`,
)

/** All that `kubeadm upgrade` or a changed configuration writes. Whatever else lies beside these is the user's. */
const KUBEADM_FILES = [
  ...KUBELET_FILES,
  KUBELET_PATCH_FILE,
  keptPath('admins'),
  ...CONTROL_PLANE_PODS.map(manifestOf),
  ...[...KUBECONFIGS, 'kubelet.conf'].map((name) => `/etc/kubernetes/${name}`),
  ...HOST_CERTIFICATES.flatMap((name) => [`${PKI_DIR}/${name}.crt`, `${PKI_DIR}/${name}.key`]),
]
/** What kubeadm wrote anew in the last upgrade, as it was before, with any edits that were made by hand. */
const REWRITTEN_DIR = `${STATE_DIR}/before-upgrade`

const journalTag = (id: string): string => `upgrade-${id}`

/**
 * Defines `files_in ROOT`, which lists full paths; `same A B`; `put FROM TO`; and `stamp FILE`, which prints what
 * changes when a file is moved, even if it is then moved back.
 */
const functions = sh`
files_in() { [ ! -d "$1" ] || find "$1" ! -type d | cut -c "$((\${#1} + 1))-"; }
same() {
  [ "$1" -ef "$2" ] || { [ -f "$2" ] && [ "$(wc -c <"$1")" = "$(wc -c <"$2")" ] && [ "$(sha256sum <"$1")" = "$(sha256sum <"$2")" ]; }
}
put() {
  # The kubelet would read any other name in its folder of manifests.
  part=\${2%/*}/.k8s-bootstrap.part
  mkdir -p "\${2%/*}"
  rm -f "$part"
  # A new file takes the SELinux label of its folder.
  cp -P --preserve=mode,ownership "$1" "$part"
  sync "$part"
  mv -f "$part" "$2"
}
stamp() { stat -c '%i %z' "$1" 2>/dev/null || :; }`

export function stageFiles(files: readonly HostFile[]): Script {
  const staged = files.map((file) => ({ ...file, path: NEW_ROOT + file.path }))
  return lines(sh`mkdir -p ${staged.map(({ path }) => path.replace(/\/[^/]*$/, ''))}`, staged.map(writeFile))
}

/** What `printTouched` compares with. */
export const stampControlPlane = sh`
${functions}
stamp ${API_SERVER_MANIFEST} >${UPGRADE_DIR}/api-server.stamp
stamp ${ETCD_MANIFEST} >${UPGRADE_DIR}/etcd.stamp`

/** Saves what the staged files will replace, and all that kubeadm may rewrite. */
export const saveOldFiles = sh`
${stampControlPlane}
old=${OLD_ROOT}
rm -rf "$old"
files_in ${NEW_ROOT} | while IFS= read -r path; do
  [ ! -e "$path" ] || { mkdir -p "$old\${path%/*}"; cp -al "$path" "$old$path" 2>/dev/null || cp -a "$path" "$old$path"; }
done
for path in ${KUBEADM_FILES}; do
  [ ! -e "$path" ] || { mkdir -p "$old\${path%/*}"; cp -a "$path" "$old$path"; }
done
sync -f "$old"`

/** Installs the staged files of these names, or all. Those that are new are journalled, for `down` and the way back. */
export function installStaged(id: string, names?: readonly string[]): Script {
  return sh`
${journalled(journalTag(id))}
${functions}
for path in ${[...KUBELET_FILES, keptPath('admins')]}; do [ -e "$path" ] || keep "$path"; done
new=${NEW_ROOT}
files_in "$new" | grep -E ${`/(${names?.join('|') ?? '.*'})$`} | while IFS= read -r path; do
  [ -e "$path" ] || keep "$path"
  same "$new$path" "$path" || put "$new$path" "$path"
done
: >${UPGRADED_STAMP}`
}

/** Gives a program its files of the changed configuration, once it is noted for the way back. */
export function installConfig(program: string, paths: readonly string[]): Script {
  return sh`
${functions}
echo ${program} >>${RECONFIGURED_FILE}
sync ${RECONFIGURED_FILE} ${UPGRADE_DIR}
set -- ${paths}
for path; do put ${CONFIG_ROOT}"$path" "$path"; done`
}

export const resetKubeletState = sh`
systemctl stop kubelet
rm -f /var/lib/kubelet/cpu_manager_state /var/lib/kubelet/memory_manager_state`

/** A test that passes if a binary in this folder is not the one that is staged. */
export function differsFromStaged(path: string): Script {
  return sh`(${functions}
[ -e ${NEW_ROOT + path} ] && ! same ${NEW_ROOT + path} ${path})`
}

/** Prints `api-server` and `etcd`, each if the upgrade has put, or tried to put, another in its place on this host. */
export const printTouched = sh`
${functions}
dir=${UPGRADE_DIR} old=${OLD_ROOT}
[ ! -e "$dir/api-server.stamp" ] || [ "$(stamp ${API_SERVER_MANIFEST})" = "$(cat "$dir/api-server.stamp")" ] || echo api-server
[ ! -e "$dir/etcd.stamp" ] || [ "$(stamp ${ETCD_MANIFEST})" = "$(cat "$dir/etcd.stamp")" ] || echo etcd
for path in $(files_in "$old" | grep '/bin/etcd$'); do same "$old$path" "$path" || echo etcd; done`

/** Other containers, and services that are bound to it, feel a restart, so it is made only for new files. */
export const restartChangedRuntime = sh`
${functions}
systemctl daemon-reload
new=${NEW_ROOT} old=${OLD_ROOT}
changed=$(files_in "$new" | grep containerd | while IFS= read -r path; do same "$new$path" "$old$path" || echo "$path"; done)
if [ -n "$changed" ]; then systemctl restart containerd; else systemctl start containerd; fi`

/** Makes each file that the upgrade or kubeadm may have written what it was when it was saved, and no other. */
export function putFilesBack(id: string): Script {
  return sh`
${functions}
new=${NEW_ROOT} old=${OLD_ROOT}
[ -d "$old" ] || { echo "$old is gone, and with it the old binaries." >&2; exit 1; }
{
  printf '%s\n' ${KUBEADM_FILES}
  files_in "$new" | while IFS= read -r path; do same "$new$path" "$old$path" || echo "$path"; done
} | while IFS= read -r path; do
  [ ! -e "$old$path" ] && [ ! -L "$old$path" ] || same "$old$path" "$path" || put "$old$path" "$path"
done
: >${UPGRADED_STAMP}
${replayJournal(journalTag(id))}`
}

/** With the copies that kubeadm made meanwhile, which it never removes, and of which one holds all of etcd. */
export const dropSaved = sh`
old=${OLD_ROOT} kept=${REWRITTEN_DIR}
if grep -qsx commit ${TRANSACTION_DIR}/decision && [ -d "$old" ]; then
  mkdir -p "$kept"
  for file in "$old"/etc/kubernetes/manifests/*.yaml "$old"/var/lib/kubelet/*; do [ ! -f "$file" ] || cp -p "$file" "$kept"; done
fi
[ ! -d /etc/kubernetes/tmp ] || find /etc/kubernetes/tmp -mindepth 1 -maxdepth 1 \
  '(' -name 'kubeadm-backup-*' -o -name 'kubeadm-upgraded-manifests*' -o -name 'kubeadm-kubelet-config*' ')' \
  -newer ${TRANSACTION_DIR}/record -exec rm -rf --one-file-system {} +
rmdir /etc/kubernetes/tmp 2>/dev/null || :
rm -rf ${UPGRADE_DIR}`

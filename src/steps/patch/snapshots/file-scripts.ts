import { lines, sh, type Script } from '../../../remote/sh.js'
import { ETCD_DATA_DIR, TRANSACTION_DIR } from '../../host/paths.js'

const COPY_DIR = `${TRANSACTION_DIR}/files`

/** What belongs to running pods or to the cluster, and would be damaged by going back. */
const NEVER_COVERED = [TRANSACTION_DIR, '/var/lib/containerd', '/var/lib/kubelet/pods', '/var/lib/etcd', ETCD_DATA_DIR]

export interface Coverage {
  paths: readonly string[]
  etcdDataDir?: string
}

/** Defines `walk ROOT EXPRESSION...`, which is find over the covered paths below ROOT. All lists end in NULs. */
function walker({ paths, etcdDataDir }: Coverage): Script {
  const pruned = [...NEVER_COVERED, ...(etcdDataDir ? [etcdDataDir] : [])]
    .map((path) => `.${path.replace(/[\\*?[]/g, '\\$&')}`)
    .flatMap((path) => ['-path', path, '-o', '-path', `${path}/*`, '-o'])
  return sh`
copy=${COPY_DIR} work=${`${TRANSACTION_DIR}/work`}
walk() (
  cd "$1"; shift
  ${lines(
    paths.map(
      (path) => sh`top=${`.${path}`}
  if [ -e "$top" ] || [ -L "$top" ]; then find "$top" -xdev -ignore_readdir_race \( ${pruned} -type s \) -prune -o "$@"; fi`,
    ),
  )}
)`
}

/** Prints how many KiB a copy takes. */
export function measureFiles(coverage: Coverage): Script {
  return sh`${walker(coverage)}
walk / -printf '%k\n' | awk '{ sum += $1 } END { printf "%.0f\n", sum }'`
}

export function saveFiles(coverage: Coverage): Script {
  const attributes = sh`--numeric-owner --acls --selinux --xattrs --xattrs-include='*'`
  return sh`${walker(coverage)}
rm -rf "$copy" "$copy.part" "$work"
mkdir "$copy.part" "$work"
walk / -print0 >"$work/names"
sort -zu -o "$work/names" "$work/names"
# Status 1 means that a file changed while it was read.
{ tar -c -C / --format=posix --sparse ${attributes} --null --no-recursion -T "$work/names" || [ $? = 1 ] || touch "$work/failed"; } |
  tar -x -C "$copy.part" -p ${attributes} --warning=no-timestamp
[ ! -e "$work/failed" ]
${describe}
describe "$copy.part" ${MANIFEST}
sync -f "$copy.part"
mv -T "$copy.part" "$copy"
sync "$copy/.."`
}

const MANIFEST = `${TRANSACTION_DIR}/manifest`

/** Defines `describe ROOT FILE`, which lists all that is restored as "FACT PATH" entries. */
const describe = sh`
describe() {
  walk "$1" -printf 'type:%y %p\0mode:%m:%U:%G %p\0' -type f -printf 'time:%Ts %p\0' >"$2"
  walk "$1" -type f -exec sha256sum -z {} + >"$work/sums"
  sed -z 's/  / /' "$work/sums" >>"$2"
  walk "$1" -type l -printf 'link:%l\0%p\0' >"$work/links"
  sed -z 's/%/%25/g; s/ /%20/g; N; s/\x00/ /' "$work/links" >>"$2"
  sort -zu -o "$2" "$2"
}`

/** Each file is replaced in one move, so that none is ever missing or half written. */
const putBack = sh`
copy=$1; shift
for path; do
  saved=$copy/$path
  [ -d "\${path%/*}/" ] || mkdir -p "\${path%/*}"
  if [ -d "$saved" ] && [ ! -L "$saved" ]; then
    mkdir -p "$path"
    chown --reference="$saved" "$path"
    chmod --reference="$saved" "$path"
  else
    part=\${path%/*}/.k8s-bootstrap.part
    rm -f "$part"
    cp -a "$saved" "$part"
    # A file that is itself a mount can only be written in place.
    mv -fT "$part" "$path" || { rm -f "$part"; cp -aT "$saved" "$path"; }
  fi
done`

/** Takes "INODE PATH" entries, and makes the paths of one inode one file again. */
const relink = sh`
work=$1; shift
for entry; do
  path=\${entry#* } first=$work/inode-\${entry%% *}
  if [ ! -L "$first" ]; then ln -s "/$path" "$first"
  elif [ "$(stat -L -c %d:%i "$first")" != "$(stat -c %d:%i "$path")" ]; then ln -fL "$first" "$path"; fi
done`

/** Changes only what differs from the copy, and fails unless nothing differs afterwards. */
export function restoreFiles(coverage: Coverage): Script {
  return sh`${walker(coverage)}
${describe}
manifest=${MANIFEST}
paths() { cut -z -d ' ' -f 2- | sort -zu; }
same_as_saved() { comm -z -3 "$manifest" "$1" | paths | sed -z 's/^\.//' | tr '\0' '\n' | awk 'NR <= 20; END { exit NR > 0 }' >&2; }
rm -rf "$work"
mkdir "$work"
[ -d "$copy" ] || { echo "$copy is gone." >&2; exit 1; }
describe "$copy" "$work/copy"
same_as_saved "$work/copy" || { echo "These have changed in $copy." >&2; exit 1; }

cd /
describe / "$work/now"
comm -z -13 "$manifest" "$work/now" | sed -zn '/^type:/p' | paths | xargs -0r rm -rf --one-file-system
comm -z -23 "$manifest" "$work/now" | paths | xargs -0r sh -ec ${putBack.text} sh "$copy"
walk "$copy" -type f -links +1 -printf '%i %p\0' | xargs -0r sh -ec ${relink.text} sh "$work"
sync
describe / "$work/now"
same_as_saved "$work/now" || { echo 'These still differ from the snapshot.' >&2; exit 1; }`
}

export const dropFiles = sh`rm -rf ${COPY_DIR} ${`${COPY_DIR}.part`}`

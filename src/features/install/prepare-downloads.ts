import { NODE, type Cluster } from '../../cluster/cluster.js'
import { loginsOfNode } from '../../cluster/registry-logins.js'
import { OWN_REGISTRY_FILE, registryFile } from '../../downloads/mirrors.js'
import { done, type Step } from '../../engine/step.js'
import { changeUnless, journalledChange } from '../../host/change.js'
import { filesMatch, putFiles } from '../../host/files.js'
import { REGISTRY_HOSTS_DIR } from '../../host/paths.js'
import { lines, sh, type Script } from '../../remote/sh.js'

/** Sets `anchor`, where the system takes an extra CA, and `refresh`, which makes it read that folder. */
const findTrustStore = sh`
refresh=update-ca-certificates
if [ -d /etc/pki/ca-trust/source/anchors ]; then anchor=/etc/pki/ca-trust/source/anchors/k8s-bootstrap.crt refresh=update-ca-trust
elif [ -d /etc/pki/trust/anchors ]; then anchor=/etc/pki/trust/anchors/k8s-bootstrap.crt
elif [ -w /usr/local ]; then anchor=/usr/local/share/ca-certificates/k8s-bootstrap.crt
else anchor=/etc/ssl/certs/k8s-bootstrap.pem
fi`

const isTrusted = (ca: string): Script => sh`{ ${findTrustStore}
printf %s ${ca} | sha256sum | grep -qxF "$(sha256sum 2>/dev/null <"$anchor")" && [ ! -e "$anchor.part" ]; } 2>/dev/null`

/** In the system's own store, the one place that curl, every package manager, containerd and tasks all read. */
const trust = (ca: string): Script => sh`
if ! ${isTrusted(ca)}; then
  # Debian's tool leaves the links to a removed file unless it starts afresh.
  case $anchor in /usr/*) afresh=--fresh ;; *) afresh= ;; esac
  on_undo "! command -v $refresh >/dev/null || $refresh $afresh >/dev/null 2>&1"
  keep "$anchor"
  # Marks the work as unfinished until the store has been rebuilt.
  : >"$anchor.part"
  printf %s ${ca} >"$anchor"
  if command -v "$refresh" >/dev/null; then
    "$refresh" >/dev/null
  else
    # Enough for apt, until it has installed ca-certificates.
    keep /etc/ssl/certs/ca-certificates.crt
    cat "$anchor" >>/etc/ssl/certs/ca-certificates.crt
  fi
  rm "$anchor.part"
fi`

/** Makes a host trust `proxy.ca`, points its containerd at `downloads.registries`, and gives it the registries' logins. */
export function prepareDownloads(cluster: Cluster): Step {
  const { inventory, targets } = cluster
  const ca = inventory.proxy?.ca
  const { registries } = inventory.downloads
  const parts = [ca && 'trust proxy.ca', registries.size > 0 && `use a mirror for ${[...registries.keys()].join(', ')}`]
  return {
    name: 'Configure the proxy CA and registry mirrors',
    hosts: targets,
    async check(context) {
      const node = context.resultOf(NODE)
      const { logins, change: ofLogins } = await loginsOfNode(cluster, context)
      const files = [...registries].map((mirror) => registryFile(mirror, logins))
      const listDropped = sh`grep -lsxF ${OWN_REGISTRY_FILE} ${REGISTRY_HOSTS_DIR}/*/hosts.toml | grep -vxF ${files.map(({ path }) => path).join('\n')}`
      const isPrepared = sh`${ca ? isTrusted(ca) : sh`true`} && ${filesMatch(files)} && [ -z "$(${listDropped})" ]`
      const change = {
        detail: [...parts, ofLogins?.detail].filter(Boolean).join(', ') || 'stop using registry mirrors',
        script: lines(
          ca !== undefined && trust(ca),
          sh`${listDropped} | while read -r file; do keep "$file"; rm "$file"; done`,
          putFiles(files),
          ofLogins?.script,
        ),
      }
      if (ofLogins) return journalledChange(node, change)
      const hasNothingToDo = !ca && files.length === 0 && !node.facts.mark
      return hasNothingToDo ? done() : changeUnless(isPrepared, node, change, context)
    },
  }
}

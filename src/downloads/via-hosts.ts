import { CTR } from '../host/clients.js'
import { explainFailure } from '../host/explain-failure.js'
import type { HostFile } from '../host/files.js'
import type { Node } from '../host/node.js'
import { REGISTRY_HOSTS_DIR } from '../host/paths.js'
import { loginFor, type RegistryLogins } from '../inventory/docker-config.js'
import type { Inventory } from '../inventory/model.js'
import { inParallel, lines, sh, type Script } from '../remote/sh.js'
import type { Installer } from './artifacts.js'
import { requireChecksum } from './checksums.js'
import { followDownloads, withProgress } from './host-progress.js'
import { imagesOn, removeOnUndo, type DownloadMethod } from './method.js'
import { hostsFile, mirrored, OWN_REGISTRY_FILE, registryFile, withoutLogin } from './mirrors.js'
import { loginsAfterReset, loginsFor } from './node-logins.js'
import { PINS } from './pins.js'
import { namesOf, proxyEnvironment, type Environment } from './proxy-environment.js'
import { defineFetch } from './retries.js'

/** A slow line is no failure, and curl gives up on one that stalls. */
const TIMEOUT_MS = 60 * 60_000

/** containerd flushes the whole file system when it makes a container, and the first would wait for all downloads. */
const startWritingOut = sh`sync -f /var/lib/ >/dev/null 2>&1 3>&- &`

const SYSTEM_CAS = [
  ...['/etc/ssl/certs/ca-certificates.crt', '/etc/ssl/ca-bundle.pem'],
  ...['/etc/pki/tls/certs/ca-bundle.crt', '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem'],
]

/** The system's, and one more. */
export function printCaBundle(ca: string): Script {
  return sh`{ for file in ${SYSTEM_CAS}; do ! cat "$file" 2>/dev/null || break; done; printf %s ${ca}; }`
}

/** Defines `fetch`. In a plan or a dry run the host does not trust `proxy.ca` yet, so curl is given it. */
function prepareFetch({ proxy }: Inventory): Script {
  if (!proxy?.ca) return defineFetch
  // Where AppArmor's profile lets curl read. A pipe would not last for a redirect.
  return sh`${defineFetch}
ca_bundle=$(mktemp -p /var/tmp 2>/dev/null || mktemp -p /run); trap 'rm -f "$ca_bundle"' EXIT; trap 'exit 1' TERM HUP
${printCaBundle(proxy.ca)} >"$ca_bundle"`
}

const fetchTo = (path: string | Script, url: string): Script => sh`fetch ${path} ${`url = ${JSON.stringify(url)}`}`

/** Prints a small file, once it has come whole. */
const printFile = (url: string): Script => sh`(
small=$(mktemp -p /run); trap 'rm -f "$small"' EXIT
with_retries ${withoutLogin(url)} ${fetchTo(sh`"$small"`, url)}
cat "$small"
)`

/** For root alone, as it may get logins. */
const copyHostsDir = sh`hosts=$(mktemp -d -p /run); trap 'rm -rf "$hosts"' EXIT
[ ! -d ${REGISTRY_HOSTS_DIR} ] || cp -RL ${REGISTRY_HOSTS_DIR}/. "$hosts"`

const pathInCopy = ({ path }: HostFile): Script =>
  sh`file="$hosts"${path.slice(REGISTRY_HOSTS_DIR.length)}; mkdir -p "\${file%/*}"`

/** A registry that has a file already, such as a mirror's, keeps it. */
const addToCopy = (file: HostFile): Script =>
  lines(pathInCopy(file), sh`[ -e "$file" ] || printf %s ${file.content} >"$file"`)

/** Only for our own pulls: on the host for good, they would come between pods and their pull secrets. */
function loginFiles(images: readonly string[], logins: RegistryLogins): HostFile[] {
  return images.flatMap((image) => {
    const login = loginFor(logins, image.replace(/[:@][^/]*$/, ''))
    return login ? hostsFile(image.split('/')[0]!, {}, login) : []
  })
}

/** Each host fetches for itself. */
export function viaHosts(inventory: Inventory): DownloadMethod {
  const environment = (node: Node): Environment => proxyEnvironment(inventory, namesOf(node))

  function download({ artifact, path }: Installer): Script {
    const url = mirrored(artifact.url, inventory.downloads)
    const pinned = PINS[artifact.url]
    const published = sh`sums=$( ${printFile(mirrored(artifact.checksumUrl, inventory.downloads))} )
want=$(printf '%s\n' "$sums" | awk -v name=${url.replace(/.*\//, '')} '{ sub(/\r$/, "") } NF == 1 || $2 == name || $2 == "*" name { print tolower($1) }' | grep -E '^[0-9a-f]{64}$' | head -n 1)`
    const script = sh`
${pinned ? sh`want=${pinned}` : published}
download() {
${fetchTo(path, url)} || return
${requireChecksum(path, sh`"$want"`, withoutLogin(url), pinned !== undefined)}
}
with_retries ${withoutLogin(url)} download`
    return withProgress(script, path, url)
  }

  return {
    async text(url, node, signal) {
      const script = lines(prepareFetch(inventory), printFile(mirrored(url, inventory.downloads)))
      const options = { signal, env: environment(node) }
      return (await node.host.run(script, options).catch(explainFailure(node.host, [], signal))).stdout
    },
    async install(installers, { node, run }) {
      const scripts = installers.map((installer) => lines(installer.before, download(installer), installer.after))
      await run(lines(prepareFetch(inventory), inParallel(scripts), startWritingOut), {
        env: environment(node),
        timeoutMs: TIMEOUT_MS,
        ...followDownloads(),
      })
    },
    async addImages(images, target) {
      const { node, run } = target
      const files = loginFiles(images, await loginsFor(inventory, target))
      // From containerd 2 on, ctr would also fetch the manifests of all other platforms.
      const ownPlatform = sh`only=$(ctr images pull --help | grep -o -m 1 -e --skip-metadata) || :
pull_from() { ${CTR} images pull \${only:+"$only"} --hosts-dir "$@"; }`
      const pull =
        files.length > 0
          ? sh`pull() { pull_from ${REGISTRY_HOSTS_DIR} "$1" 2>/dev/null || pull_from "$hosts" "$1"; }`
          : sh`pull() { pull_from ${REGISTRY_HOSTS_DIR} "$1"; }`
      const pulls = images.map((image) => sh`with_retries ${image} pull ${image}`)
      const prepare = files.length > 0 && lines(copyHostsDir, files.map(addToCopy))
      // Before containerd 2, ctr does the fetching itself.
      await run(
        lines(removeOnUndo(images), prepare, defineFetch, ownPlatform, pull, inParallel(pulls), startWritingOut),
        {
          env: environment(node),
          timeoutMs: TIMEOUT_MS,
        },
      )
    },
    async checkImages(images, target) {
      const { node, run } = target
      // The mirrors and logins that the run names now, over the host's own.
      const logins = await loginsAfterReset(inventory, target)
      const mirrors = [...inventory.downloads.registries].map((mirror) => registryFile(mirror, logins))
      const fetches = images.map(
        (image) => sh`with_retries ${image} ${CTR} content fetch-object --hosts-dir "$hosts" ${image}`,
      )
      const script = lines(
        defineFetch,
        copyHostsDir,
        sh`grep -lsxF ${OWN_REGISTRY_FILE} "$hosts"/*/hosts.toml | xargs -r rm`,
        mirrors.map((file) => lines(pathInCopy(file), sh`printf %s ${file.content} >"$file"`)),
        loginFiles(images, logins).map(addToCopy),
        inParallel(fetches),
      )
      await run(script, { env: environment(node) })
    },
    listImages: (node, signal) => imagesOn(node, [], signal),
  }
}

import { CTR } from '../host/clients.js'
import { explainFailure } from '../host/explain-failure.js'
import type { HostFile } from '../host/files.js'
import type { Node } from '../host/node.js'
import { REGISTRY_HOSTS_DIR } from '../host/paths.js'
import { loginFor, type RegistryLogins } from '../inventory/docker-config.js'
import type { Inventory } from '../inventory/model.js'
import { inParallel, lines, sh, type Script } from '../remote/sh.js'
import { requireChecksum, type Installer } from './artifacts.js'
import { imagesOn, removeOnUndo, type DownloadMethod } from './method.js'
import { hostsFile, mirrored, OWN_REGISTRY_FILE, registryFile, withoutLogin } from './mirrors.js'
import { loginsAfterReset, loginsFor } from './node-logins.js'
import { namesOf, proxyEnvironment, type Environment } from './proxy-environment.js'

// -q keeps out root's .curlrc, which may name a proxy. URLs come on standard input, as a mirror's may hold a password.
const CURL = sh`curl -q -fsSLg --fail-early --retry 3 --connect-timeout 15 --speed-limit 1024 --speed-time 30 -K -`
/** A slow line is no failure, and curl gives up on one that stalls. */
const TIMEOUT_MS = 60 * 60_000

/** containerd flushes the whole file system when it makes a container, and the first would wait for all downloads. */
const startWritingOut = sh`sync -f /var/lib/ >/dev/null 2>&1 3>&- &`

type CurlOption = readonly [name: string, value: string]

function curl(url: string, options: readonly CurlOption[], flags: Script = sh``): Script {
  const config = options.map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
  return sh`printf '%s\n' ${config} | ${CURL} ${flags} || { echo "Could not download" ${withoutLogin(url)} >&2; exit 1; }`
}

/** The system's, and one more. */
export function printCaBundle(ca: string): Script {
  return sh`{ cat /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/ca-bundle.pem 2>/dev/null || :; printf %s ${ca}; }`
}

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
    const sums = `${path}.sum`
    const options: CurlOption[] = [
      ['url', mirrored(artifact.checksumUrl, inventory.downloads)],
      ['output', sums],
      ['url', url],
      ['output', path],
    ]
    return sh`
sums=${sums}
on_undo "rm -f $sums"
${curl(url, options)}
want=$(awk -v name=${url.replace(/.*\//, '')} '{ sub(/\r$/, "") } NF == 1 || $2 == name || $2 == "*" name { print tolower($1) }' "$sums" | grep -E '^[0-9a-f]{64}$' | head -n 1)
rm -f "$sums"
${requireChecksum(path, sh`"$want"`, withoutLogin(url))}`
  }

  return {
    async text(original, node, signal) {
      const url = mirrored(original, inventory.downloads)
      const ca = inventory.proxy?.ca
      // In a plan the host does not trust `proxy.ca` yet.
      const script = ca
        ? sh`
bundle=$(mktemp -p /run); trap 'rm -f "$bundle"' EXIT
${printCaBundle(ca)} >"$bundle"
${curl(url, [['url', url]], sh`--cacert "$bundle" --proxy-cacert "$bundle"`)}`
        : curl(url, [['url', url]])
      const options = { signal, env: environment(node) }
      return (await node.host.run(script, options).catch(explainFailure(node.host, [], signal))).stdout
    },
    async install(installers, { node, run }) {
      const scripts = installers.map((installer) => lines(installer.before, download(installer), installer.after))
      await run(lines(inParallel(scripts), startWritingOut), { env: environment(node), timeoutMs: TIMEOUT_MS })
    },
    async addImages(images, target) {
      const { node, run } = target
      const files = loginFiles(images, await loginsFor(inventory, target))
      const pulls = images.map((image) =>
        files.length > 0
          ? sh`
pull() { ${CTR} images pull --hosts-dir "$1" ${image} >/dev/null; }
pull ${REGISTRY_HOSTS_DIR} 2>/dev/null || pull "$hosts" || { sleep 2; pull "$hosts"; }`
          : sh`
pull() { ${CTR} images pull --hosts-dir ${REGISTRY_HOSTS_DIR} ${image} >/dev/null; }
pull || { sleep 2; pull; }`,
      )
      const prepare = files.length > 0 && lines(copyHostsDir, files.map(addToCopy))
      // Before containerd 2, ctr does the fetching itself.
      await run(lines(removeOnUndo(images), prepare, inParallel(pulls), startWritingOut), {
        env: environment(node),
        timeoutMs: TIMEOUT_MS,
      })
    },
    async checkImages(images, target) {
      const { node, run } = target
      // The mirrors and logins that the run names now, over the host's own.
      const logins = await loginsAfterReset(inventory, target)
      const mirrors = [...inventory.downloads.registries].map((mirror) => registryFile(mirror, logins))
      const fetches = images.map((image) => {
        const fetch = sh`${CTR} content fetch-object --hosts-dir "$hosts" ${image} >/dev/null`
        return sh`${fetch} 2>/dev/null || { sleep 2; ${fetch}; } || { echo "Could not download" ${image} >&2; exit 1; }`
      })
      const script = lines(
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

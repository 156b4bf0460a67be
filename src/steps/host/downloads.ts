import { sh, type Script } from '../../remote/sh.js'
import type { Facts } from './facts.js'

export type Architecture = 'amd64' | 'arm64'

/** A release file, and the published list that holds its SHA-256. */
export interface Artifact {
  url: string
  checksumUrl: string
}

export const DEFAULT_VERSIONS = { containerd: '2.3.4', runc: '1.4.3', cniPlugins: '1.9.1' } as const

export function architectureOf({ machine }: Facts): Architecture | undefined {
  return ({ x86_64: 'amd64', aarch64: 'arm64' } as const)[machine]
}

const github = (repository: string, version: string): string =>
  `https://github.com/${repository}/releases/download/v${version}`

export function kubernetesArtifact(program: string, version: string, architecture: Architecture): Artifact {
  const url = `https://dl.k8s.io/release/v${version}/bin/linux/${architecture}/${program}`
  return { url, checksumUrl: `${url}.sha256` }
}

export function newestPatchUrl(minor: string): string {
  return `https://dl.k8s.io/release/stable-${minor}.txt`
}

export function containerdArtifact(version: string, architecture: Architecture, glibc?: string): Artifact {
  // The default build needs glibc 2.35.
  const build = Number(glibc?.split('.')[1]) >= 35 ? 'containerd' : 'containerd-static'
  const url = `${github('containerd/containerd', version)}/${build}-${version}-linux-${architecture}.tar.gz`
  return { url, checksumUrl: `${url}.sha256sum` }
}

export function runcArtifact(version: string, architecture: Architecture): Artifact {
  const release = github('opencontainers/runc', version)
  return { url: `${release}/runc.${architecture}`, checksumUrl: `${release}/runc.sha256sum` }
}

export function cniPluginsArtifact(version: string, architecture: Architecture): Artifact {
  const url = `${github('containernetworking/plugins', version)}/cni-plugins-linux-${architecture}-v${version}.tgz`
  return { url, checksumUrl: `${url}.sha256` }
}

// -q keeps out root's .curlrc, which may name a proxy.
export const CURL = sh`curl -q -fsSL --fail-early --retry 3 --connect-timeout 15 --speed-limit 1024 --speed-time 30`

/** Fetches a file to `path`, and fails unless it has its published checksum. */
export function download({ url, checksumUrl }: Artifact, path: string): Script {
  return sh`
url=${url} file=${path}
${CURL} -o "$file.sum" ${checksumUrl} -o "$file" "$url" || { rm -f "$file.sum"; echo "Could not download $url" >&2; exit 1; }
want=$(awk -v name="\${url##*/}" '{ sub(/\r$/, "") } NF == 1 || $2 == name || $2 == "*" name { print $1 }' "$file.sum" | grep -E '^[0-9a-f]{64}$' | head -n 1)
rm -f "$file.sum"
# OpenSSL uses the processor's SHA instructions, which many builds of sha256sum do not.
have=$(openssl dgst -sha256 -r "$file" 2>/dev/null || sha256sum "$file")
[ "\${have%% *}" = "$want" ] || { echo "Checksum mismatch for $url: got \${have%% *}, published \${want:-none}" >&2; exit 1; }`
}

/** Installs a downloaded program, in a script that is `journalled`. */
export function installProgram(artifact: Artifact, path: string): Script {
  return sh`
keep ${path}
${download(artifact, `${path}.part`)}
chmod 755 "$file"
mv -f "$file" ${path}`
}

/** Installs the programs in one folder of a downloaded archive, `last` last, in a script that is `journalled`. */
export function installArchive(artifact: Artifact, archive: { folder: string; to: string; last: string }): Script {
  return sh`
to=${archive.to} last=${archive.last}
work=$to/.k8s-bootstrap-$last
make_dir "$to"
on_undo "rm -rf $work"
rm -rf "$work"; mkdir "$work"
${download(artifact, `${archive.to}/.k8s-bootstrap-${archive.last}/archive`)}
tar -xzf "$file" -C "$work" --no-same-owner
for program in "$work"/${archive.folder}/*; do
  name=\${program##*/}
  case $name in "$last" | *[!a-z0-9-]*) continue ;; esac
  [ ! -x "$program" ] || { keep "$to/$name"; mv -f "$program" "$to/$name"; }
done
keep "$to/$last"
mv -f "$work"/${archive.folder}/"$last" "$to/$last"
rm -rf "$work"`
}

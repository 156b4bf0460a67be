import { done, RUNNER, type Step, type StepContext } from '../../../engine/step.js'
import { DEFAULT_KUBERNETES_VERSION, fitsVersion } from '../../../inventory/kubernetes-version.js'
import { lines, sh } from '../../../remote/sh.js'
import type { ClusterSpec } from '../../../cluster/spec.js'
import { exactVersion } from '../choose-version.js'
import type { DownloadTarget } from '../../../downloads/downloads.js'
import { imagesOn } from '../../../downloads/host-images.js'
import { printCaBundle } from '../../../downloads/via-hosts.js'
import { explainFailure } from '../../../host/explain-failure.js'
import { DEFAULT_VERSIONS, installBinary, kubernetesArtifact, type Artifact } from '../../../downloads/artifacts.js'
import { KUBERNETES_BINARIES, type KubernetesBinaries } from '../install-kubernetes.js'
import { installer, missingComponents } from '../install-runtime.js'
import { listImages } from '../../../cluster/list-images.js'
import { readManifestSources } from '../manifests/apply-manifests.js'
import { networkObjects, UPSTREAM_NETWORKS } from '../../../cluster/network/upstream-networks.js'
import type { Node } from '../../../host/node.js'
import { validateConfig } from '../validate-config.js'
import type { ResetHost } from './after-reset.js'
import { checkSchemas } from './check-schemas.js'

/** Beside the binaries, where a program can run. */
const workDir = ({ facts }: Node): string => `${facts.binDir}/.k8s-bootstrap-trial`

/** With no journal, as all goes into a folder that is removed again. */
function downloadTargetOf({ inventory }: ClusterSpec, node: Node, signal: AbortSignal): DownloadTarget {
  const ca = inventory.proxy?.ca
  const prelude = lines(
    sh`keep() { :; }; on_undo() { :; }; mkdir -p ${workDir(node)}`,
    ca !== undefined &&
      sh`SSL_CERT_FILE=$(mktemp -p ${workDir(node)}); ${printCaBundle(ca)} >"$SSL_CERT_FILE"
export SSL_CERT_FILE CURL_CA_BUNDLE="$SSL_CERT_FILE"`,
  )
  return {
    node,
    signal,
    run: (script, options) =>
      node.host.run(lines(prelude, script), { ...options, signal }).catch(explainFailure(node.host, [], signal)),
  }
}

/**
 * Tries all that `up` would download, from where it would, and has the new kubeadm judge the configuration. Each file is
 * fetched whole by one host, and the others fetch its checksum. `tidy` removes the files again.
 */
export function tryDownloads(
  blueprint: ClusterSpec,
  reset: Step<ResetHost>,
  nodes: Step<Node>,
): { steps: Step<unknown>[]; tidy: () => Promise<void> } {
  const { inventory, downloads, targets } = blueprint
  const { kubernetes, versions } = inventory
  const fetched = new Set<string>()
  const kubeadmOn = new Map<string, string>()
  const visited: Node[] = []
  let exact: Promise<string> | undefined

  async function fetchBinaries(context: StepContext): Promise<KubernetesBinaries> {
    const { signal } = context
    const node = context.resultOf(nodes)
    visited.push(node)
    const version = await (exact ??= exactVersion(
      blueprint,
      kubernetes.version ?? DEFAULT_KUBERNETES_VERSION,
      node,
      signal,
    ))
    const artifacts: Artifact[] = [
      ...KUBERNETES_BINARIES.filter((name) => node.facts.binaries[name]?.version !== version).map((name) =>
        kubernetesArtifact(name, version, node.architecture),
      ),
      ...missingComponents(blueprint, node).map(
        (name) => installer(name, versions[name] ?? DEFAULT_VERSIONS[name], node).artifact,
      ),
    ]
    const pathOf = ({ url }: Artifact): string => `${workDir(node)}/${url.replace(/.*\//, '')}`
    const own = artifacts.filter(({ url }) => !fetched.has(url))
    for (const { url } of own) fetched.add(url)
    const method = await downloads.method()
    const installers = own.map((artifact) => installBinary(artifact, pathOf(artifact)))
    if (own.length > 0) await method.install(installers, downloadTargetOf(blueprint, node, signal))
    if (inventory.downloads.via === 'hosts') {
      for (const artifact of artifacts.filter((one) => !own.includes(one)))
        await downloads.text(artifact.checksumUrl, node, signal)
    }
    const kubeadm = artifacts.find(({ url }) => url.endsWith('/kubeadm'))
    if (!kubeadm || own.includes(kubeadm)) kubeadmOn.set(context.host, kubeadm ? pathOf(kubeadm) : 'kubeadm')
    return { version, kubelet: '', kubeadm: kubeadmOn.get(context.host) }
  }

  const binaries: Step<KubernetesBinaries> = {
    name: 'Try the downloads',
    hosts: targets,
    check: () => ({ kind: 'action', detail: 'fetch and check the binaries', apply: fetchBinaries }),
  }
  /** For what needs the new kubeadm, which one host has. */
  const whereKubeadmIs = <Result>(step: Step<Result>): Step<Result> => ({
    ...step,
    check: (context) => (kubeadmOn.has(context.host) ? step.check(context) : { kind: 'skipped' }),
  })
  const config = whereKubeadmIs(validateConfig(blueprint, nodes, binaries))
  const listing = listImages(blueprint, nodes, binaries, config)
  const firstListing = whereKubeadmIs({ ...listing, name: 'Ask kubeadm for the images' })
  // It has kept the answer, so the other hosts need no kubeadm.
  const images = { ...listing, afterAll: [firstListing] }

  const pulls: Step = {
    name: 'Try the images',
    hosts: targets,
    async check(context) {
      const { signal } = context
      const node = context.resultOf(nodes)
      const { journal } = context.resultOf(reset)
      const present = await imagesOn(node, [], signal).catch(() => undefined)
      if (!present && inventory.downloads.via === 'hosts') return { kind: 'skipped', detail: 'no containerd runs' }
      const stays = (image: string): boolean => Boolean(present?.includes(image)) && !journal.includes(`'${image}'`)
      const needed = context.resultOf(images).needed.filter((image) => !stays(image))
      // A worker pulls CoreDNS only if that moves there.
      const wanted = needed.filter(
        (image) => blueprint.controlPlanes.includes(context.host) || !image.includes('/coredns:'),
      )
      await (await downloads.method()).checkImages(wanted, downloadTargetOf(blueprint, node, signal))
      return done()
    },
  }
  const manifests: Step = {
    name: 'Try the manifests',
    hosts: [RUNNER],
    afterAll: [binaries],
    async check(context) {
      const node = context.resultOf(nodes, blueprint.controlPlanes.find((name) => targets.includes(name)) ?? targets[0])
      const network = UPSTREAM_NETWORKS[kubernetes.network]
      if (network) networkObjects(network, await downloads.text(network.url, node, context.signal), kubernetes.podCidr)
      const sources = await readManifestSources(blueprint, node, context.signal)
      const minor = context.resultOf(binaries, targets[0]).version.replace(/\.\d+$/, '')
      const judge = targets
        .map((name) => context.resultOf(reset, name))
        .find(({ controlPlaneVersion }) => controlPlaneVersion && fitsVersion(controlPlaneVersion, minor))
      if (judge) await checkSchemas(judge.host, sources.flat(), context.signal)
      return done()
    },
  }
  const tidy = async (): Promise<void> => {
    const signal = AbortSignal.timeout(60_000)
    await Promise.allSettled(visited.map((node) => node.host.run(sh`rm -rf ${workDir(node)}`, { signal })))
  }
  return { steps: [binaries, config, firstListing, images, pulls, manifests], tidy }
}

import {
  binaryInstaller,
  componentInstaller,
  missingBinaries,
  missingComponents,
  wantedVersion,
} from '../../../cluster/binaries.js'
import { KUBERNETES_INSTALL, NODE, type Cluster, type KubernetesBinaries } from '../../../cluster/cluster.js'
import { listImages } from '../../../cluster/list-images.js'
import { loadManifests } from '../../../cluster/manifests/load-manifests.js'
import { networkObjects, upstreamNetworkOf } from '../../../cluster/network/upstream-networks.js'
import type { ClusterSpec } from '../../../cluster/spec.js'
import { installBinary, type Artifact } from '../../../downloads/artifacts.js'
import { resolveVersion } from '../../../downloads/downloads.js'
import { imagesOn, type DownloadTarget } from '../../../downloads/method.js'
import type { MoreDownloads } from '../../../downloads/more-downloads.js'
import { printCaBundle } from '../../../downloads/via-hosts.js'
import { action, done, RUNNER, type Step, type StepContext } from '../../../engine/step.js'
import { explainFailure } from '../../../host/explain-failure.js'
import type { Node } from '../../../host/node.js'
import { requireFittingEtcd } from '../../../inventory/etcd-version.js'
import { DEFAULT_KUBERNETES_VERSION, fitsVersion } from '../../../inventory/kubernetes-version.js'
import { lines, sh } from '../../../remote/sh.js'
import { validateConfig } from '../validate-config.js'
import type { ResetHost } from './after-reset.js'
import { checkSchemas } from './check-schemas.js'

/** Beside the binaries, where a binary can run. */
const workDir = ({ facts }: Node): string => `${facts.binDir}/.k8s-bootstrap-trial`

/** With no journal, as all goes into a folder that is removed again. */
function downloadTargetOf({ inventory }: ClusterSpec, node: Node, signal: AbortSignal): DownloadTarget {
  const ca = inventory.proxy?.ca
  const prelude = lines(
    sh`keep() { :; }; on_undo() { :; }; mkdir -p ${workDir(node)}`,
    ca !== undefined &&
      sh`SSL_CERT_FILE=$(mktemp -p ${workDir(node)}); ${printCaBundle(ca)} >"$SSL_CERT_FILE"
export SSL_CERT_FILE`,
  )
  return {
    node,
    signal,
    run: (script, options) =>
      node.host.run(lines(prelude, script), { ...options, signal }).catch(explainFailure(node.host, [], signal)),
  }
}

/**
 * Tries all that `up` would download, from where it would, and has the new kubeadm validate the configuration. Each file is
 * fetched whole by one host, and the others fetch its checksum. `tidy` removes the files again.
 */
export function tryDownloads(
  cluster: Cluster,
  targets: readonly string[],
  reset: Step<ResetHost>,
  more: MoreDownloads,
): { steps: Step<unknown>[]; tidy: () => Promise<void> } {
  const { inventory, downloads } = cluster
  const { kubernetes } = inventory
  const fetched = new Set<string>()
  const kubeadmOn = new Map<string, string>()
  const visited: Node[] = []
  let exact: Promise<string> | undefined

  async function fetchBinaries(context: StepContext): Promise<KubernetesBinaries> {
    const { signal } = context
    const node = context.resultOf(NODE)
    visited.push(node)
    const asked = kubernetes.version ?? DEFAULT_KUBERNETES_VERSION
    requireFittingEtcd(inventory, asked)
    const version = await (exact ??= resolveVersion(downloads, asked, node, signal))
    const artifacts = [
      ...missingBinaries(node, version).map((name) => binaryInstaller(name, version, node)),
      ...missingComponents(cluster, node).map((name) => componentInstaller(name, wantedVersion(cluster, name), node)),
    ].map(({ artifact }) => artifact)
    const pathOf = ({ url }: Artifact): string => `${workDir(node)}/${url.replace(/.*\//, '')}`
    const own = artifacts.filter(({ url }) => !fetched.has(url))
    for (const { url } of own) fetched.add(url)

    const installers = own.map((artifact) => installBinary(artifact, pathOf(artifact)))
    if (own.length > 0) await downloads.method.install(installers, downloadTargetOf(cluster, node, signal))
    if (inventory.downloads.via === 'hosts') {
      for (const artifact of artifacts.filter((one) => !own.includes(one)))
        await downloads.text(artifact.checksumUrl, node, signal)
    }
    const kubeadm = artifacts.find(({ url }) => url.endsWith('/kubeadm'))
    if (!kubeadm || own.includes(kubeadm)) kubeadmOn.set(context.host, kubeadm ? pathOf(kubeadm) : 'kubeadm')
    return { version, kubelet: '', kubeadm: kubeadmOn.get(context.host) }
  }

  const binaries: Step<KubernetesBinaries> = {
    name: 'Dry-run the downloads',
    alwaysShown: true,
    hosts: targets,
    gives: KUBERNETES_INSTALL,
    check: () => action('fetch and check the binaries', fetchBinaries),
  }
  /** For what needs the new kubeadm, which one host has. */
  const whereKubeadmIs = <Result>(step: Step<Result>): Step<Result> => ({
    ...step,
    hosts: step.hosts.filter((name) => targets.includes(name)),
    check: (context) => (kubeadmOn.has(context.host) ? step.check(context) : { kind: 'skipped' }),
  })
  const config = whereKubeadmIs(validateConfig(cluster))
  const listing = listImages(cluster)
  const firstListing = whereKubeadmIs({ ...listing, name: 'Ask kubeadm for the images' })
  // It has kept the answer, so the other hosts need no kubeadm.
  const images = { ...listing, hosts: targets, afterAll: [firstListing] }

  const pulls: Step = {
    name: 'Dry-run the image pulls',
    alwaysShown: true,
    hosts: targets,
    async check(context) {
      const { signal } = context
      const node = context.resultOf(NODE)
      const { journal } = context.resultOf(reset)
      const present = await imagesOn(node, [], signal).catch(() => undefined)
      if (!present && inventory.downloads.via === 'hosts') return { kind: 'skipped', detail: 'no containerd runs' }
      const stays = (image: string): boolean => Boolean(present?.includes(image)) && !journal.includes(`'${image}'`)
      const extra = cluster.nodeTargets.includes(context.host) ? more.images : []
      const needed = [...context.resultOf(images).needed, ...extra].filter((image) => !stays(image))
      // A worker pulls CoreDNS only if that moves there.
      const wanted = needed.filter(
        (image) => cluster.controlPlanes.includes(context.host) || !image.includes('/coredns:'),
      )
      await downloads.method.checkImages(wanted, downloadTargetOf(cluster, node, signal))
      return done()
    },
  }
  const manifests: Step = {
    name: 'Dry-run the manifests',
    alwaysShown: true,
    hosts: [RUNNER],
    afterAll: [KUBERNETES_INSTALL],
    async check(context) {
      const node = context.resultOf(NODE, cluster.controlPlanes.find((name) => targets.includes(name)) ?? targets[0])
      const network = upstreamNetworkOf(inventory)
      if (network) networkObjects(network, await downloads.text(network.url, node, context.signal), kubernetes.podCidr)
      await more.check(node, context.signal)
      const sources = await loadManifests(cluster, node, context.signal)
      const minor = context.resultOf(KUBERNETES_INSTALL, targets[0]).version.replace(/\.\d+$/, '')
      const validator = targets
        .map((name) => context.resultOf(reset, name))
        .find(({ controlPlaneVersion }) => controlPlaneVersion && fitsVersion(controlPlaneVersion, minor))
      if (validator) await checkSchemas(validator.host, sources.flat(), context.signal)
      return done()
    },
  }
  const tidy = async (): Promise<void> => {
    const signal = AbortSignal.timeout(60_000)
    await Promise.allSettled(visited.map((node) => node.host.run(sh`rm -rf ${workDir(node)}`, { signal })))
  }
  return { steps: [binaries, config, firstListing, images, pulls, manifests], tidy }
}

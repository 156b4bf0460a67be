import {
  binaryInstaller,
  componentInstaller,
  componentsToUpgrade,
  containerdAfter,
  kubeletPath,
  missingBinaries,
  wantedVersion,
} from '../../cluster/binaries.js'
import { KUBERNETES_INSTALL, NODE, type KubernetesBinaries } from '../../cluster/cluster.js'
import type { ConfigChange } from '../../cluster/config/compare-config.js'
import { refOf } from '../../cluster/config/stored-config.js'
import { containerdService } from '../../cluster/containerd-service.js'
import { Kube, listOf } from '../../cluster/kube/kube.js'
import { kubeletService } from '../../cluster/kubelet-service.js'
import { listImages, type Images } from '../../cluster/list-images.js'
import { configDigests } from '../../cluster/settings.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { setState } from '../../cluster/transaction/record.js'
import { action, done, makeStep, RUNNER, type Step } from '../../engine/step.js'
import { writeFile, type HostFile } from '../../host/files.js'
import { formatMark, type Mark } from '../../host/mark.js'
import type { Node } from '../../host/node.js'
import { MARK_FILE } from '../../host/paths.js'
import { lines, sh } from '../../remote/sh.js'
import { readObjects, type SavedObject } from './cluster-objects.js'
import { saveOldFiles, stageFiles } from './host-files.js'
import { NEW_ROOT, OBJECTS_FILE, UPGRADE_DIR, type Upgrading } from './plan.js'
import { prepareEtcd, saveEtcd } from './prepare-etcd.js'
import { stageConfig } from './reconfigure-steps.js'
import { tryFlags } from './try-flags.js'

/** Brings all that is new to every host, and saves all that is old. The cluster runs on as it was. */
export function prepareUpgrade(
  upgrading: Upgrading,
  change?: ConfigChange,
): { steps: Step<unknown>[]; objects: Step<SavedObject[]> } {
  const { cluster, transaction } = upgrading
  const { config } = transaction.plan
  const binaries = downloadBinaries(upgrading)
  const images = makeStep(listImages, cluster)
  const pull: Step = {
    name: 'Pull the images',
    hosts: transaction.participants,
    async check(context) {
      const work = await cluster.downloads.images(
        context.resultOf(NODE),
        context.resultOf(listImages).needed,
        context.signal,
      )
      return work ? { ...work, kind: 'action', undo: undefined } : done()
    },
  }
  // A configuration is rolled back with no snapshot.
  const etcd = config?.isAll ? [] : [prepareEtcd(upgrading)]
  const flags = tryFlags(upgrading)
  const objects: Step<SavedObject[]> = {
    name: "Read kubeadm's objects",
    hosts: [RUNNER],
    afterAll: [pull, flags, ...etcd],
    check: async (context) =>
      done(await readObjects(new Kube(context.resultOf(NODE, transaction.participants[0]).host), context.signal)),
  }
  const files: Step = {
    name: 'Save the old files',
    hosts: transaction.participants,
    afterAll: [objects],
    check: (context) =>
      action('keep the binaries and their configuration', async ({ signal }) => {
        const node = context.resultOf(NODE)
        const isAtStake = (object: SavedObject): boolean => !config?.isAll || config.objects.includes(refOf(object))
        const content = listOf(context.resultOf(objects, RUNNER).filter(isAtStake))
        const own = change?.nodes.get(context.host)
        const services = serviceFiles(cluster, node, context.resultOf(KUBERNETES_INSTALL), context.resultOf(listImages))
        if (change && own) await node.host.run(stageConfig(cluster, change, own), { signal })
        const script = lines(
          stageFiles([...(config?.isAll ? [] : services), newMark(cluster, node, change)]),
          cluster.controlPlanes.includes(context.host) && writeFile({ path: OBJECTS_FILE, content }),
          saveOldFiles,
        )
        await node.host.run(script, { signal })
      }),
  }
  const snapshot = etcd.map(() => saveEtcd(upgrading, files))
  return { steps: [binaries, images, pull, flags, ...etcd, objects, files, ...snapshot], objects }
}

function downloadBinaries({ cluster, transaction }: Upgrading): Step<KubernetesBinaries> {
  const version = transaction.plan.to
  return {
    name: 'Download the binaries',
    gives: KUBERNETES_INSTALL,
    hosts: transaction.participants,
    check(context) {
      const node = context.resultOf(NODE)
      const names = missingBinaries(node, version)
      const components = componentsToUpgrade(cluster, node)
      const installers = [
        ...names.map((name) => binaryInstaller(name, version, node, NEW_ROOT)),
        ...components.map((name) => componentInstaller(name, wantedVersion(cluster, name), node, NEW_ROOT)),
      ]
      const detail = `download ${[...names, ...components].join(', ') || 'nothing'}`
      return action(detail, async (context) => {
        const { signal } = context
        await node.host.run(lines(setState(transaction, 'saving'), sh`mkdir -p ${UPGRADE_DIR}`), { signal })
        await cluster.downloads.install(node, detail, installers).apply(context)
        const kubeadm = names.includes('kubeadm') ? `${NEW_ROOT}${node.facts.binDir}/kubeadm` : undefined
        return { version, kubelet: kubeletPath(node, names), kubeadm }
      })
    },
  }
}

/** What `up` would write at the new versions, so that it finds nothing to do afterwards. */
function serviceFiles(cluster: ClusterSpec, node: Node, binaries: KubernetesBinaries, images: Images): HostFile[] {
  const { inventory, nodeTargets } = cluster
  const containerd = containerdAfter(cluster, node, componentsToUpgrade(cluster, node))
  return [
    ...containerdService(inventory, node, containerd, images).files,
    ...(nodeTargets.includes(node.member.name) ? kubeletService(node, binaries.kubelet).files : []),
  ]
}

function newMark({ inventory }: ClusterSpec, { facts }: Node, change?: ConfigChange): HostFile {
  const config = change && { config: configDigests(inventory.kubernetes.config) }
  return { path: MARK_FILE, content: formatMark({ ...(facts.mark as Mark), ...config, versions: inventory.versions }) }
}

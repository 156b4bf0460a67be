import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import minor from 'semver/functions/minor.js'
import type { Cluster } from '../../cluster/cluster.js'
import { componentInstaller, movedComponents } from '../../cluster/container-runtime.js'
import { containerdService } from '../../cluster/containerd-service.js'
import { requirePlainData } from '../../cluster/etcd/data.js'
import { openSealedFile, writeSealedFile } from '../../cluster/etcd/sealed-file.js'
import { sendSnapshot } from '../../cluster/etcd/send-snapshot.js'
import { streamSnapshot } from '../../cluster/etcd/take-snapshot.js'
import { cannotRestore, describeEtcdTools, fetchEtcdTools, parseEtcdTools } from '../../cluster/etcd/tools.js'
import { Kube, listOf } from '../../cluster/kube/kube.js'
import { kubeletService } from '../../cluster/kubelet-service.js'
import { listImages, type Images } from '../../cluster/list-images.js'
import { KUBERNETES_BINARIES, KUBERNETES_INSTALL, NODE, type KubernetesBinaries } from '../../cluster/results.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { setState, type Transaction } from '../../cluster/transaction/record.js'
import { installBinary, kubernetesArtifact } from '../../downloads/artifacts.js'
import { done, makeStep, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { writeFile, type HostFile } from '../../host/files.js'
import { formatMark } from '../../host/mark.js'
import type { Node } from '../../host/node.js'
import { MARK_FILE } from '../../host/paths.js'
import { lines, sh } from '../../remote/sh.js'
import { readObjects, type SavedObject } from './cluster-objects.js'
import { saveOldFiles, stageFiles } from './host-files.js'
import {
  ETCD_MINOR_FILE,
  ETCD_WORK_DIR,
  NEW_ROOT,
  OBJECTS_FILE,
  SNAPSHOT_TIME_FILE,
  UPGRADE_DIR,
  type UpgradePlan,
} from './plan.js'
import { judgeEtcd } from './skew.js'

export interface Upgrading {
  cluster: Cluster
  transaction: Transaction<UpgradePlan>
}

export interface Preparation {
  steps: Step<unknown>[]
  objects: Step<SavedObject[]>
}

/** Brings all that is new to every host, and saves all that is old. The cluster runs on as it was. */
export function prepareUpgrade(upgrading: Upgrading): Preparation {
  const { cluster, transaction } = upgrading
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
  const etcd = prepareEtcd(upgrading)
  const objects: Step<SavedObject[]> = {
    name: "Read kubeadm's objects",
    hosts: [RUNNER],
    afterAll: [pull, etcd],
    check: async (context) =>
      done(await readObjects(new Kube(context.resultOf(NODE, transaction.participants[0]).host), context.signal)),
  }
  const files: Step = {
    name: 'Save the old files',
    hosts: transaction.participants,
    afterAll: [objects],
    check: (context) => ({
      kind: 'action',
      detail: 'keep the binaries and their configuration',
      async apply({ signal }) {
        const node = context.resultOf(NODE)
        const content = listOf(context.resultOf(objects, RUNNER))
        const script = lines(
          stageFiles(configuration(cluster, node, context.resultOf(KUBERNETES_INSTALL), context.resultOf(listImages))),
          cluster.controlPlanes.includes(context.host) && writeFile({ path: OBJECTS_FILE, content }),
          saveOldFiles,
        )
        await node.host.run(script, { signal })
      },
    }),
  }
  return { steps: [binaries, images, pull, etcd, objects, files, saveEtcd(upgrading, files)], objects }
}

function downloadBinaries({ cluster, transaction }: Upgrading): Step<KubernetesBinaries> {
  const version = transaction.plan.to
  return {
    name: 'Download the binaries',
    gives: KUBERNETES_INSTALL,
    hosts: transaction.participants,
    check(context) {
      const node = context.resultOf(NODE)
      const { binaries, binDir } = node.facts
      const names = KUBERNETES_BINARIES.filter((name) => binaries[name]?.version !== version)
      const components = movedComponents(cluster, node)
      const installers = [
        ...names.map((name) =>
          installBinary(kubernetesArtifact(name, version, node.architecture), `${NEW_ROOT}${binDir}/${name}`),
        ),
        ...components.map((name) => componentInstaller(name, cluster.inventory.versions[name] ?? '', node, NEW_ROOT)),
      ]
      const detail = `download ${[...names, ...components].join(', ') || 'nothing'}`
      return {
        kind: 'action',
        detail,
        async apply(context) {
          const { signal } = context
          await node.host.run(lines(setState(transaction, 'saving'), sh`mkdir -p ${UPGRADE_DIR}`), { signal })
          await cluster.downloads.install(node, detail, installers).apply(context)
          const kubelet = (names.includes('kubelet') ? undefined : binaries.kubelet?.path) ?? `${binDir}/kubelet`
          return { version, kubelet, kubeadm: names.includes('kubeadm') ? `${NEW_ROOT}${binDir}/kubeadm` : undefined }
        },
      }
    },
  }
}

/** What `up` would write at the new versions, so that it finds nothing to do afterwards. */
function configuration(cluster: ClusterSpec, node: Node, binaries: KubernetesBinaries, images: Images): HostFile[] {
  const { inventory, nodeTargets } = cluster
  const { mark, binDir } = node.facts
  const present = movedComponents(cluster, node).includes('containerd') ? undefined : node.facts.binaries.containerd
  const containerd = {
    path: present?.path ?? `${binDir}/containerd`,
    version: present?.version ?? inventory.versions.containerd ?? '',
    replaced: !present,
  }
  return [
    ...containerdService(inventory, node, containerd, images).files,
    ...(nodeTargets.includes(node.member.name) ? kubeletService(node, binaries.kubelet).files : []),
    ...(mark ? [{ path: MARK_FILE, content: formatMark({ ...mark, versions: inventory.versions }) }] : []),
  ]
}

function prepareEtcd({ cluster, transaction }: Upgrading): Step {
  const { hosts, externalEtcd, from, to } = transaction.plan
  return {
    name: "Compare etcd's versions",
    hosts: hosts.filter(({ runsEtcd }) => runsEtcd).map(({ host }) => host),
    check: (context) => ({
      kind: 'action',
      detail: `prepare for ${context.resultOf(listImages).etcd}`,
      async apply({ signal }) {
        const { host, facts } = context.resultOf(NODE)
        const image = context.resultOf(listImages).etcd
        const ask = lines(fetchEtcdTools(ETCD_WORK_DIR, externalEtcd), describeEtcdTools(ETCD_WORK_DIR))
        const tools = parseEtcdTools((await host.run(ask, { signal })).stdout)
        const move = judgeEtcd(tools.version, image.replace(/.*:/, ''), cluster.inventory.versions.etcd !== undefined)
        const mayRestore = move === 'minor' || minor(from) !== minor(to)
        if (mayRestore && !tools.canRestore) {
          throw cannotRestore(tools, 'this upgrade could not be undone', `first run \`upgrade\` at Kubernetes ${from}`)
        }
        const script = lines(
          mayRestore && requirePlainData(externalEtcd),
          move === 'minor' && sh`: >${ETCD_MINOR_FILE}`,
          externalEtcd && move !== 'ahead' && fetchEtcdTools(NEW_ROOT + facts.binDir, true, image),
        )
        if (script.text) await host.run(script, { signal })
      },
    }),
  }
}

/** Last of all, so that going back loses the fewest writes. Every member gets the one snapshot. */
function saveEtcd({ transaction }: Upgrading, files: Step): Step {
  const { hosts, externalEtcd } = transaction.plan
  const members = hosts.filter(({ runsEtcd }) => runsEtcd).map(({ host }) => host)

  async function apply(context: StepContext): Promise<void> {
    const { signal } = context
    const folder = await mkdtemp(join(tmpdir(), 'k8s-bootstrap-'))
    // It holds every Secret, so it crosses the runner's disk under a key that exists only in memory.
    const [path, key] = [join(folder, 'snapshot'), randomBytes(32).toString('hex')]
    try {
      const source = context.resultOf(NODE, members[0]).host
      const takenAt = (await source.run(sh`date -u +%Y-%m-%dT%H:%M:%SZ`, { signal })).stdout
      await writeSealedFile(path, key, '', (write) => streamSnapshot(source, externalEtcd, write, signal))
      const { snapshot } = await openSealedFile(path, key)
      for (const { host } of members.map((name) => context.resultOf(NODE, name))) {
        await sendSnapshot(host, ETCD_WORK_DIR, snapshot, signal)
        await host.run(lines(writeFile({ path: SNAPSHOT_TIME_FILE, content: takenAt }), sh`sync -f ${ETCD_WORK_DIR}`), {
          signal,
        })
      }
    } finally {
      await rm(folder, { recursive: true, force: true })
    }
  }
  const detail = `give a snapshot to ${members.join(', ')}`
  return { name: 'Save etcd', hosts: [RUNNER], afterAll: [files], check: () => ({ kind: 'action', detail, apply }) }
}

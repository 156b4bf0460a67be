import { X509Certificate } from 'node:crypto'
import { Failure } from '../../core/failure.js'
import type { Node } from '../../host/node.js'
import { PKI_DIR } from '../../host/paths.js'
import { listNames } from '../../inventory/host-pattern.js'
import { valueAt, type ConfigKind } from '../../inventory/kubeadm-documents.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import { Kube } from '../kube/kube.js'
import type { SettingChange } from '../settings.js'
import type { ClusterSpec } from '../spec.js'
import { manifestOf, type StaticPod } from '../static-pods.js'
import { describeDifference, diffDocuments, parseFlag, refuseFixedFields } from './differences.js'
import {
  formatDocuments,
  KUBELET_CONFIG_FILE,
  KUBELET_FLAGS_FILE,
  NAMED_CERTIFICATES,
  renderFiles,
  staticPodsOf,
  wantedDocuments,
  type Documents,
} from './render.js'
import {
  compareStored,
  parseGoYaml,
  readStoredConfig,
  workloadsIn,
  type ObjectPatches,
  type Printed,
} from './stored-config.js'

/*
 * A mark tells only which kinds have changed. kubeadm then makes, aside, what the new documents give, and that is held
 * against what the hosts and the cluster have. So nothing of the old documents need have been kept.
 */

/** A program that must restart on a node. */
export interface Restart {
  program: StaticPod | 'kubelet'
  /** Those of its files that differ. */
  files: string[]
  differences: SettingChange[]
}

export interface NodeChange {
  node: Node
  documents: Documents
  /** The kubelet's new file of flags. */
  flags: string
  restarts: Restart[]
}

export interface ConfigChange {
  kinds: readonly ConfigKind[]
  /** By the names that `kubernetes.config` has for them. */
  differences: SettingChange[]
  patches: ObjectPatches
  /** By inventory name. */
  nodes: ReadonlyMap<string, NodeChange>
}

const SCRATCH_DIR = '/run/k8s-bootstrap.config'
/** kubeadm adds these by itself, and not alike in every release. */
const KUBEADM_FLAGS = [
  'container-runtime-endpoint',
  'pod-infra-container-image',
  'hostname-override',
  'register-with-taints',
]

/** Only reads. `nodes` begins with a control plane whose API server answers. Throws for what cannot be changed. */
export async function compareConfig(
  cluster: ClusterSpec,
  nodes: readonly Node[],
  kinds: readonly ConfigKind[],
  signal: AbortSignal,
): Promise<ConfigChange> {
  const [leader] = nodes as [Node]
  const stored = await readStoredConfig(new Kube(leader.host), signal)
  const documentsOf = (node: Node): Documents => wantedDocuments(cluster, node, leader, stored)
  const shared = compareStored(stored, kinds, await askKubeadm(cluster, leader, documentsOf(leader), signal))
  refuseFixedFields(shared.differences)
  const changes = await Promise.all(nodes.map((node) => compareNode(cluster, node, documentsOf(node), kinds, signal)))
  const ofFlags = changes
    .flatMap(({ restarts }) => restarts.flatMap(({ differences }) => differences))
    .filter(({ key }) => key.includes('.kubeletExtraArgs.'))
  refuseFixedFields(ofFlags)
  return {
    ...{ kinds, patches: shared.patches, differences: [...shared.differences, ...ofFlags] },
    nodes: new Map(changes.map((change) => [change.node.member.name, change])),
  }
}

/** Runs a script that prints texts with a NUL after each, in a folder that is gone afterwards. */
async function printTexts({ host }: Node, script: Script, signal: AbortSignal): Promise<string[]> {
  const run = lines(sh`trap ${`rm -rf ${SCRATCH_DIR}`} EXIT`, script)
  const { code, stdout, stderr } = await host.run(run, { signal, printsSecrets: true, allowFailure: true })
  if (code === 0) return stdout.split('\0')
  throw new Failure('kubeadm refuses kubernetes.config.', {
    output: stderr.replace(/^.*(Ignored configuration document|the stack trace).*\n?/gm, ''),
    fix: 'Correct the field that it names. If only a newer Kubernetes has it, move to that version first with `upgrade`.',
  })
}

async function askKubeadm(
  cluster: ClusterSpec,
  node: Node,
  documents: Documents,
  signal: AbortSignal,
): Promise<Printed> {
  const script = sh`
${renderFiles(cluster, node, { documents, kinds: [], root: SCRATCH_DIR })}
config=${formatDocuments(documents)}
ask_kubeadm config validate >/dev/null
printf %s "$config" | kubeadm config migrate --old-config /dev/stdin; printf '\0'
phase kubelet-start >/dev/null; take ${KUBELET_CONFIG_FILE}; cat ${SCRATCH_DIR + KUBELET_CONFIG_FILE}; printf '\0'
phase addon kube-proxy --print-manifest; printf '\0'
ask_kubeadm config images list`
  return (await printTexts(node, script, signal)) as unknown as Printed
}

async function compareNode(
  cluster: ClusterSpec,
  node: Node,
  documents: Documents,
  kinds: readonly ConfigKind[],
  signal: AbortSignal,
): Promise<NodeChange> {
  const pods = kinds.includes('ClusterConfiguration') ? staticPodsOf(cluster, node) : []
  const compared = [
    ...pods.flatMap((program) => [
      { program, path: manifestOf(program) },
      ...(NAMED_CERTIFICATES[program] ?? []).map((name) => ({ program, path: `${PKI_DIR}/${name}.crt` })),
    ]),
    ...(kinds.includes('KubeletConfiguration') ? [{ program: 'kubelet' as const, path: KUBELET_CONFIG_FILE }] : []),
  ]
  const paths = [KUBELET_FLAGS_FILE, ...compared.flatMap(({ path }) => [path, SCRATCH_DIR + path])]
  const script = lines(
    compared.length > 0 && renderFiles(cluster, node, { documents, kinds, root: SCRATCH_DIR }),
    sh`for path in ${paths}; do [ ! -e "$path" ] || cat "$path"; printf '\0'; done`,
  )
  const [flagsFile = '', ...texts] = await printTexts(node, script, signal)
  const found = compared.map(({ program, path }, index) => {
    const [has, wants] = [texts[2 * index], texts[2 * index + 1]].map((text) => readFile(path, text))
    const files = path.endsWith('.crt') ? [path.replace(/crt$/, 'key'), path] : [path]
    return { program, files, differences: diffDocuments(program, has, wants) }
  })

  const has = (/^KUBELET_KUBEADM_ARGS="(.*)"/m.exec(flagsFile)?.[1] ?? '').split(/ (?=--)/).filter(Boolean)
  const given = valueAt(documents.InitConfiguration, 'nodeRegistration.kubeletExtraArgs') as {
    name: string
    value: string
  }[]
  const isKubeadms = (name = ''): boolean => KUBEADM_FLAGS.includes(name) && !valueAt(given, name)
  const wants = [
    ...has.filter((flag) => isKubeadms(parseFlag(flag)?.name)),
    ...given.map(({ name, value }) => `--${name}=${value}`),
  ]
  const kind = node.member.name === cluster.controlPlanes[0] ? 'InitConfiguration' : 'JoinConfiguration'
  if (kinds.includes(kind)) {
    const differences = diffDocuments(`${kind}.nodeRegistration.kubeletExtraArgs`, has, wants)
    found.push({ program: 'kubelet', files: [KUBELET_FLAGS_FILE], differences })
  }

  const restarts = [...pods, 'kubelet' as const].flatMap((program) => {
    const own = found.filter((one) => one.program === program && one.differences.length > 0)
    const [files, differences] = [own.flatMap(({ files }) => files), own.flatMap(({ differences }) => differences)]
    return own.length > 0 ? { program, files, differences } : []
  })
  return { node, documents, restarts, flags: `KUBELET_KUBEADM_ARGS="${wants.join(' ')}"\n` }
}

/** Of a certificate, only its names count. */
function readFile(path: string, text = ''): unknown {
  if (!path.endsWith('.crt')) return parseGoYaml(text)
  const names = text && new X509Certificate(text).subjectAltName
  return { certSANs: names?.split(', ').map((name) => name.replace(/^[^:]*:/, '')) }
}

/** A line for each difference, and for each program that would restart. It shows no value that may be a secret. */
export function describeChange({ differences, nodes, patches }: ConfigChange): string[] {
  const hostsByProgram = new Map<string, string[]>()
  for (const [host, { restarts }] of nodes) {
    for (const { program } of restarts) hostsByProgram.set(program, [...(hostsByProgram.get(program) ?? []), host])
  }
  const restarts = [
    ...[...hostsByProgram].map(([program, hosts]) => `${program} on ${listNames(hosts)}`),
    ...workloadsIn(patches.keys()).map(({ name }) => name),
  ]
  return [...new Set(differences.map(describeDifference)), `\`upgrade\` restarts ${restarts.join('; ') || 'nothing'}.`]
}

import { Failure } from '../../core/failure.js'
import type { Log } from '../../core/log.js'
import { RUNNER, type Step } from '../../engine/step.js'
import type { Host } from '../../remote/host.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { printSnapshot } from '../../cluster/etcd/data.js'
import { healthyMembers, listMembers } from '../../cluster/etcd/members.js'
import { cannotRestore, describeEtcdTools, fetchEtcdTools, parseEtcdTools } from '../../cluster/etcd/tools.js'
import { ETCD_PKI_DIR, PKI_DIR, STATE_DIR } from '../../host/paths.js'
import { readPki } from '../../host/pki.js'
import { refuseOtherMember } from '../../cluster/ownership.js'
import type { ClusterState } from '../../cluster/find-cluster.js'
import { refuseOpenTransaction } from '../../cluster/transaction/refuse-open.js'
import type { Contents } from './contents.js'
import { writeSealedFile } from '../../cluster/etcd/sealed-file.js'
import { SNAPSHOT_TIMEOUT_MS } from '../../cluster/etcd/send-snapshot.js'

const WORK_DIR = `${STATE_DIR}/backup`
/** kubeadm makes these for each host, and a restore makes them anew. */
const PER_HOST =
  /^(apiserver(-kubelet-client|-etcd-client)?|front-proxy-client|etcd\/(server|peer|healthcheck-client))\./

/** Also what the user keeps there, such as the configuration without which encrypted Secrets cannot be read. */
async function readSharedPki(host: Host, log: Log, signal: AbortSignal): Promise<Pick<Contents, 'pki' | 'binaryPki'>> {
  const print = async (script: Script): Promise<string> =>
    (await host.run(sh`cd ${PKI_DIR}; ${script}`, { signal, printsSecrets: true })).stdout
  const list = async (test: Script): Promise<string[]> =>
    (await print(sh`find -L . -type f ${test} -printf '%P\0'`))
      .split('\0')
      .filter((name) => name && !PER_HOST.test(name))
  const read = await readFiles(host, PKI_DIR, await list(sh`-exec grep -Iq '' {} ';'`), log, signal)
  const pki = Object.fromEntries(Object.entries(read).filter(([, content]) => !content.includes('\uFFFD')))
  const binaryPki: Record<string, string> = {}
  for (const name of await list(sh`-true`)) {
    if (!Object.hasOwn(pki, name)) binaryPki[name] = await print(sh`base64 -w 0 <${name}`)
  }
  return { pki, binaryPki }
}

async function readFiles(
  host: Host,
  folder: string,
  names: readonly string[],
  log: Log,
  signal: AbortSignal,
): Promise<Record<string, string>> {
  const files = await readPki(host, { from: folder, to: '', names }, log, signal)
  return Object.fromEntries(files.map(({ path, content }) => [path.slice(1), content]))
}

/** Needs one control plane that answers, and one healthy member of etcd. */
export function takeBackup(
  blueprint: ClusterSpec,
  survey: Step<ClusterState>,
  file: { path: string; passphrase: string },
  log: Log,
): Step<Contents> {
  return {
    name: 'Write the backup',
    hosts: [RUNNER],
    after: [survey],
    async check(context) {
      const { signal } = context
      const { hosts, leader: leaderName, running } = context.resultOf(survey)
      const leader = hosts.get(leaderName)
      const mark = leader?.facts.mark
      if (!running?.nodes || !leader || !mark) {
        throw new Failure(`No API server of the cluster "${blueprint.name}" answers.`, {
          fix: 'Check `cluster-name` and the inventory. `up` starts stopped services.',
        })
      }
      await refuseOpenTransaction(leader, signal)
      const external = mark.externalEtcd === true
      const members = external ? await listMembers(leader.host, signal) : []
      const healthy = external ? await healthyMembers(leader.host, members, signal) : []
      const source = external
        ? [...hosts.values()].find(({ facts }) => healthy.some(({ address }) => address === facts.mark?.nodeAddress))
        : leader
      if (!source) {
        throw new Failure('No healthy member of the external etcd could be logged in to.', {
          fix: "List etcd's hosts in the inventory.",
        })
      }
      refuseOtherMember(source.facts, blueprint.name, running)
      const { network, podCidr, serviceCidr, endpoint, config } = mark
      const about = {
        ...{
          cluster: blueprint.name,
          id: mark.id,
          version: running.version,
          network,
          podCidr,
          serviceCidr,
          endpoint,
          config,
        },
        controlPlanes: running.nodes.flatMap(({ controlPlane, name, address = '' }) =>
          controlPlane ? [{ name, address }] : [],
        ),
        etcdHosts: members.map(({ address }) => address),
      }
      return {
        kind: 'action',
        detail: `save etcd and the PKI to ${file.path}`,
        async apply({ signal }) {
          await requireRestorable(source.host, external, signal)
          const { pki: shared, binaryPki } = await readSharedPki(leader.host, log, signal)
          const pki = {
            ...shared,
            ...(external && (await readFiles(source.host, ETCD_PKI_DIR, ['etcd/ca.crt', 'etcd/ca.key'], log, signal))),
          }
          const contents = { ...about, takenAt: new Date().toISOString(), pki, binaryPki }
          await writeSealedFile(file.path, file.passphrase, JSON.stringify(contents), (write) =>
            streamSnapshot(source.host, external, write, signal),
          )
          return contents
        },
      }
    },
  }
}

const inWorkDir = sh`work=${WORK_DIR}; rm -rf "$work"; trap 'rm -rf "$work"' EXIT; trap 'exit 1' TERM HUP PIPE`

/** `restore` has only the binaries that come with the cluster's etcd. */
async function requireRestorable(host: Host, external: boolean, signal: AbortSignal): Promise<void> {
  const script = lines(inWorkDir, fetchEtcdTools(WORK_DIR, external), describeEtcdTools(WORK_DIR))
  const tools = parseEtcdTools((await host.run(script, { signal })).stdout)
  if (!tools.canRestore) throw cannotRestore(tools, 'no backup is written', 'run `upgrade`')
}

/** Gives a gzipped snapshot of the host's member, and leaves nothing on the host. */
export async function streamSnapshot(
  host: Host,
  external: boolean,
  write: (chunk: Buffer) => void,
  signal: AbortSignal,
): Promise<void> {
  const script = lines(inWorkDir, fetchEtcdTools(WORK_DIR, external), printSnapshot(WORK_DIR, external))
  const options = { signal, onOutput: write, repeatable: false, allowFailure: true, timeoutMs: SNAPSHOT_TIMEOUT_MS }
  const { code, stderr } = await host.run(script, options)
  // The usual message would show the end of standard output, which is the cluster's data.
  if (code !== 0) {
    throw new Failure('etcd could not be saved.', {
      output: stderr,
      fix: `Check with \`status\` that etcd is healthy, and that ${STATE_DIR} has room for a copy of it.`,
    })
  }
}

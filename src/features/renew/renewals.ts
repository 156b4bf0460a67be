import { haltControlPlane } from '../../cluster/etcd/data.js'
import { awaitExternalEtcd, ETCD_CERTIFICATE_SETTINGS, ETCD_UNIT } from '../../cluster/etcd/external.js'
import { etcdCurl } from '../../cluster/etcd/members.js'
import { certificatesOf, hasExpired, isDue, isFatal } from '../../cluster/expiry.js'
import { ApiServerDown, Kube } from '../../cluster/kube/kube.js'
import { awaitKubelet, lackOfApi } from '../../cluster/kube/waits.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { CONTROL_PLANE_PODS, restartStaticPod } from '../../cluster/static-pods.js'
import { asFailure, Failure } from '../../core/failure.js'
import { retry } from '../../core/retry.js'
import type { StepContext } from '../../engine/step.js'
import { waitUntil, type Lack } from '../../engine/wait-until.js'
import { KUBELET_PKI, parseCertificates, printCertificates, type Certificate } from '../../host/certificates.js'
import type { HostFile } from '../../host/files.js'
import { rememberAdmin } from '../../host/kept-files.js'
import type { InspectedHost } from '../../host/node.js'
import { ETCD_PKI_DIR, KUBELET_KUBECONFIG, PKI_DIR } from '../../host/paths.js'
import type { Mapping } from '../../inventory/yaml-data.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import { readFiles, signAnew, signForKubelet, type Signer } from './certificate-files.js'

/** The renewal of one part of one host. */
export interface Renewal {
  detail: string
  /** It serves nobody now, so it need not wait for its turn. */
  isDown: boolean
  /** Its old files are of no use to go back to. */
  hasExpired: boolean
  sign(signal: AbortSignal): Promise<HostFile[]>
  /** Runs before any file is replaced. */
  before?: Script
  /** Starts it on the files that are in place, new or old, from any state. It does not wait. */
  start: Script
  /** The gentler way, for one that works. */
  restart?(this: void, context: StepContext): Promise<void>
  verify(this: void, context: StepContext): Promise<void>
}

/** What is known when a host's renewals are planned. */
export interface Planning {
  cluster: ClusterSpec
  /** The one in question, and all that are logged in to. */
  own: InspectedHost
  hosts: readonly InspectedHost[]
  signal: AbortSignal
}

const ETCD_CLIENT = 'apiserver-etcd-client.crt'
const leavesOf = (certificates: readonly Certificate[]): string[] =>
  certificates.flatMap(({ isCa, path }) => (isCa ? [] : path)).toSorted()

/** The first of these hosts that has the keys of all of these CAs. */
function findSigner(hosts: readonly InspectedHost[], cas: readonly string[], settings: Mapping): Signer {
  const lacks = ({ facts }: InspectedHost): string[] =>
    cas.filter((ca) => !certificatesOf(facts).some(({ path, hasKey }) => path === ca && hasKey))
  const found = hosts.find((host) => lacks(host).length === 0)
  if (found) return { ...found, settings }
  const [ca = ''] = hosts.length === 1 ? hosts.flatMap(lacks) : cas
  const where = hosts.length === 1 ? 'The host does not have' : 'No host that was logged in to has'
  throw new Failure(`${where} ${ca} with its key, so nothing can be signed with that CA.`, {
    fix: `Put ${ca.replace(/crt$/, 'key')} there for the run. If the CA is kept elsewhere, have it sign the requests of \`kubeadm certs generate-csr\`.`,
  })
}

const etcdSigner = (hosts: readonly InspectedHost[]): Signer =>
  findSigner(hosts, [`${ETCD_PKI_DIR}/etcd/ca.crt`], ETCD_CERTIFICATE_SETTINGS)

function clusterSigner({ inventory }: ClusterSpec, hosts: readonly InspectedHost[], cas: readonly string[]): Signer {
  const { certificateValidityPeriod, encryptionAlgorithm } =
    inventory.kubernetes.config.documents.ClusterConfiguration ?? {}
  const paths = cas.map((name) => `${PKI_DIR}/${name}.crt`)
  return findSigner(hosts, paths, { certificateValidityPeriod, encryptionAlgorithm })
}

/**
 * etcd reads its certificates for each connection, so a member that works is not restarted, and no quorum is at risk.
 * One whose own have expired would take minutes to try its connections again.
 */
export async function externalEtcdRenewal({ own, signal }: Planning): Promise<Renewal | undefined> {
  const { host, facts } = own
  if (facts.etcd !== 'in-use') return undefined
  const certificates = certificatesOf(facts, 'externalEtcd')
  const signer = etcdSigner([own])
  const ask = sh`${etcdCurl(ETCD_PKI_DIR)} https://127.0.0.1:2379/health`
  const { stdout } = await host.run(ask, { signal, allowFailure: true })
  const isExpired = certificates.some(isFatal)
  return {
    detail: `renew etcd's certificates${isExpired ? ', and restart it' : ''}`,
    isDown: !/"health": *"true"/.test(stdout),
    hasExpired: isExpired,
    sign: (signal) => signAnew(signer, leavesOf(certificates), signal),
    start: sh`systemctl ${isExpired ? 'restart' : 'start'} ${ETCD_UNIT}`,
    verify: async ({ signal }) => void (await host.run(awaitExternalEtcd, { signal })),
  }
}

/** The API server would read its files again, but it also has a certificate for itself that only a restart renews. */
export async function controlPlaneRenewal({ cluster, own, hosts, signal }: Planning): Promise<Renewal | undefined> {
  const { host, facts } = own
  if (!facts.joined || !facts.mark?.controlPlane) return undefined
  const { nodeName, externalEtcd } = facts.mark
  const certificates = certificatesOf(facts, 'controlPlane', 'stackedEtcd')
  const signer = clusterSigner(cluster, [own], ['ca', 'front-proxy-ca', ...(externalEtcd ? [] : ['etcd/ca'])])
  const etcdHost = externalEtcd && etcdSigner(hosts)
  const isExpired = certificates.some(isFatal)
  const askApi = (signal: AbortSignal): Promise<undefined> =>
    new Kube(host).raw('/readyz', signal).then(() => undefined)
  // All API servers are unready for a moment when etcd elects a leader.
  const delayMs = (thrown: unknown, tries: number): number | undefined =>
    tries < 3 && asFailure(thrown).detail.output?.includes('Error from server') ? 2000 : undefined
  const isDown = await retry(() => askApi(signal), { signal, delayMs }).catch((thrown: unknown) => {
    if (thrown instanceof ApiServerDown) return true
    throw thrown
  })
  return {
    detail: 'renew its certificates, and restart it',
    isDown: isDown ?? false,
    hasExpired: isExpired,
    async sign(signal) {
      const paths = leavesOf(certificates).filter((path) => !etcdHost || !path.endsWith(ETCD_CLIENT))
      const client = etcdHost ? await signAnew(etcdHost, [`${ETCD_PKI_DIR}/${ETCD_CLIENT}`], signal) : []
      const moved = client.map((file) => ({ ...file, path: file.path.replace(ETCD_PKI_DIR, PKI_DIR) }))
      return [...moved, ...(await signAnew(signer, paths, signal))]
    },
    before: rememberAdmin,
    // A kubelet that starts has forgotten how long it meant to wait after a crash.
    start: lines(haltControlPlane(nodeName), sh`systemctl start kubelet`),
    async restart(context) {
      // The scheduler would wait in vain for an API server that has failed.
      const failed = new AbortController()
      const each = { ...context, signal: AbortSignal.any([context.signal, failed.signal]) }
      const pods = CONTROL_PLANE_PODS.filter((pod) => pod !== 'etcd')
      await Promise.all(
        pods.map((pod) =>
          restartStaticPod({ host, name: nodeName }, pod, each).catch((why: unknown) => failed.abort(why)),
        ),
      )
      failed.signal.throwIfAborted()
    },
    verify(context) {
      const fix = 'Read why with `logs`, and run `renew` again. `limit` lets it pass over a host that stays broken.'
      return waitUntil(() => askApi(context.signal).catch(lackOfApi), context, { intervalMs: 500, minutes: 3, fix })
    },
  }
}

/** Only for one that has not seen to its own: it cannot ask for a certificate with one that has expired. */
export function kubeletRenewal({ cluster, own: { host, facts }, hosts }: Planning): Renewal | undefined {
  const certificates = certificatesOf(facts, 'kubelet').filter(isDue)
  if (certificates.length === 0 || !facts.mark) return undefined
  const { nodeName } = facts.mark
  const has = (path: string): boolean => certificates.some((one) => one.path === path)
  const signer = certificates.some(({ isVital }) => isVital) && clusterSigner(cluster, hosts, ['ca'])
  const isExpired = certificates.some(isFatal)
  // It makes the one anew as it starts, and asks for the other unless that is left from an earlier setting.
  const dropServing = lines(
    has(KUBELET_PKI.selfSigned) && sh`rm -f ${KUBELET_PKI.selfSigned} ${KUBELET_PKI.selfSigned.replace(/crt$/, 'key')}`,
    sh`grep -qx 'serverTLSBootstrap: true' /var/lib/kubelet/config.yaml || rm -f ${KUBELET_PKI.server}`,
  )
  return {
    detail: "renew the kubelet's certificates, and restart it",
    isDown: isExpired,
    hasExpired: isExpired,
    async sign(signal) {
      if (!signer) return []
      const { certificate, key } = await signForKubelet(signer, nodeName, signal)
      // A kubeconfig holds the certificate itself if kubeadm did not get to point it at the one that rotates.
      const holders = has(KUBELET_KUBECONFIG) ? await readFiles(host, [KUBELET_KUBECONFIG], signal) : []
      const embed = (text: string): string =>
        text.replace(/(?<=client-certificate-data: ).*/, certificate).replace(/(?<=client-key-data: ).*/, key)
      return [
        ...(has(KUBELET_PKI.client) ? [{ path: KUBELET_PKI.client, content: atob(certificate) + atob(key) }] : []),
        ...holders.map(({ path, content }) => ({ path, content: embed(content) })),
      ]
    },
    start: lines(dropServing, sh`systemctl restart kubelet`),
    async verify(context) {
      const mustBeReady = facts.mark?.network !== 'none'
      await awaitKubelet(host, nodeName, facts.binaries.kubelet?.version ?? '', context, { mustBeReady })
      const findLack = async (): Promise<Lack | undefined> => {
        const now = parseCertificates((await host.run(printCertificates, { signal: context.signal })).stdout)
        const isLacking = now.some((one) => one.path === KUBELET_PKI.server && hasExpired(one))
        return isLacking ? { lacking: "the kubelet's request for a serving certificate to be approved" } : undefined
      }
      if (has(KUBELET_PKI.server)) await waitUntil(findLack, context, { minutes: 3, fix: 'See `kubectl get csr`.' })
    },
  }
}

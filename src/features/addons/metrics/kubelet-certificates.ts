import pLimit, { type LimitFunction } from 'p-limit'
import { parseDocument, type Document } from 'yaml'
import { awaitApi } from '../../../cluster/await-api.js'
import type { Cluster } from '../../../cluster/cluster.js'
import { inKubeSystem, Kube } from '../../../cluster/kube/kube.js'
import { refusedAs } from '../../../cluster/kube/waits.js'
import { inTurn } from '../../../core/activity.js'
import { action, done, RUNNER, skipped, type CheckResult, type StepContext } from '../../../engine/step.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import { journalledChange } from '../../../host/change.js'
import type { Node } from '../../../host/node.js'
import { lines, sh, type Script } from '../../../remote/sh.js'
import type { HostPart } from '../addon.js'
import { APPROVER_LOG, isAskedForAnyway } from './approver.js'

const KEY = 'serverTLSBootstrap'
const SHARED_CONFIG = inKubeSystem('configmap/kubelet-config')
const CONFIG = '/var/lib/kubelet/config.yaml'
const CERTIFICATES = '/var/lib/kubelet/pki/kubelet-server-'

async function readSharedConfig(kube: Kube, signal: AbortSignal): Promise<Document> {
  return parseDocument((await kube.get<{ data: { kubelet: string } }>(SHARED_CONFIG, signal))?.data.kubelet ?? '')
}

async function setShared(isOn: boolean, node: Node, context: StepContext): Promise<CheckResult<void>> {
  const kube = new Kube(node.host)
  const config = await readSharedConfig(kube, context.signal)
  if ((config.get(KEY) === true) === isOn) return done()
  const write = (kubelet: string) => (context: StepContext) =>
    kube.patch(SHARED_CONFIG, { data: { kubelet } }, context.signal)
  const undo = write(String(config))
  if (isOn) config.set(KEY, true)
  else config.delete(KEY)
  return { kind: 'change', detail: `turn ${KEY} ${isOn ? 'on' : 'off'}`, apply: write(String(config)), undo }
}

/** kubeadm writes a kubelet's configuration from this ConfigMap, at every join and upgrade. */
export const sharedKubeletConfig: HostPart = {
  name: 'Have later kubelets ask for certificates',
  on: 'control-planes',
  add: (node, _, context) => setShared(true, node, context),
  remove: (node, cluster, context) => (isAskedForAnyway(cluster) ? done() : setShared(false, node, context)),
}

async function readKubelet({ host }: Node, signal: AbortSignal): Promise<{ asks: boolean; hasCertificate: boolean }> {
  const script = sh`
! grep -qsx ${`${KEY}: true`} ${CONFIG} || echo asks
[ ! -e ${`${CERTIFICATES}current.pem`} ] || echo has-certificate`
  const { stdout } = await host.run(script, { signal })
  return { asks: stdout.includes('asks'), hasCertificate: stdout.includes('has-certificate') }
}

/** The journal gets the opposite edit, not a copy: an upgrade rewrites the file, and `down` removes it. */
function editConfig(isOn: boolean): Script {
  const edit = (on: boolean): Script =>
    sh`sed -i -e ${`/^${KEY}:/d`} ${on ? ['-e', `/^kind:/a ${KEY}: true`] : []} ${CONFIG}`
  const back = sh`[ ! -e ${CONFIG} ] || { ${edit(!isOn)} && systemctl try-restart kubelet; }`
  return lines(sh`on_undo ${back.text}`, edit(isOn))
}

const restartKubelet = sh`systemctl restart kubelet`

/** Pods keep running, but a kubelet that starts takes them for not ready until it has probed them. */
const oneAtATime = (): LimitFunction => pLimit(1)

function restartWith(
  node: Node,
  cluster: Cluster,
  { detail, script, wait }: { detail: string; script: Script; wait: (context: StepContext) => Promise<void> },
): CheckResult<void> {
  return journalledChange(node, {
    detail,
    units: ['kubelet'],
    script: (run, context) => inTurn(cluster.shared(oneAtATime), () => run(script).then(() => wait(context))),
  })
}

/** A new cluster's kubelets are set up so from the start, and are only waited for. */
export const kubeletCertificates: HostPart = {
  name: 'Have the kubelet serve a signed certificate',
  on: 'nodes',
  async add(node, cluster, context) {
    const { asks, hasCertificate } = await readKubelet(node, context.signal)
    if (asks && hasCertificate) return done()
    // `join` starts no approver, and its data may be from before the add-on was taken out.
    if (!asks && !cluster.run.results.has(awaitApi, RUNNER)) {
      const shared = await readSharedConfig(new Kube(node.host, 'kubelet'), context.signal)
      if (shared.get(KEY) !== true) return skipped('the cluster does not have `metrics`')
    }
    const wait = (context: StepContext): Promise<void> => {
      const findLack = async (): Promise<Lack | undefined> =>
        (await readKubelet(node, context.signal)).hasCertificate ? undefined : { lacking: "the kubelet's certificate" }
      return waitUntil(findLack, context, { intervalMs: 250, minutes: 3, fix: `Read why in ${APPROVER_LOG}.` })
    }
    if (asks && !node.facts.joined) return action('its request is approved', wait)
    const script = lines(!asks && editConfig(true), restartKubelet)
    return restartWith(node, cluster, { detail: `restart the kubelet with ${KEY}`, script, wait })
  },
  async remove(node, cluster, context) {
    const { asks, hasCertificate } = await readKubelet(node, context.signal)
    if (isAskedForAnyway(cluster) || (!asks && !hasCertificate)) return done()
    const { kube } = cluster.run.results.get(awaitApi, RUNNER)
    const wait = (context: StepContext): Promise<void> => {
      const ask = (): Promise<unknown> => kube.raw(`/api/v1/nodes/${node.name}/proxy/healthz`, context.signal)
      return waitUntil(() => ask().then(() => undefined, refusedAs('the kubelet to answer')), context, {
        intervalMs: 500,
      })
    }
    const script = lines(asks && editConfig(false), restartKubelet, sh`rm -f ${CERTIFICATES}*.pem`)
    return restartWith(node, cluster, { detail: `restart the kubelet without ${KEY}`, script, wait })
  },
}

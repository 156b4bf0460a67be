import type { NodeChange } from '../../cluster/config/compare-config.js'
import { scrubberOf } from '../../cluster/diagnostics/scrub.js'
import { inKubeSystem, Kube } from '../../cluster/kube/kube.js'
import { asFailure, Failure } from '../../core/failure.js'
import type { StepContext } from '../../engine/step.js'
import { waitUntil, type Lack } from '../../engine/wait-until.js'
import { valueAt } from '../../inventory/kubeadm-documents.js'
import { sh } from '../../remote/sh.js'

interface Lease {
  spec: { holderIdentity: string; acquireTime: string; renewTime: string }
}

const LEASE = inKubeSystem('lease/kube-controller-manager')
const LEADS_FOR_MS = 5000
const printErrors = sh`
cat /var/log/containers/kube-controller-manager-*.log | sort | cut -d ' ' -f 4- | grep -E '^([EF][0-9]{4}|Error|panic)' | tail -n 4`

/** A controller manager passes its probe at once, but tries most of its flags only when it comes to lead. */
export async function awaitControllers(restarted: readonly NodeChange[], context: StepContext): Promise<void> {
  const { signal } = context
  const [{ node, documents }] = restarted as [NodeChange]
  if (valueAt(documents.ClusterConfiguration, 'controllerManager.extraArgs.leader-elect.value') === 'false') return
  const lacking = 'a controller manager to lead'
  const holders = new Set<string>()
  let first: Lease['spec'] | undefined
  async function look(): Promise<Lack | undefined> {
    const { spec } = (await new Kube(node.host).get<Lease>(LEASE, signal).catch(() => undefined)) ?? {}
    first ??= spec
    if (!spec || spec.renewTime === first?.renewTime) return { lacking }
    if (Date.parse(spec.renewTime) - Date.parse(spec.acquireTime) >= LEADS_FOR_MS) return undefined
    if (holders.add(spec.holderIdentity).size > 2)
      throw new Failure('kube-controller-manager exits as soon as it leads.')
    return { lacking }
  }
  await waitUntil(look, context, { minutes: 2 }).catch(async (thrown: unknown) => {
    if (signal.aborted) throw thrown
    const logs = await Promise.all(
      restarted.map(({ node }) => node.host.run(printErrors, { signal, allowFailure: true })),
    )
    const output = scrubberOf({}, [])(logs.map(({ stdout }) => stdout).join(''))
    throw new Failure(asFailure(thrown).message, { output })
  })
}

import type { Lack } from '../../engine/wait-until.js'
import type { Host } from '../../remote/host.js'
import { sh } from '../../remote/sh.js'
import type { Kube } from '../kube/kube.js'

/** After this long, a cluster's DNS is taken to be another than CoreDNS, or to be broken. */
const EXPECTED_MS = 30_000

/** CoreDNS logs its version once it serves. */
const hasStartedHere = sh`
for log in /var/log/pods/kube-system_coredns-*/coredns/*.log; do
  [ ! -s "$log" ] || ! grep -q ' CoreDNS-[0-9]' "$log" || exit 0
done
exit 1`

type Probe = () => Promise<Lack | undefined>

/**
 * Wraps the pod probes of a new cluster's nodes. They wait until CoreDNS has started on any node, as one that cannot pass
 * takes processor time from what it waits for. The kubelet would then leave CoreDNS out of service for up to ten seconds,
 * but it probes a pod that is not ready at once when the pod changes. So the pods are annotated.
 */
export function hurryDns(): (host: Host, kube: Kube, probe: Probe, signal: AbortSignal) => Promise<Lack | undefined> {
  let [hasStarted, hasAnswered] = [false, false]
  let deadline: number | undefined
  return async (host, kube, probe, signal) => {
    const options = { signal, allowFailure: true }
    deadline ??= Date.now() + EXPECTED_MS
    if (!hasAnswered && (await host.run(hasStartedHere, options)).code === 0) {
      hasStarted = true
      const annotate = sh`${kube.kubectl} annotate pods --namespace kube-system --selector k8s-app=kube-dns \
  --overwrite "k8s-bootstrap/probed-at=$(date +%s)"`
      await kube.host.run(annotate, options)
    }
    if (!hasStarted && Date.now() < deadline) return { lacking: 'CoreDNS to start' }
    const lack = await probe()
    hasAnswered ||= !lack
    return lack
  }
}

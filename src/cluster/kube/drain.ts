import { Failure, Unreachable } from '../../core/failure.js'
import { sh, type Script } from '../../remote/sh.js'
import type { Kube } from './kube.js'

const DRAIN_TIMEOUT_MS = 5 * 60_000
/** Long enough for kubectl to ask again, should a budget be spent only for the moment. */
const DRY_RUN_TIMEOUT_MS = 12_000

/** kubectl can spare a pod only by a label, which these bear while it drains. */
const STAYS = 'k8s-bootstrap/stays'
const PODS_WITHOUT_CONTROLLER =
  'go-template={{range .items}}{{$bare := true}}{{range .metadata.ownerReferences}}{{if .controller}}{{$bare = false}}{{end}}{{end}}' +
  '{{if $bare}}{{.metadata.namespace}}/{{.metadata.name}} {{end}}{{end}}'

const drain = ({ kubectl }: Kube, name: string, timeoutMs: number): Script =>
  sh`${kubectl} drain ${name} --ignore-daemonsets --delete-emptydir-data --timeout ${`${timeoutMs}ms`}`

async function runDrain(
  { host }: Kube,
  script: Script,
  name: string,
  signal: AbortSignal,
  timeoutMs: number,
): Promise<void> {
  try {
    await host.run(sh`exec 2>&1; ${script}`, { signal, timeoutMs: 2 * timeoutMs + 120_000 })
  } catch (thrown) {
    const output = thrown instanceof Failure && !(thrown instanceof Unreachable) ? thrown.detail.output : undefined
    if (signal.aborted || !output || !/error when (evicting|waiting for) pod|global timeout/.test(output)) throw thrown
    throw new Failure(`${name} could not be drained within ${timeoutMs / 1000} s.`, {
      output,
      fix: 'Make room on another node for the pods below, or loosen their PodDisruptionBudget.',
    })
  }
}

/**
 * Cordons a Node that will be back, and evicts its pods, as far as their disruption budgets allow before the deadline.
 * Nothing would make a pod without a controller again, so that stays, once its budget allows a disruption.
 */
export function drainNode(kube: Kube, name: string, signal: AbortSignal, timeoutMs = DRAIN_TIMEOUT_MS): Promise<void> {
  const { kubectl } = kube
  const script = sh`
${kubectl} cordon ${name}
bare=$(${kubectl} get pods --all-namespaces --field-selector ${`spec.nodeName=${name}`} -o ${PODS_WITHOUT_CONTROLLER})
label() { for pod in $bare; do ${kubectl} label pod --overwrite --namespace "\${pod%/*}" "\${pod#*/}" "$1" >/dev/null || :; done; }
unlabel() { label ${`${STAYS}-`}; }
trap unlabel EXIT
trap 'exit 1' TERM HUP
label ${`${STAYS}=true`}
[ -z "$bare" ] || ${drain(kube, name, timeoutMs)} --pod-selector ${STAYS} --force --dry-run=server
${drain(kube, name, timeoutMs)} --pod-selector ${`!${STAYS}`}`
  return runDrain(kube, script, name, signal, timeoutMs)
}

/** For a Node that leaves the cluster, where no pod can stay. */
export function drainForRemoval(
  kube: Kube,
  name: string,
  signal: AbortSignal,
  timeoutMs = DRAIN_TIMEOUT_MS,
): Promise<void> {
  return runDrain(kube, sh`${drain(kube, name, timeoutMs)} --force`, name, signal, timeoutMs)
}

/** Changes nothing, and fails if a disruption budget forbids the eviction of any of a Node's pods. */
export function dryRunDrain(kube: Kube, name: string, signal: AbortSignal): Promise<void> {
  const script = sh`${drain(kube, name, DRY_RUN_TIMEOUT_MS)} --force --dry-run=server`
  return runDrain(kube, script, name, signal, DRY_RUN_TIMEOUT_MS)
}

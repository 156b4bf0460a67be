import type { Kube } from '../../../cluster/kube/kube.js'
import { watchWorkloads, whichAreUp, withWorkloads, workloadsAmong } from '../../../cluster/kube/workloads.js'
import type { WorkloadRef } from '../../../cluster/kube/workload-state.js'
import { pause } from '../../../core/poll.js'
import type { ProgramOptions } from '../../../downloads/runner-tools.js'
import type { StepContext } from '../../../engine/step.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import { DEFAULT_WAIT_MS } from '../../../inventory/spec/wait.js'
import { HelmFailed } from './helm.js'
import type { PreparedChart } from './prepare-charts.js'
import { LABEL, readHistory, readReleaseObjects, recordOf, type Revision } from './release.js'
import { keepingClaims, removeRelease } from './remove-release.js'

const HOOK_LOOK_MS = 3000

/** Helm refuses to go on from these, which a killed run leaves. */
export const isUnfinished = ({ status }: Revision): boolean => /^pending|^uninstalling/.test(status)

/** One new revision of a release, and the way back. */
export class ReleaseChange {
  /** The release's workloads that were up before `apply`. */
  wereUp: WorkloadRef[] = []
  readonly #history: readonly Revision[]
  readonly #number: number
  #kubeconfig = ''
  #madeNamespace = false

  constructor(
    private readonly kube: Kube,
    readonly chart: PreparedChart,
    private readonly found: readonly Revision[],
  ) {
    this.#history = found.slice(0, found.findLastIndex((revision) => !isUnfinished(revision)) + 1)
    this.#number = (this.#history.at(-1)?.number ?? 0) + 1
  }

  /** Undefined for a first install. */
  get #previous(): Revision | undefined {
    const last = this.#history.at(-1)
    if (last?.status === 'uninstalled') return undefined
    return this.#history.findLast(({ status }) => status === 'deployed') ?? last
  }

  get detail(): string {
    return `${this.#previous ? 'upgrade' : 'install'} ${this.chart.name}`
  }

  /** Gives the release's workloads, which it does not wait for. */
  async apply(kubeconfig: string, context: StepContext): Promise<WorkloadRef[]> {
    const { kube, chart } = this
    const { name, namespace, digest } = chart
    const { signal } = context
    await this.#awaitNamespace(context)
    if (this.#previous) {
      const { objects } = await readReleaseObjects(kube, chart, this.#previous.number, signal)
      this.wereUp = await whichAreUp(kube, workloadsAmong(objects, namespace), signal)
    }
    for (const { number, status } of this.found.slice(this.#history.length)) {
      // Helm adopts the objects that it made.
      await kube.delete(recordOf(chart, number), signal)
      context.print(`${name}: dropped revision ${number}, which an earlier run left ${status}`)
    }
    this.#kubeconfig = kubeconfig
    context.waitingFor(`Helm to ${this.detail}, and to run its hooks`)
    const labels = `--labels=${LABEL.inputs}=${digest},${LABEL.revision}=${this.#number}`
    const upgrade = ['upgrade', '--install', '--create-namespace', '--reset-values', labels, ...chart.args]
    await this.#watchingHooks((signal) => this.#helm(upgrade, `Helm could not ${this.detail}.`, signal), context)
    context.print(`${name}: revision ${this.#number} in the namespace ${namespace}`)
    return workloadsAmong((await readReleaseObjects(kube, chart, this.#number, signal)).objects, namespace)
  }

  async undo(context: StepContext): Promise<void> {
    const { kube, chart } = this
    const { signal } = context
    if (!this.#kubeconfig) return
    const made = await this.#findRevision(signal)
    const previous = this.#previous
    if (!previous) return removeRelease(kube, chart, { made, withNamespace: this.#madeNamespace }, signal)
    if (!made) return
    const rollback = ['rollback', chart.name, String(previous.number), `--namespace=${chart.namespace}`]
    const failure = `Helm could not roll ${chart.name} back to revision ${previous.number}.`
    await keepingClaims(kube, chart, { made, previous }, signal, () => this.#helm(rollback, failure, signal))
    if (isUnfinished(made)) await kube.delete(recordOf(chart, made.number), signal)
    // So that the inputs that it was made from still count as installed.
    const labels = { [LABEL.revision]: String(this.#number + 1) }
    if (previous.isOwn && previous.status === 'deployed')
      await kube.patch(recordOf(chart, this.#number + 1), { metadata: { labels } }, signal)
  }

  async #findRevision(signal: AbortSignal): Promise<Revision | undefined> {
    const history = await readHistory(this.kube, this.chart, signal)
    // Somebody else's Helm may have taken the number first.
    return history.find(({ number, isOwn }) => number === this.#number && isOwn)
  }

  #helm(args: readonly string[], failure: string, signal: AbortSignal): Promise<unknown> {
    const { helm, cwd, waitMs = DEFAULT_WAIT_MS } = this.chart
    // As Helm 3 applies. On the server, a field that an autoscaler or `kubectl scale` has set would be a conflict.
    const flags = helm.version.startsWith('3.') ? [] : ['--server-side=false']
    // Helm gives each hook this time, and the run's own limit holds for the whole.
    const options: ProgramOptions = { signal, cwd, env: { KUBECONFIG: this.#kubeconfig }, timeoutMs: 0 }
    return helm.run([...args, ...flags, `--timeout=${waitMs}ms`], failure, options)
  }

  /** Helm would wait out its time for a hook that cannot start, and then not say why. */
  async #watchingHooks(work: (signal: AbortSignal) => Promise<unknown>, context: StepContext): Promise<void> {
    const { kube, chart } = this
    const ended = new AbortController()
    const signal = AbortSignal.any([context.signal, ended.signal])
    const watch = async (): Promise<void> => {
      let made: Revision | undefined
      while (!made) made = await pause(HOOK_LOOK_MS, signal).then(() => this.#findRevision(signal))
      const { hooks } = await readReleaseObjects(kube, chart, this.#number, signal)
      const failure = await watchWorkloads(kube, workloadsAmong(hooks, chart.namespace), made.createdAt, signal)
      if (failure) ended.abort(failure)
    }
    const watching = watch().catch(() => {})
    try {
      await work(signal)
    } catch (thrown) {
      if (!(thrown instanceof HelmFailed) || !/hook|(pre|post)-(install|upgrade)/.test(thrown.detail.output ?? ''))
        throw thrown
      const { objects, hooks } = await readReleaseObjects(kube, chart, this.#number, context.signal)
      throw await withWorkloads(kube, thrown, workloadsAmong([...hooks, ...objects], chart.namespace), context.signal)
    } finally {
      ended.abort()
      await watching
    }
  }

  /** The rollback of an earlier run may have begun to delete it. */
  #awaitNamespace(context: StepContext): Promise<void> {
    const { namespace } = this.chart
    return waitUntil(async (): Promise<Lack | undefined> => {
      const ref = { object: `namespaces/${namespace}` }
      const found = await this.kube.get<{ status: { phase: string } }>(ref, context.signal)
      this.#madeNamespace = !found
      return found?.status.phase === 'Terminating' ? { lacking: `the namespace ${namespace} to be deleted` } : undefined
    }, context)
  }
}

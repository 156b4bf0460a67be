import type { Cluster } from '../../cluster/cluster.js'
import { listObjects } from '../../cluster/diagnostics/list-objects.js'
import { scrubberOf, type Scrub, type Suspect } from '../../cluster/diagnostics/scrub.js'
import { Kube } from '../../cluster/kube/kube.js'
import { orTimeout } from '../../core/abortable.js'
import { asFailure, Failure } from '../../core/failure.js'
import { parseMark, type Mark } from '../../host/mark.js'
import { MARK_FILE } from '../../host/paths.js'
import { secretsIn } from '../../inventory/task.js'
import type { Host } from '../../remote/host.js'
import { sh } from '../../remote/sh.js'
import type { UnhealthyPod } from '../../report/outcome.js'
import { countOf } from '../../report/wording.js'
import type { LogFile } from './pod-logs.js'
import { readDetail, readState, type ApiDetail, type ApiState } from './read-api.js'
import { readJournals, readPodLogs, type Gathered } from './read-node.js'
import { surveyNode, suspectsOn, type Survey } from './survey-node.js'
import { podName, unhealthyAmong } from './trouble.js'

/** Shared equally among the hosts. */
const MOST = { journalBytes: 32 * 2 ** 20, podLogBytes: 64 * 2 ** 20, podLogs: 3000 }

/** All that was read. Its texts are raw until `scrub` has had them. */
export interface ClusterFindings {
  /** Undefined if no API server answered. */
  api?: ApiState
  /** No host has been set up as a control plane, so there can be no pods. */
  isUnbuilt: boolean
  unhealthy: UnhealthyPod[]
  detail?: ApiDetail
  files: Gathered[]
  /** What is missing, and why. */
  gaps: string[]
  /** The hosts that answered, and are in no other cluster. */
  reached: string[]
  scrub: Scrub
}

export interface Gathering {
  hosts: ReadonlyMap<string, Host>
  /** False asks only for the pods and the warnings. */
  withFiles: boolean
  timeoutMs: number
  signal: AbortSignal
}

/** Only reads, and takes no lock. Whatever does not answer in time is a gap, and holds up nothing else. */
export async function gather(
  cluster: Cluster,
  { hosts, withFiles, timeoutMs, ...options }: Gathering,
): Promise<ClusterFindings> {
  const signal = orTimeout(options.signal, timeoutMs)
  // The pods' logs wait for the API, and need time after it.
  const early = withFiles ? orTimeout(signal, Math.round(timeoutMs / 2000) * 1000) : signal
  const found = { files: [] as Gathered[], gaps: [] as string[], reached: [] as string[] }
  const unbuilt = new Set<string>()
  const nodeNames: string[] = []
  const surveys: Survey[] = []
  const marks = new Map<string, Promise<Mark | undefined>>()
  const markOf = (name: string): Promise<Mark | undefined> => {
    if (!marks.has(name)) marks.set(name, readMark(hosts.get(name)!, cluster.name, early))
    return marks.get(name)!
  }

  async function askApi(): Promise<{ kube: Kube; state: ApiState } | undefined> {
    const candidates = cluster.controlPlanes.filter((name) => hosts.has(name))
    const answering = async (name: string): Promise<Kube> => {
      if (!(await markOf(name))?.controlPlane) unbuilt.add(name)
      if (unbuilt.has(name)) throw new Failure(`${name} is not set up as a control plane.`)
      const kube = new Kube(hosts.get(name)!)
      if (candidates.length > 1) await listObjects(kube, '/api/v1/namespaces', { most: 1, signal: early })
      return kube
    }
    try {
      const kube = await Promise.any(candidates.map(answering))
      return { kube, state: await readState(kube, early) }
    } catch (thrown) {
      const { message, detail } = asFailure(
        thrown instanceof AggregateError ? (thrown.errors[0] ?? 'No control plane was reached.') : thrown,
      )
      found.gaps.push(
        `Events and the state of the workloads, as no API server gave them: ${detail.output?.split('\n').at(-1) || message}`,
      )
      return undefined
    }
  }
  const asked = askApi().then((api) => api && { ...api, unhealthy: unhealthyAmong(api.state.pods.items) })

  async function readHost(name: string, host: Host, share: number): Promise<void> {
    const take = (what: string, { files, problem }: { files: Gathered[]; problem?: string }): void => {
      found.files.push(...files)
      if (problem) found.gaps.push(`Some or all of ${what} of ${name}: ${problem}`)
    }
    const readPods = async (): Promise<void> => {
      const survey = await surveyNode(host, early)
      surveys.push(survey)
      const api = await asked
      if (survey.problem && survey.files.length === 0) take("the pods' logs", { files: [], problem: survey.problem })
      const fit = survey.files.filter(({ namespace }) => api || survey.isWhole || namespace === 'kube-system')
      const chosen = inOrderOfInterest(fit, api?.unhealthy ?? []).slice(0, Math.ceil(MOST.podLogs * share))
      const leaveOut = (count: number, why: string): unknown =>
        count > 0 && found.gaps.push(`${countOf(count, 'log')} of pods on ${name}: ${why}`)
      leaveOut(
        survey.files.length - fit.length,
        'neither the API server nor containerd said which secrets they may hold.',
      )
      leaveOut(fit.length - chosen.length, "there are too many. Unhealthy pods' come first, and then the newest.")
      take("the pods' logs", await readPodLogs(host, chosen, MOST.podLogBytes * share, signal))
    }
    // The pods on a host that we have not marked are not ours.
    const mark = await markOf(name)
    if (mark) nodeNames.push(mark.nodeName)
    found.reached.push(name)
    const journals = readJournals(name, host, MOST.journalBytes * share, signal)
    await Promise.all([journals.then((read) => take('the journal', read)), mark && readPods()])
  }

  const targets = withFiles ? cluster.targets.filter((name) => hosts.has(name)) : []
  const [api, detail] = await Promise.all([
    asked,
    asked.then((api) => (api && withFiles ? readDetail(api.kube, signal) : undefined)),
    ...targets.map((name) =>
      readHost(name, hosts.get(name)!, 1 / targets.length).catch(
        (thrown: unknown) => void found.gaps.push(`All of ${name}: ${asFailure(thrown).message}`),
      ),
    ),
  ])
  const scrub = scrubberFrom(cluster, api?.state, surveys, nodeNames)
  const isUnbuilt = cluster.controlPlanes.every((name) => unbuilt.has(name))
  return { ...found, isUnbuilt, api: api?.state, unhealthy: api?.unhealthy ?? [], detail, scrub }
}

/** Throws for a host of another cluster, whose logs are not ours to publish. */
async function readMark(host: Host, clusterName: string, signal: AbortSignal): Promise<Mark | undefined> {
  const { stdout } = await host.run(sh`if [ -s ${MARK_FILE} ]; then cat ${MARK_FILE}; fi`, { signal })
  const mark = stdout ? parseMark(stdout) : undefined
  if (!mark || mark.cluster === clusterName) return mark
  throw new Failure(`It belongs to the cluster "${mark.cluster}", not to "${clusterName}".`)
}

function inOrderOfInterest(files: readonly LogFile[], unhealthy: readonly UnhealthyPod[]): LogFile[] {
  const restarted = files.flatMap(({ namespace, pod, age }) => (age > 0 ? `${namespace}/${pod}` : []))
  const [first, second] = [new Set(unhealthy.map(({ name }) => name)), new Set(restarted)]
  const rank = ({ namespace, pod }: LogFile): number =>
    first.has(`${namespace}/${pod}`) ? 0 : second.has(`${namespace}/${pod}`) ? 1 : 2
  return files.toSorted((a, b) => rank(a) - rank(b))
}

function scrubberFrom(
  { log, front, members }: Cluster,
  api: ApiState | undefined,
  surveys: readonly Survey[],
  nodeNames: string[],
): Scrub {
  const pods = new Map(api?.pods.items.map((pod) => [podName(pod), pod]))
  // Such as the cloud's credentials, and the password of the runner's proxy.
  const ofRunner = Object.entries(front.env).flatMap(([name, value]) =>
    /^(PWD|INPUT_.*|STATE_.*)$/.test(name) ? [] : secretsIn(name, value).map((secret): Suspect => [name, secret]),
  )
  const names = [
    ...members.keys(),
    ...nodeNames,
    ...[...pods.values()].flatMap(({ metadata, spec }) => [
      metadata.namespace ?? '',
      metadata.name,
      spec?.nodeName ?? '',
    ]),
    ...surveys.flatMap(({ files }) => files.flatMap(({ namespace, pod, container }) => [namespace, pod, container])),
  ]
  const suspects = [...(api?.secrets ?? []), ...surveys.flatMap((survey) => suspectsOn(survey, pods)), ...ofRunner]
  return scrubberOf(log, suspects, new Set(names))
}

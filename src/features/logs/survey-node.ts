import type { Suspect } from '../../cluster/diagnostics/scrub.js'
import type { LiveObject } from '../../cluster/kube/workload-state.js'
import { CTR } from '../../host/clients.js'
import { parseJson } from '../../core/parse-json.js'
import { secretsIn } from '../../inventory/task.js'
import type { Host } from '../../remote/host.js'
import { shellFile } from '../../remote/sh.js'
import { parseLogFiles, POD_LOGS_DIR, type LogFile } from './pod-logs.js'
import { readSections } from './sections.js'

/** What the kubelet, the runtime and most images set. */
const USUAL_NAME = /^(PATH|HOME|HOSTNAME|LANG|TERM|TZ|KUBERNETES_\w+|\w+_VERSION)$/
const ADDRESS = /^((tcp|udp|sctp):\/\/)?(\d+\.){3}\d+(:\d+)?$/

export interface Survey {
  files: LogFile[]
  /** Secrets' volumes, and the logins for registries. */
  mounted: Suspect[]
  /** The variables of each container, by its pod's `NAMESPACE/NAME`. */
  environments: { pod: string; variables: Suspect[] }[]
  /** False if containerd did not answer, which alone knows the containers that have ended. */
  isWhole: boolean
  problem?: string
}

interface RuntimeSpec {
  process?: { env?: string[] }
  annotations?: Record<string, string>
}

interface Container {
  env?: { name: string; valueFrom?: { secretKeyRef?: object } }[]
  envFrom?: { secretRef?: object }[]
}

export async function surveyNode(host: Host, signal: AbortSignal): Promise<Survey> {
  const script = shellFile('features/logs/survey-node.sh', { POD_LOGS_DIR, KUBELET_DIR: '/var/lib/kubelet', CTR })
  const { sections, problem } = await readSections(host, script, signal)
  const named = (word: string): Suspect[] =>
    sections.flatMap(([name, content]) =>
      name.startsWith(word) ? [[name.slice(word.length), content.toString()]] : [],
    )
  const environments = named('spec').map(([, text]) => {
    const { process, annotations = {} } = (parseJson(text) ?? {}) as RuntimeSpec
    const pod = ['namespace', 'name'].map((part) => annotations[`io.kubernetes.cri.sandbox-${part}`]).join('/')
    return { pod, variables: (process?.env ?? []).map((one) => one.split(/=([^]*)/, 2) as [string, string]) }
  })
  const files = parseLogFiles(named('logs')[0]?.[1] ?? '')
  const isWhole = named('containerd').length > 0 && named('spec').every(([, text]) => text !== '')
  return { files, mounted: named('file '), environments, isWhole, problem }
}

/**
 * What containers were given from Secrets, which may have changed or gone since. The runtime does not know where a
 * variable came from, so for a pod that the API has not described, each of its own counts.
 */
export function suspectsOn({ mounted, environments }: Survey, pods: ReadonlyMap<string, LiveObject>): Suspect[] {
  const given = environments.flatMap(({ pod, variables }) => {
    const spec = pods.get(pod)?.spec as
      Record<`${'c' | 'initC' | 'ephemeralC'}ontainers`, Container[] | undefined> | undefined
    const containers =
      spec && [spec.containers, spec.initContainers, spec.ephemeralContainers].flatMap((list) => list ?? [])
    const isFromSecret = (name: string): boolean =>
      containers?.some(({ env = [], envFrom = [] }) => {
        const own = env.findLast((one) => one.name === name)
        return own ? own.valueFrom?.secretKeyRef : envFrom.some(({ secretRef }) => secretRef)
      }) ?? true
    return variables.filter(
      ([name, value = '']) =>
        value &&
        !USUAL_NAME.test(name) &&
        !ADDRESS.test(value) &&
        (isFromSecret(name) || secretsIn(name, value).length > 0),
    )
  })
  return [...mounted, ...given]
}

import { Failure } from '../../core/failure.js'
import { parseJson } from '../../core/parse-json.js'
import { AS_ADMIN_HERE } from '../../host/api-server.js'
import { HOW_TO_RENEW, reportsExpiry } from '../../host/certificates.js'
import { QUICK_START } from '../../host/clients.js'
import { KUBELET_KUBECONFIG } from '../../host/paths.js'
import type { Host, RunResult } from '../../remote/host.js'
import { sh, type Script } from '../../remote/sh.js'
import { endOfOutput } from '../../remote/shell-host.js'
import { parseNode, type NodeObject, type RegisteredNode } from './registered-node.js'

/** Its cache goes where a reboot clears it. */
const KUBECTL = {
  admin: sh`env ${QUICK_START} kubectl ${AS_ADMIN_HERE} --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`,
  // A control plane that drops packets takes its share of Go's 30 s for dialling, before the next is tried.
  kubelet: sh`env ${QUICK_START} GODEBUG=netdns=go kubectl --kubeconfig ${KUBELET_KUBECONFIG} \
  --cache-dir /run/k8s-bootstrap.cache --request-timeout 40s`,
}

export const FIELD_MANAGER = 'k8s-bootstrap'

/** On the server, as the annotation of a client-side apply cannot hold a large CRD. */
const APPLY = sh`apply --server-side --force-conflicts --field-manager ${FIELD_MANAGER}`
const AS_OBJECTS = sh`-o json --show-managed-fields`

/** What can be done with a stream of manifests. */
const MANIFEST_VERBS = {
  apply: APPLY,
  /** Prints the objects as they would be. */
  'dry-run': sh`${APPLY} --dry-run=server ${AS_OBJECTS}`,
  /** The same, for an API server that may be broken. */
  validate: sh`${APPLY} --dry-run=server --request-timeout 10s`,
  get: sh`get --ignore-not-found ${AS_OBJECTS}`,
  delete: sh`delete --ignore-not-found --wait=false`,
  replace: sh`replace --field-manager ${FIELD_MANAGER}`,
}

export type ManifestVerb = keyof typeof MANIFEST_VERBS

/** `KIND/NAME` as kubectl takes it, or several, in a namespace unless it is a kind that has none. */
export interface ObjectRef {
  object: string | readonly string[]
  namespace?: string
}

interface Metadata {
  createdAt: string
  labels: Readonly<Record<string, string>>
}

export const inKubeSystem = (object: ObjectRef['object']): ObjectRef => ({ object, namespace: 'kube-system' })

const locate = ({ object, namespace }: ObjectRef): Script =>
  sh`${namespace ? ['--namespace', namespace] : []} ${object}`

export const listOf = (items: readonly object[]): string => JSON.stringify({ apiVersion: 'v1', kind: 'List', items })

export class ApiServerDown extends Failure {}

/** No wait and no restart brings the API server back. */
export class CertificateExpired extends ApiServerDown {}

/** For `catch`, where an API server that is down is something to wait out or to work around. */
export function ifApiDown(thrown: unknown): undefined {
  if (thrown instanceof ApiServerDown && !(thrown instanceof CertificateExpired)) return undefined
  throw thrown
}

/**
 * The Kubernetes API, through kubectl on a host, so that the runner needs no route to it. `admin` talks to a control
 * plane's own API server. `kubelet` has a node's credentials, which can read Nodes and label its own.
 */
export class Kube {
  /** Only for the scripts of this folder. */
  readonly kubectl: Script

  constructor(
    readonly host: Host,
    user: keyof typeof KUBECTL = 'admin',
  ) {
    this.kubectl = KUBECTL[user]
  }

  /** The answer at a path of the API, such as /readyz. Throws `ApiServerDown` unless it is a success. */
  async raw(path: string, signal: AbortSignal): Promise<string> {
    const result = await this.host.run(sh`${this.kubectl} get --raw ${path}`, { signal, allowFailure: true })
    if (result.code === 0) return result.stdout
    const output = endOfOutput(result)
    throw reportsExpiry(output)
      ? new CertificateExpired("The API server's certificate has expired.", { output, fix: HOW_TO_RENEW })
      : new ApiServerDown('The API server does not answer.', { output })
  }

  async nodes(signal: AbortSignal): Promise<RegisteredNode[]> {
    return (JSON.parse(await this.raw('/api/v1/nodes', signal)) as { items: NodeObject[] }).items.map(parseNode)
  }

  /** A kubelet may read its own Node with no further rights. */
  async node(name: string, signal: AbortSignal): Promise<RegisteredNode> {
    return parseNode(JSON.parse(await this.raw(`/api/v1/nodes/${name}`, signal)) as NodeObject)
  }

  /** Undefined if there is no such object. For several, a List of those that exist. */
  async get<Value>(ref: ObjectRef, signal: AbortSignal): Promise<Value | undefined> {
    const stdout = await this.#run(sh`get ${locate(ref)} --ignore-not-found -o json`, signal)
    return stdout.trim() ? (JSON.parse(stdout) as Value) : undefined
  }

  /** Of the objects of one kind that have these labels. The objects themselves may be large, or secret. */
  async listMetadata(ref: ObjectRef, selector: string, signal: AbortSignal): Promise<Metadata[]> {
    const each = '{range .items[*]}{"\\n"}{.metadata.creationTimestamp}{.metadata.labels}{end}'
    const stdout = await this.#run(sh`get ${locate(ref)} --selector ${selector} -o ${`jsonpath=${each}`}`, signal)
    return [...stdout.matchAll(/^([^{\n]+)(.+)/gm)].map(([, createdAt = '', labels = '']) => {
      return { createdAt, labels: JSON.parse(labels) as Metadata['labels'] }
    })
  }

  /** Sets the given fields of these objects, and makes those that are not there. */
  async apply(objects: readonly object[], signal: AbortSignal): Promise<void> {
    await this.#run(sh`${APPLY} --validate=false -f - >/dev/null`, signal, listOf(objects))
  }

  /** Takes a JSON merge patch. */
  async patch(ref: ObjectRef, patch: object, signal: AbortSignal): Promise<void> {
    await this.#run(sh`patch ${locate(ref)} --type merge --patch-file /dev/stdin`, signal, JSON.stringify(patch))
  }

  async delete(ref: ObjectRef, signal: AbortSignal, { wait = true } = {}): Promise<void> {
    await this.#run(sh`delete ${locate(ref)} --ignore-not-found ${`--wait=${wait}`}`, signal)
  }

  /** Deletes, in all namespaces and kind by kind, the objects that have these labels. */
  async deleteLabelled(kinds: readonly string[], selector: string, signal: AbortSignal): Promise<void> {
    await this.#run(
      sh`delete ${kinds.join()} --all-namespaces --selector ${selector} --ignore-not-found --wait=false`,
      signal,
    )
  }

  /** A token of a service account. The API server may give it less time than is asked. */
  async createToken(
    name: string,
    namespace: string,
    ms: number,
    signal: AbortSignal,
  ): Promise<{ token: string; expires: string }> {
    const script = sh`${this.kubectl} create token ${locate({ object: name, namespace })} --duration ${`${Math.ceil(ms / 1000)}s`} -o json`
    const { stdout } = await this.host.run(script, { signal, printsSecrets: true })
    const { status } = (parseJson(stdout) ?? {}) as { status?: { token: string; expirationTimestamp: string } }
    if (!status?.token) throw new Failure('The API server gave no token.')
    return { token: status.token, expires: status.expirationTimestamp }
  }

  /** Replaces objects with those in a file on the host. */
  async replaceFrom(path: string, signal: AbortSignal): Promise<void> {
    await this.#run(sh`replace --validate=false -f ${path} >/dev/null`, signal)
  }

  async awaitRollout(ref: ObjectRef, seconds: number, signal: AbortSignal): Promise<void> {
    const script = sh`${this.kubectl} rollout status ${locate(ref)} --timeout ${`${seconds}s`}`
    await this.host.run(script, { signal, timeoutMs: (seconds + 60) * 1000 })
  }

  async uncordon(name: string, signal: AbortSignal): Promise<void> {
    await this.#run(sh`uncordon ${name}`, signal)
  }

  /**
   * Leaves a refusal to the caller, as either output may quote a Secret. Our own objects skip kubectl's validation, whose
   * OpenAPI documents cost more than all the rest. The API server refuses an unknown field in them all the same.
   */
  manifests(verb: ManifestVerb, text: string, signal: AbortSignal, { areOurs = false } = {}): Promise<RunResult> {
    const flags = areOurs && verb !== 'get' && verb !== 'delete' ? sh` --validate=false` : []
    const script = sh`printf %s ${text} | ${this.kubectl} ${MANIFEST_VERBS[verb]}${flags} -f -`
    return this.host.run(script, { signal, allowFailure: true })
  }

  /** A table for the user to read, or why there is none. */
  describeSystemPods(signal: AbortSignal): Promise<string> {
    return this.#run(sh`get pods -n kube-system -o wide 2>&1 || :`, signal)
  }

  /** Input goes through a pipe, which keeps secrets out of kubectl's arguments. */
  async #run(args: Script, signal: AbortSignal, input?: string): Promise<string> {
    const pipe = input === undefined ? [] : sh`printf %s ${input} | `
    return (await this.host.run(sh`${pipe}${this.kubectl} ${args}`, { signal })).stdout
  }
}

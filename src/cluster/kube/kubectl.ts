import { Failure } from '../../core/failure.js'
import type { Step, StepContext } from '../../engine/step.js'
import { API_PORT, type Taint } from '../../inventory/model.js'
import { endOfOutput } from '../../remote/shell-host.js'
import { sh, type Script } from '../../remote/sh.js'
import { QUICK_START } from '../../host/go.js'
import { ADMIN_KUBECONFIG } from '../../host/paths.js'
import type { Host } from '../../remote/host.js'
import { HOW_TO_RENEW, reportsExpiry } from '../../host/certificates.js'

export const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane'

/** kubectl on a control plane, talking to that host's own API server. Its cache goes where a reboot clears it. */
export const KUBECTL = sh`env ${QUICK_START} kubectl --kubeconfig ${ADMIN_KUBECONFIG} --server ${`https://127.0.0.1:${API_PORT}`} \
  --tls-server-name kubernetes --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`

/** Where kubectl runs, and as whom. */
export interface Client {
  host: Host
  kubectl: Script
}

/** A node's own credentials, which can read Nodes and label its own. */
export function asKubelet(nodes: Step<{ host: Host }>): (context: StepContext) => Client {
  const kubectl = sh`env ${QUICK_START} kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`
  return (context) => ({ host: context.resultOf(nodes).host, kubectl })
}

/** Gives kubectl an object on standard input, which keeps secrets out of its arguments. */
export function kubectlWith(object: unknown, args: Script, kubectl: Script = KUBECTL): Script {
  return sh`printf %s ${JSON.stringify(object)} | ${kubectl} ${args}`
}

/** Sets the given fields of these objects, and makes those that are not there. */
export function applyObjects(items: readonly object[]): Script {
  const args = sh`apply --server-side --force-conflicts --field-manager k8s-bootstrap --validate=false -f - >/dev/null`
  return kubectlWith({ apiVersion: 'v1', kind: 'List', items }, args)
}

/** A Node as the API server has it. */
export interface RegisteredNode {
  name: string
  address?: string
  controlPlane: boolean
  ready: boolean
  /** Why it is not ready. */
  reason?: string
  version: string
  cordoned: boolean
  /** Of the boot in which its kubelet last reported. */
  bootId?: string
  labels: Readonly<Record<string, string>>
  annotations: Readonly<Record<string, string>>
  taints: readonly Taint[]
  resourceVersion: string
}

interface NodeObject {
  metadata: {
    name: string
    resourceVersion: string
    labels?: Record<string, string>
    annotations?: Record<string, string>
  }
  spec: { taints?: Taint[]; unschedulable?: boolean }
  status: {
    addresses?: { type: string; address: string }[]
    conditions?: { type: string; status: string; message?: string }[]
    nodeInfo: { kubeletVersion: string; bootID?: string }
  }
}

export async function listNodes(host: Host, signal: AbortSignal, kubectl: Script = KUBECTL): Promise<RegisteredNode[]> {
  const result = await host.run(sh`${kubectl} get --raw /api/v1/nodes`, { signal, allowFailure: true })
  if (result.code !== 0) throw whyNoAnswer(endOfOutput(result))
  return (JSON.parse(result.stdout) as { items: NodeObject[] }).items.map(({ metadata, spec, status }) => {
    const ready = status.conditions?.find(({ type }) => type === 'Ready')
    return {
      name: metadata.name,
      address: status.addresses?.find(({ type }) => type === 'InternalIP')?.address,
      controlPlane: CONTROL_PLANE_ROLE in (metadata.labels ?? {}),
      ready: ready?.status === 'True',
      reason: ready?.message,
      version: status.nodeInfo.kubeletVersion.replace(/^v|[-+].*/g, ''),
      cordoned: spec.unschedulable ?? false,
      bootId: status.nodeInfo.bootID,
      labels: metadata.labels ?? {},
      annotations: metadata.annotations ?? {},
      taints: spec.taints ?? [],
      resourceVersion: metadata.resourceVersion,
    }
  })
}

export function controlPlaneAddresses(nodes: readonly RegisteredNode[]): string[] {
  return nodes.flatMap(({ controlPlane, address }) => (controlPlane && address ? [address] : []))
}

export class ApiServerDown extends Failure {}

/** No wait and no restart ends this silence. */
export class CertificateExpired extends ApiServerDown {}

function whyNoAnswer(output: string): ApiServerDown {
  return reportsExpiry(output)
    ? new CertificateExpired("The API server's certificate has expired.", { output, fix: HOW_TO_RENEW })
    : new ApiServerDown('The API server does not answer.', { output })
}

/** For `catch`, where a silent API server is something to wait out or to work around. */
export function ifApiDown(thrown: unknown): undefined {
  if (thrown instanceof ApiServerDown && !(thrown instanceof CertificateExpired)) return undefined
  throw thrown
}

import { sh } from '../../remote/sh.js'
import type { Kube } from './kube.js'
import type { LiveObject } from './workload-state.js'

/** All that runs pods or is about to, in every namespace. */
export async function allWorkloads(kube: Kube, signal: AbortSignal): Promise<LiveObject[]> {
  const script = sh`${kube.kubectl} get deployments,replicasets,statefulsets,daemonsets,cronjobs,jobs,pods --all-namespaces -o json`
  // A pod's variables may be secrets.
  const { stdout } = await kube.host.run(script, { signal, printsSecrets: true })
  return (JSON.parse(stdout) as { items: LiveObject[] }).items
}

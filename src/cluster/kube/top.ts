import { sh } from '../../remote/sh.js'
import type { Kube } from './kube.js'

/** The Nodes that `kubectl top` has figures for, and all that it printed. */
export async function topNodes(kube: Kube, signal: AbortSignal): Promise<{ measured: string[]; output: string }> {
  const { stdout } = await kube.host.run(sh`${kube.kubectl} top nodes 2>&1 || :`, { signal })
  return { measured: stdout.match(/^\S+(?= +\d+m )/gm) ?? [], output: stdout }
}

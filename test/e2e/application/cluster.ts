import { GATEWAY, startLab, type Lab, type LabHost } from '../../lab/lab.js'

/** For a real registry, on the runner. */
export const REGISTRY = 'registry.lab.test'

/** A running cluster that the suites of this folder share, each in namespaces of its own. */
export interface SharedCluster {
  lab: Lab
  cp1: LabHost
  w1: LabHost
  w2: LabHost
  kubeconfig: string
  /** The cluster's spec with these keys added. `kubernetes` and `versions` are merged. */
  spec(more?: Record<string, unknown>): Record<string, unknown>
  kubectl(args: string[], input?: string): Promise<string>
}

export function sharedClusterOn(lab: Lab, kubeconfig: string): SharedCluster {
  const [cp1, w1, w2] = lab.hosts as [LabHost, LabHost, LabHost]
  return {
    ...{ lab, cp1, w1, w2, kubeconfig },
    spec: (more = {}) => ({
      hosts: { 'control-plane': [cp1.address], workers: [w1.address, w2.address] },
      ...more,
      kubernetes: { ...lab.versions.kubernetes, ...(more.kubernetes as object) },
      versions: { ...lab.versions.versions, ...(more.versions as object) },
    }),
    kubectl: (args, input) => lab.kubectl(kubeconfig, args, { input }),
  }
}

export async function startSharedCluster(): Promise<SharedCluster> {
  const lab = await startLab({ cluster: true, names: { [REGISTRY]: GATEWAY } })
  await lab.addHosts('cp1', 'w1', 'w2')
  const cluster = sharedClusterOn(lab, `${lab.workspace}/kubeconfig`)
  const { code, log } = await lab.cli(['up', '--kubeconfig', cluster.kubeconfig], { inventory: cluster.spec() })
  if (code === 0) return cluster
  await lab.stop()
  throw new Error(log)
}

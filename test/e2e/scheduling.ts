import type { Taint } from '../../src/inventory/model.js'
import type { Lab } from '../lab/lab.js'

/** A Node's taints, but for the one that Kubernetes lifts seconds after the Node is Ready, and that pods tolerate. */
export function lastingTaints({ taints = [] }: { taints?: Taint[] }): Taint[] {
  return taints.filter(({ key, effect }) => `${key}:${effect}` !== 'node.kubernetes.io/not-ready:NoExecute')
}

/** Runs a command to its end in a pod that names no Node and no toleration, and gives what it printed. */
export async function runPlainPod(lab: Lab, kubeconfig: string, command: string): Promise<string> {
  const kubectl = (...args: string[]) => lab.kubectl(kubeconfig, args)
  await kubectl('run', 'job', '--image=busybox', '--restart=Never', '--', command)
  await kubectl('wait', '--for=jsonpath={.status.phase}=Succeeded', '--timeout=120s', 'pod/job').catch(
    async (cause) => {
      throw new Error(`The pod did not run:\n${await kubectl('describe', 'pod/job')}`, { cause })
    },
  )
  return kubectl('logs', 'job')
}

/** A cluster is ready once one DNS pod answers. A test that looks for restarts must let the other start first. */
export async function awaitAllDnsPods(lab: Lab, kubeconfig: string): Promise<void> {
  await lab.kubectl(kubeconfig, ['-n', 'kube-system', 'rollout', 'status', '--timeout=180s', 'deployment/coredns'])
}

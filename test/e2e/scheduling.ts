import type { Lab } from '../lab/lab.js'

/** A Node's taints, without those that follow its conditions: Kubernetes lifts them seconds after the Node is Ready. */
export async function givenTaints(lab: Lab, kubeconfig: string, node: string): Promise<{ key: string }[]> {
  const { spec } = JSON.parse(await lab.kubectl(kubeconfig, ['get', `node/${node}`, '-o', 'json']))
  return (spec.taints ?? []).filter(({ key }: { key: string }) => !key.startsWith('node.kubernetes.io/'))
}

/** Runs to its end a pod that names no Node and no toleration, and gives the Node that the scheduler chose. */
export async function runPlainPod(lab: Lab, kubeconfig: string): Promise<string> {
  const kubectl = (...args: string[]) => lab.kubectl(kubeconfig, args)
  await kubectl('run', 'plain', '--image=busybox:latest', '--image-pull-policy=IfNotPresent', '--restart=Never', 'true')
  await kubectl('wait', '--for=jsonpath={.status.phase}=Succeeded', '--timeout=180s', 'pod/plain').catch(
    async (cause) => {
      throw new Error(`The pod did not run:\n${await kubectl('describe', 'pod/plain')}`, { cause })
    },
  )
  return kubectl('get', 'pod/plain', '-o', 'jsonpath={.spec.nodeName}')
}

/** A cluster is ready once one DNS pod answers. A test that looks for restarts must let the other start first. */
export async function awaitAllDnsPods(lab: Lab, kubeconfig: string): Promise<void> {
  await lab.kubectl(kubeconfig, ['-n', 'kube-system', 'rollout', 'status', '--timeout=180s', 'deployment/coredns'])
}

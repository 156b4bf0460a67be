import { expect } from 'vitest'
import { plantProxy } from '../e2e/closed-network.js'
import type { LabHost } from '../lab/host.js'
import type { Lab } from '../lab/lab.js'

export const KEY = 'correct horse battery staple'
export const withKey = (key = KEY) => ({ env: { K8S_BOOTSTRAP_ENCRYPTION_KEY: key } })

/** A host on which anything that took a proxy from root's environment would fail. */
export async function hostWithDeadProxy(lab: Lab, name: string, address?: string): Promise<LabHost> {
  const host = await lab.addHost({ name, address })
  await plantProxy(host, 'http://127.0.0.1:9')
  return host
}

/** Destroys a host with its disk, and boots a bare one in its place. */
export async function replaceHost(lab: Lab, host: LabHost): Promise<LabHost> {
  await host.remove()
  return hostWithDeadProxy(lab, host.name, host.address)
}

/** The names of the ConfigMaps that a test has made. */
export async function notes(lab: Lab, kubeconfig: string): Promise<string[]> {
  const names = await lab.kubectl(kubeconfig, ['get', 'configmaps', '-o', 'jsonpath={.items[*].metadata.name}'])
  return names.split(' ').filter((name) => name !== 'kube-root-ca.crt')
}

/** Asserts that these are the Nodes, that each is Ready and takes pods, and that all of Kubernetes has this version. */
export async function expectClusterAt(lab: Lab, kubeconfig: string, version: string, names: string[]): Promise<void> {
  const get = async (...args: string[]) => JSON.parse(await lab.kubectl(kubeconfig, ['get', ...args, '-o', 'json']))
  const nodes = (await get('nodes')).items.map(({ metadata, spec, status }) => [
    metadata.name,
    status.nodeInfo.kubeletVersion,
    status.conditions.find(({ type }) => type === 'Ready').status,
    spec.unschedulable,
  ])
  expect(nodes).toEqual(names.map((name) => [name, `v${version}`, 'True', undefined]))
  const tags = async () => [
    ...new Set(JSON.stringify(await get('pods', '-n', 'kube-system')).match(/(?<=\/kube-[a-z-]+:v)[\d.]+/g)),
  ]
  await expect.poll(tags, { timeout: 120_000, interval: 2000 }).toEqual([version])
  const { data } = await get('configmap/kubeadm-config', '-n', 'kube-system')
  expect(data.ClusterConfiguration).toContain(`kubernetesVersion: v${version}`)
  const proxy = await get('daemonset/kube-proxy', '-n', 'kube-system')
  expect(proxy.spec.template.spec.hostAliases).toHaveLength(1)
  expect(JSON.stringify(proxy)).not.toMatch(/https_proxy/i)
}

export async function expectNothingToDo(lab: Lab, command: string, inventory: object): Promise<void> {
  const { code, log, outputs } = await lab.cli([command], { inventory })
  expect([code, outputs.changed], log).toEqual([0, false])
}

import { expect } from 'vitest'
import type { LabHost } from '../../lab/host.js'
import type { Lab } from '../../lab/lab.js'

const PROGRAMS = [
  'etcd',
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kube-proxy',
  'kubelet',
  'containerd',
]

/** Gives a function that lists, as "HOST PROGRAM", those that have restarted since. */
export async function watchRestarts(hosts: readonly LabHost[]): Promise<() => Promise<string[]>> {
  const script = `for p in /proc/[0-9]*; do echo "$(tr '\\0' '\\n' <$p/cmdline | sed 's,.*/,,; q') $p"; done 2>/dev/null`
  const list = async () =>
    (
      await Promise.all(
        hosts.map(async (host) => (await host.check(script)).replace(/^/gm, `${host.name} `).split('\n')),
      )
    )
      .flat()
      .filter((line) => PROGRAMS.includes(line.split(' ')[1]))
  const before = await list()
  return async () => {
    const after = await list()
    return before.flatMap((line) => (after.includes(line) ? [] : line.replace(/ \S+$/, ''))).sort()
  }
}

/** Gives every kubelet of a running cluster another `maxPods`, and returns the inventory that the cluster then has. */
export async function expectReconfigured<Spec extends { kubernetes: { config?: object[] } }>(
  lab: Lab,
  { inventory, kubeconfig, hosts }: { inventory: Spec; kubeconfig: string; hosts: readonly LabHost[] },
): Promise<Spec> {
  const config = [...(inventory.kubernetes.config ?? []), { kind: 'KubeletConfiguration', maxPods: 99 }]
  const changed = { ...inventory, kubernetes: { ...inventory.kubernetes, config } }
  const restarted = await watchRestarts(hosts)
  const { code, log } = await lab.cli(['upgrade'], { inventory: changed })
  expect(code, log).toBe(0)
  expect(await restarted()).toEqual(hosts.map(({ name }) => `${name} kubelet`).sort())
  const capacities = await lab.kubectl(kubeconfig, ['get', 'nodes', '-o', 'jsonpath={.items[*].status.capacity.pods}'])
  expect(capacities.split(' ')).toEqual(hosts.map(() => '99'))
  return changed
}

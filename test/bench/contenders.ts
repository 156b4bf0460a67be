import { readFileSync } from 'node:fs'
import { debianLayer, type Lab, type LabHost } from '../lab/lab.js'
import { check, projectPath } from '../lab/process.js'
import { ansible, byHand, versionVariables } from './baselines.js'
import { profiled } from './measure.js'

const ROUND_TRIP_MS = 80

/** Builds a cluster of that many nodes, and gives the seconds that it took, by name. */
export type Contender = (lab: Lab, nodes: number) => Promise<Record<string, number>>

async function onFreshHosts<Result>(lab: Lab, count: number, work: (hosts: LabHost[]) => Promise<Result>, layers = []) {
  const hosts = await Promise.all(Array.from({ length: count }, (_, n) => lab.addHost({ name: `n${n + 1}`, layers })))
  try {
    // No run should pay for writing out what the one before it left in memory.
    await check(['sync'])
    return await work(hosts)
  } finally {
    await Promise.all(hosts.map((host) => host.remove()))
  }
}

async function timeUp(lab: Lab, [first, ...workers]: unknown[], changed: boolean, inputs = {}): Promise<number> {
  const inventory = { ...lab.versions, hosts: { 'control-plane': [first], workers } }
  // The lab's own work of starting the action is not the action's.
  const running = lab.startAction({ inventory, ...inputs })
  const seconds = await profiled(() => running.done)
  const { code, log, outputs } = await running.done
  if (code !== 0 || outputs.changed !== String(changed)) throw new Error(`up did not do as expected:\n${log}`)
  return seconds
}

const addresses = (hosts: LabHost[]) => hosts.map(({ address }) => address)

export const action: Contender = (lab, nodes) =>
  onFreshHosts(lab, nodes, async (hosts) => ({
    up: await timeUp(lab, addresses(hosts), true),
    again: await timeUp(lab, addresses(hosts), false),
  }))

export const actionFarAway: Contender = (lab, nodes) =>
  onFreshHosts(lab, nodes, async (hosts) => {
    const near = (host: LabHost) => host.address.replace(/^10/, '127')
    const routes = hosts.map((host) => `${near(host)}=${host.address}`)
    const link = lab.spawn([process.execPath, projectPath('test/lab/slow-link.js'), String(ROUND_TRIP_MS), ...routes])
    try {
      await link.waitFor('listening')
      const entries = hosts.map((host) => ({ address: near(host), port: 2222, 'node-address': host.address }))
      const keys = hosts.map((host) => host.knownHostsLine.replace(host.address, `[${near(host)}]:2222`))
      return { farAway: await timeUp(lab, entries, true, { 'known-hosts': keys.join('\n') }) }
    } finally {
      link.kill()
      await link.done
    }
  })

export const actionOnBakedHosts: Contender = (lab, nodes) =>
  onFreshHosts(lab, nodes, async (hosts) => {
    const versions = Object.entries(versionVariables(lab)).map((pair) => pair.join('='))
    for (const name of ['install-programs', 'pull-images']) {
      const input = readFileSync(projectPath(`examples/bake/${name}.sh`))
      await Promise.all(hosts.map((host) => host.check(`${versions.join(' ')} sh`, { input })))
    }
    await check(['sync'])
    const before = lab.mirror.requests().length
    const baked = await timeUp(lab, addresses(hosts), true)
    const fetched = lab.mirror.requests().slice(before)
    if (fetched.length > 0) throw new Error(`A baked host fetched ${fetched[0].path}.`)
    return { baked }
  })

export const kubeadmByHand: Contender = (lab, nodes) =>
  onFreshHosts(lab, nodes, async (hosts) => ({ byHand: await profiled(byHand(lab, hosts)) }))

/** Its hosts have Python already. */
export const ansiblePlaybook: Contender = async (lab, nodes) =>
  onFreshHosts(lab, nodes, async (hosts) => ({ ansible: await profiled(await ansible(lab, hosts)) }), [
    await debianLayer(['python3']),
  ])

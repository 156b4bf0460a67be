import { readFileSync } from 'node:fs'
import { debianLayer, type Lab, type LabHost } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
import type { ActionInputs } from '../lab/product.js'
import { serveIngress } from '../lab/setup/ingress-site.js'
import { ansible, byHand, versionVariables } from './baselines.js'
import { onFreshHosts, type Shares } from './hosts.js'
import { profiled } from './measure.js'

const ROUND_TRIP_MS = 80

export const specOf = (lab: Lab, [first, ...workers]: unknown[]) => ({
  ...lab.versions,
  hosts: { 'control-plane': [first], workers },
})

/** The seconds that one step of the action takes. It must succeed, and change something or nothing as expected. */
export async function timeAction(lab: Lab, inputs: ActionInputs, changed = true): Promise<number> {
  // The lab's own work of starting the action is not the action's.
  const running = lab.startAction(inputs, { verbose: false })
  const seconds = await profiled(lab, () => running.done)
  const { code, log, outputs } = await running.done
  if (code !== 0 || outputs.changed !== String(changed)) throw new Error(`It did not do as expected:\n${log}`)
  return seconds
}

export const addresses = (hosts: LabHost[]) => hosts.map(({ address }) => address)

export const action = (lab: Lab, shares: Shares) =>
  onFreshHosts(lab, shares, (hosts) => timeAction(lab, { inventory: specOf(lab, addresses(hosts)) }))

export const actionTwice = (lab: Lab, shares: Shares) =>
  onFreshHosts(lab, shares, async (hosts) => {
    const inputs = { inventory: specOf(lab, addresses(hosts)) }
    return { up: await timeAction(lab, inputs), again: await timeAction(lab, inputs, false) }
  })

export async function actionWithIngress(lab: Lab, shares: Shares) {
  const versions = { ...lab.versions.versions, ...(await serveIngress(lab)) }
  return onFreshHosts(lab, shares, (hosts) =>
    timeAction(lab, {
      inventory: { ...specOf(lab, addresses(hosts)), versions, addons: ['load-balancer', 'ingress'] },
    }),
  )
}

export const actionFarAway = (lab: Lab, shares: Shares) =>
  onFreshHosts(lab, shares, async (hosts) => {
    const near = (host: LabHost) => host.address.replace(/^10/, '127')
    const routes = hosts.map((host) => `${near(host)}=${host.address}`)
    const link = lab.spawn([process.execPath, projectPath('test/lab/slow-link.js'), String(ROUND_TRIP_MS), ...routes])
    try {
      await link.waitFor('listening')
      const entries = hosts.map((host) => ({ address: near(host), port: 2222, 'node-address': host.address }))
      const keys = hosts.map((host) => host.knownHostsLine.replace(host.address, `[${near(host)}]:2222`))
      return await timeAction(lab, { inventory: specOf(lab, entries), 'known-hosts': keys.join('\n') })
    } finally {
      link.kill()
      await link.done
    }
  })

export function actionOnBakedHosts(lab: Lab, shares: Shares) {
  const versions = Object.entries(versionVariables(lab)).map((pair) => pair.join('='))
  async function prepare(host: LabHost) {
    for (const name of ['install-programs', 'pull-images'])
      await host.check(`${versions.join(' ')} sh`, { input: readFileSync(projectPath(`examples/bake/${name}.sh`)) })
  }
  async function build(hosts: LabHost[]) {
    const before = lab.mirror.requests().length
    const seconds = await timeAction(lab, { inventory: specOf(lab, addresses(hosts)) })
    const fetched = lab.mirror.requests().slice(before)
    if (fetched.length > 0) throw new Error(`A baked host fetched ${fetched[0].path}.`)
    return seconds
  }
  return onFreshHosts(lab, shares, build, { prepare })
}

export const kubeadmByHand = (lab: Lab, shares: Shares) =>
  onFreshHosts(lab, shares, (hosts) => profiled(lab, byHand(lab, hosts)))

/** Its hosts have Python already. */
export const ansiblePlaybook = async (lab: Lab, shares: Shares) =>
  onFreshHosts(lab, shares, async (hosts) => profiled(lab, await ansible(lab, hosts)), {
    layers: [await debianLayer(['python3'])],
  })

import { CLUSTER_STATE, stage } from '../../cluster/cluster.js'
import { requireRunning } from '../../cluster/find-cluster.js'
import { Kube } from '../../cluster/kube/kube.js'
import { areUp, workloadsAmong } from '../../cluster/kube/workloads.js'
import { identify } from '../../cluster/node-identity.js'
import { done, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { architectureOf } from '../../host/facts.js'
import type { Node } from '../../host/node.js'
import type { AddonContext } from './addon.js'
import { mayHaveAddons, readAddonRecords, type AddonRecord } from './record.js'
import { ADDONS } from './registry.js'
import { reportApplication } from './report-application.js'

/** For `status`. It goes by the cluster's own records, and an add-on that is unwell is a warning. */
export const checkAddons = stage(async (cluster) => {
  const { run, inventory, log } = cluster
  const state = run.results.get(CLUSTER_STATE, RUNNER)
  const { leader: listedAs, leaderHost, nodes } = requireRunning(cluster, state)
  const kube = new Kube(leaderHost.host)
  const records = mayHaveAddons(nodes) ? await readAddonRecords(kube, cluster.signal) : []
  const missing = inventory.addons.filter((name) => !records.some((record) => record.name === name))
  if (missing.length > 0) log.warn(`These add-ons are not installed, and \`up\` adds them: ${missing.join(', ')}`)
  const { name, address = '' } = identify(listedAs, leaderHost, cluster, state)
  const [member, architecture] = [cluster.members.get(listedAs), architectureOf(leaderHost.facts)]
  const leader = { ...leaderHost, member, name, address, architecture, launched: false } as Node
  const steps = records.map((record) => checkAddon(record, { cluster, kube, leader }))
  if (steps.length > 0) await cluster.perform(steps)
  for (const [index, { name, title }] of records.entries()) {
    const [health = 'unknown'] = run.results.allOf(steps[index] as Step<string>)
    cluster.report({ details: { [`Add-on ${name}`]: `${title}: ${health}` } })
  }
  await reportApplication(cluster, kube, nodes)
})

function checkAddon({ name, objects }: AddonRecord, found: Omit<AddonContext, keyof StepContext>): Step<string> {
  const { cluster, kube } = found
  async function findFault(context: StepContext): Promise<string | undefined> {
    const fault = await ADDONS.find((addon) => addon.name === name)?.findFault?.({ ...context, ...found })
    return (
      fault ?? ((await areUp(kube, workloadsAmong(objects), context.signal)) ? undefined : 'its pods are not all up')
    )
  }
  return {
    name: `Check ${name}`,
    hosts: [RUNNER],
    after: [],
    onFailure: () => 'tolerate',
    async check(context) {
      const fault = await findFault(context)
      if (fault)
        cluster.log.warn(`The add-on ${name} is not healthy: ${fault}. \`up\` repairs it, or shows why it fails.`)
      return done(fault ?? 'healthy', fault ?? 'healthy')
    },
  }
}

import { CLUSTER_STATE, stage } from '../../cluster/cluster.js'
import { requireRunning } from '../../cluster/find-cluster.js'
import { ifApiDown, Kube } from '../../cluster/kube/kube.js'
import { reportCluster } from '../../cluster/report-cluster.js'
import { stateStep } from '../../cluster/transaction/record-steps.js'
import { newTransaction } from '../../cluster/transaction/record.js'
import { transact } from '../../cluster/transaction/transact.js'
import { RUNNER } from '../../engine/step.js'
import { changeSteps, verifyNodes } from './change-steps.js'
import { planUpgrade } from './plan-upgrade.js'
import { prepareUpgrade } from './prepare-steps.js'
import { reconfigureSteps } from './reconfigure-steps.js'
import { recoverUpgrade } from './recover-upgrade.js'

/** Upgrades every host as one transaction, unless all are as the inventory has them. */
export const applyUpgrade = stage(async (cluster) => {
  const { plan, change } = cluster.run.results.get(planUpgrade, RUNNER)
  if (!plan) return
  const participants = plan.hosts.map(({ host }) => host)
  const transaction = newTransaction({ kind: 'upgrade', runLabel: cluster.request.runLabel, participants, plan })
  const upgrading = { cluster, transaction }
  const { steps, objects } = prepareUpgrade(upgrading, change)
  const sequences = [
    steps,
    [stateStep(cluster, transaction, 'saved', participants)],
    ...(change ? reconfigureSteps(upgrading, change) : []),
    ...(plan.config?.isAll ? [] : changeSteps(upgrading, objects)),
    [verifyNodes(upgrading)],
  ]
  cluster.run.checkOrder(sequences.flat())

  await transact(cluster, transaction, recoverUpgrade, async () => {
    for (const sequence of sequences) if (!(await cluster.perform(sequence))) return false
    return true
  })
})

/** Sets the outputs of `status`. */
export const reportUpgrade = stage(async (cluster) => {
  const { results } = cluster.run
  const before = requireRunning(cluster, results.get(CLUSTER_STATE, RUNNER))
  const version = results.get(planUpgrade, RUNNER).plan?.to ?? before.version
  const nodes = await new Kube(before.leaderHost.host).nodes(cluster.signal).catch(ifApiDown)
  if (!nodes) cluster.log.warn('The API server did not answer at the end. The nodes are listed as last verified.')
  await reportCluster(cluster, version, nodes ?? before.nodes.map((node) => ({ ...node, version })))
})

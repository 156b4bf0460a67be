import { CLUSTER_STATE, INSPECTED, stage, type Cluster } from '../../cluster/cluster.js'
import { dayOf, firstToExpire } from '../../cluster/expiry.js'
import { requireRunning } from '../../cluster/find-cluster.js'
import { reportCluster } from '../../cluster/report-cluster.js'
import { runOnNode } from '../../cluster/run-on-node.js'
import { Failure } from '../../core/failure.js'
import { action, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import type { HostFile } from '../../host/files.js'
import { lines } from '../../remote/sh.js'
import { readFiles, replaceFiles } from './certificate-files.js'
import { findObstacle, planRenewal, unreachedOf, type HostRenewal } from './plan-renewal.js'
import type { Renewal } from './renewals.js'

type Part = keyof HostRenewal
const TITLES: Record<Part, string> = { etcd: 'etcd', controlPlane: 'the control plane', kubelet: 'the kubelet' }

/** One part of some hosts, by host. */
type Batch = ReadonlyMap<string, Renewal>

function replace({ run }: Cluster, part: Part, batch: Batch): Step {
  return {
    name: `Renew ${TITLES[part]}`,
    hosts: [...batch.keys()],
    concurrency: 1,
    check({ host: name }) {
      const [own, renewal] = [run.results.get(INSPECTED, name), batch.get(name) as Renewal]
      const restart = renewal.isDown ? undefined : renewal.restart
      let old: HostFile[] | undefined
      async function apply(context: StepContext): Promise<void> {
        const files = await renewal.sign(context.signal)
        const paths = files.map(({ path }) => path)
        old = await readFiles(own.host, paths, context.signal)
        await runOnNode(own, lines(renewal.before, replaceFiles(files), !restart && renewal.start), context)
        if (restart) await runOnNode(own, restart, context)
      }
      async function undo(context: StepContext): Promise<void> {
        if (!old) return
        await runOnNode(own, lines(replaceFiles(old), renewal.start), context)
        if (!renewal.isDown) await runOnNode(own, renewal.verify, context)
      }
      return { kind: 'change', detail: renewal.detail, apply, undo: renewal.hasExpired ? undefined : undo }
    },
  }
}

function verify({ run }: Cluster, part: Part, batch: Batch): Step {
  const wait = (context: StepContext): Promise<void> =>
    runOnNode(run.results.get(INSPECTED, context.host), (batch.get(context.host) as Renewal).verify, context)
  return { name: `Wait for ${TITLES[part]}`, hosts: [...batch.keys()], check: () => action('it works', wait) }
}

/**
 * What is down comes first, and all of it before any wait, as etcd needs most of its members. What works follows one
 * host at a time. A host that has come back keeps its new files, whatever becomes of the next.
 */
export const renewHosts = stage(async (cluster) => {
  const { run } = cluster
  const plans = [...run.results.byHost(planRenewal)]
  if (plans.length === 0) return
  const where = (part: Part, test: (renewal: Renewal) => boolean): Batch =>
    new Map(plans.flatMap(([name, { [part]: renewal }]) => (renewal && test(renewal) ? [[name, renewal]] : [])))
  async function perform(make: typeof replace, part: Part, batch: Batch): Promise<void> {
    if (batch.size > 0 && run.result === 'ok') await cluster.perform([make(cluster, part, batch)])
  }
  const keep = (): unknown => run.result === 'ok' && run.commit()
  const down = (part: Part): Batch => where(part, ({ isDown }) => isDown)

  const obstacle = await findObstacle(cluster)
  // A control plane's pods need its kubelet.
  for (const part of ['etcd', 'kubelet', 'controlPlane'] as const)
    await perform(replace, part, obstacle ? where(part, ({ hasExpired }) => hasExpired) : down(part))
  if (obstacle) throw obstacle
  for (const part of ['etcd', 'controlPlane'] as const) await perform(verify, part, down(part))
  for (const part of ['etcd', 'controlPlane', 'kubelet'] as const) {
    for (const entry of where(part, ({ isDown }) => !isDown)) {
      keep()
      await perform(replace, part, new Map([entry]))
      await perform(verify, part, new Map([entry]))
    }
  }
  keep()
  await perform(verify, 'kubelet', down('kubelet'))
})

/** Sets the outputs of `status`, from facts that were gathered anew. */
export const reportRenewal = stage(async (cluster) => {
  const { run, log, report } = cluster
  const { version, nodes } = requireRunning(cluster, run.results.get(CLUSTER_STATE, RUNNER))
  const hosts = run.results.allOf(INSPECTED).map(({ facts }) => facts)
  const [day = 'unknown'] = hosts
    .flatMap((facts) => firstToExpire(facts) ?? [])
    .map(dayOf)
    .toSorted()
  report({ details: { 'Certificates expire': day } })
  await reportCluster(cluster, version, nodes)
  for (const { name, ready, controlPlane } of nodes) {
    if ((ready && !controlPlane) || hosts.some(({ mark }) => mark?.nodeName === name)) continue
    log.warn(`The Node ${name} was not logged in to, so its certificates are as they were.`)
  }
  const unreached = unreachedOf(cluster).filter((name) => cluster.targets.includes(name))
  if (unreached.length === 0) return
  throw new Failure(`These could not be logged in to, and keep their old certificates: ${unreached.join(', ')}`, {
    fix: `The others are renewed. When they answer, run \`renew\` with \`limit: ${unreached.join(',')}\`.`,
  })
})

import { awaitApi } from '../../cluster/await-api.js'
import { NODE, stage, type Cluster } from '../../cluster/cluster.js'
import { RUNNER, type Step, type Work } from '../../engine/step.js'
import { addonContext, findAddons, hostsOf, isRestored } from './addon-steps.js'
import { OwnedObjects } from './owned-objects.js'
import { HAS_ADDONS, mayHaveAddons, recordObject, RECORDS, type AddonRecord } from './record.js'
import { ADDONS } from './registry.js'

/** Takes out what the spec no longer names. It comes last, so that a run that fails has taken nothing away. */
export const takeOutAddons = stage(async (cluster) => {
  const { inventory, members, run, log } = cluster
  if (!run.results.has(awaitApi, RUNNER)) return
  const isNoted = mayHaveAddons(run.results.get(awaitApi, RUNNER).registered)
  if (!isNoted && !isRestored(cluster)) return
  if (
    inventory.addons.length === 0 &&
    !(await cluster.perform([(cluster) => ({ ...findAddons(cluster), hosts: [RUNNER] })]))
  )
    return
  const surplus = run.results.get(RECORDS, RUNNER).filter(({ name }) => !inventory.addons.includes(name))
  const absent = [...members.keys()].filter((name) => !cluster.targets.includes(name) || !run.results.has(NODE, name))
  if (absent.length > 0) {
    const names = surplus.map(({ name }) => name).join(', ')
    if (names) log.warn(`These add-ons stay until a run reaches ${absent.join(', ')} too: ${names}`)
    return
  }
  // What has been built stays if this fails, and the next run takes out the rest.
  if (surplus.length > 0) run.commit()
  const steps = surplus.toReversed().flatMap((record) => removalSteps(record, cluster))
  await cluster.perform(inTurn([...steps, ...(isNoted && inventory.addons.length === 0 ? [dropNotes(cluster)] : [])]))
  if (surplus.length > 0) run.commit()
})

const inTurn = (steps: readonly Step[]): Step[] =>
  steps.reduce<Step[]>((earlier, step) => [...earlier, { ...step, afterAll: earlier.slice(-1) }], [])

function removalSteps(record: AddonRecord, cluster: Cluster): Step[] {
  const { name, title } = record
  const addon = ADDONS.find((one) => one.name === name)
  const owned = new OwnedObjects(cluster.run.results.get(awaitApi, RUNNER).kube, name)
  return [
    change(
      `Take out ${name}`,
      `delete ${title}${addon?.leaves ? `, and keep ${addon.leaves}` : ''}`,
      async (context) => {
        await addon?.beforeRemoval?.(addonContext(cluster, context))
        await owned.delete(record.objects, context.signal)
      },
    ),
    ...(addon?.hostParts ?? []).toReversed().map((part): Step => ({
      name: `Take back: ${part.name}`,
      hosts: hostsOf(part, cluster),
      check: (context) => part.remove(context.resultOf(NODE), cluster, context),
    })),
    change(`Forget ${name}`, 'delete its record', async ({ signal }) => {
      await owned.delete([recordObject(record)], signal)
    }),
  ]
}

function dropNotes(cluster: Cluster): Step {
  const { kube, registered } = cluster.run.results.get(awaitApi, RUNNER)
  return change('Note that the cluster has no add-ons', "remove the Nodes' annotation", ({ signal }) => {
    const object = registered.filter((node) => mayHaveAddons([node])).map(({ name }) => `node/${name}`)
    return kube.patch({ object }, { metadata: { annotations: { [HAS_ADDONS]: null } } }, signal)
  })
}

function change(name: string, detail: string, apply: Work<void>['apply']): Step {
  return { name, hosts: [RUNNER], check: () => ({ kind: 'change', detail, apply }) }
}

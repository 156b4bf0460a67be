import { NODE, type Cluster } from '../../cluster/cluster.js'
import type { ConfigChange, NodeChange, Restart } from '../../cluster/config/compare-config.js'
import { KUBELET_FLAGS_FILE, KUBELET_PATCH_FILE, renderFiles } from '../../cluster/config/render.js'
import { storeConfig } from '../../cluster/config/stored-config.js'
import { Kube } from '../../cluster/kube/kube.js'
import { awaitApiServer, awaitKubelet } from '../../cluster/kube/waits.js'
import { Maintenance } from '../../cluster/maintenance.js'
import { restartStaticPod } from '../../cluster/static-pods.js'
import { enterState, recordStep, stateStep } from '../../cluster/transaction/record-steps.js'
import { Failure } from '../../core/failure.js'
import type { Step, StepContext } from '../../engine/step.js'
import { explainFailure } from '../../host/explain-failure.js'
import { writeFile } from '../../host/files.js'
import type { Node } from '../../host/node.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import { awaitControllers } from './await-controllers.js'
import { nodeStep, type NodeStepAbout } from './change-steps.js'
import { installConfig, installStaged, resetKubeletState, stampControlPlane } from './host-files.js'
import { CONFIG_ROOT, controlPlanesIn, VERSIONS_BEGUN_FILE, type PlannedHost, type Upgrading } from './plan.js'

/** Makes a node's new files beside the running ones. */
export function stageConfig(cluster: Cluster, { kinds }: ConfigChange, { node, documents, flags }: NodeChange): Script {
  return lines(
    renderFiles(cluster, node, { documents, kinds, root: CONFIG_ROOT }),
    writeFile({ path: CONFIG_ROOT + KUBELET_FLAGS_FILE, content: flags }),
  )
}

/** Such as "restart kube-apiserver for event-ttl, audit". It also tells of edits by hand that are about to be lost. */
function detailOf({ program, differences }: Restart): string {
  const nameIn = (key: string): string | undefined =>
    /\.(?:command|env|volumes|volumeMounts|kubeletExtraArgs)\.([^.]+)/.exec(key)?.[1] ??
    /certSANs|image$/.exec(key)?.[0] ??
    key.split('.')[program === 'kubelet' ? 1 : 2]
  return `restart ${program} for ${[...new Set(differences.map(({ key }) => nameIn(key)))].join(', ')}`
}

/**
 * At the old version, so that going back never needs etcd's snapshot. One control plane after another, then each
 * kubelet, and the cluster's objects last. Each inner list is one sequence.
 */
export function reconfigureSteps(upgrading: Upgrading, change: ConfigChange): Step<unknown>[][] {
  const { cluster, transaction } = upgrading
  const { id, plan, participants } = transaction
  const leader = participants.slice(0, 1)
  const restarts = plan.hosts.flatMap((planned) =>
    (change.nodes.get(planned.host)?.restarts ?? []).map((restart) => ({ planned, restart })),
  )
  const staticPods = restarts.flatMap(({ planned: { host, apiServer = '' }, restart }) => {
    const { program, files } = restart
    if (program === 'kubelet') return []
    const about = { name: `Reconfigure ${program}`, hosts: [host], detail: detailOf(restart) }
    return configStep(upgrading, about, async (node, context) => {
      await restartStaticPod(node, program, context, { change: installConfig(program, files) })
      await awaitApiServer(node.host, apiServer, context)
    })
  })
  const managers = restarts.flatMap(({ planned, restart }) =>
    restart.program === 'kube-controller-manager' ? (change.nodes.get(planned.host) ?? []) : [],
  )
  const controllers = configStep(
    upgrading,
    { name: 'Wait for the controllers', hosts: managers.length > 0 ? leader : [], kind: 'action', detail: 'one leads' },
    (_, context) => awaitControllers(managers, context),
  )
  const kubelets = restarts
    .filter(({ restart }) => restart.program === 'kubelet')
    .map(({ planned, restart }) => reconfigureKubelet(upgrading, planned, restart))
  const refs = [...change.patches.keys()]
  const objects = configStep(
    upgrading,
    { name: 'Store the configuration', hosts: refs.length > 0 ? leader : [], detail: `update ${refs.join(', ')}` },
    (node, context) => storeConfig(new Kube(node.host), change.patches, context),
  )
  const marks = nodeStep(
    { name: 'Update the mark', hosts: participants, detail: 'note the new kubernetes.config' },
    ({ host }) =>
      async (context) => {
        const { signal } = context
        await enterState(cluster, transaction, 'changing', context)
        if (change.nodes.has(context.host) && change.kinds.includes('KubeletConfiguration'))
          await host.run(installConfig('patch', [KUBELET_PATCH_FILE]), { signal })
        await host.run(installStaged(id, ['mark']), { signal })
      },
  )
  const versions = recordStep(
    { name: 'Record: reconfigured', hosts: plan.config?.isAll ? [] : participants, detail: 'the versions come next' },
    cluster,
    () => lines(stampControlPlane, sh`: >${VERSIONS_BEGUN_FILE}; sync -f ${VERSIONS_BEGUN_FILE}`),
  )
  const begin = stateStep(cluster, transaction, 'changing', controlPlanesIn(plan))
  return [[begin], ...staticPods.map((step) => [step]), [controllers], ...kubelets, [objects], [marks], [versions]]
}

/** Its failure is the configuration's, and brings its own evidence. */
function configStep(
  { transaction: { plan } }: Upgrading,
  { kind = 'change', detail, ...about }: NodeStepAbout,
  work: (node: Node, context: StepContext) => Promise<void>,
): Step {
  const later = plan.from === plan.to ? '' : ` What only ${plan.to} knows must wait for a second \`upgrade\`.`
  const apply = (context: StepContext): Promise<void> =>
    work(context.resultOf(NODE), context).catch((thrown: unknown) => {
      if (!(thrown instanceof Failure) || thrown.constructor !== Failure) throw thrown
      throw new Failure(thrown.message, { ...thrown.detail, fix: `Correct \`kubernetes.config\`.${later}` })
    })
  return { ...about, check: () => ({ kind, detail, apply }) }
}

function reconfigureKubelet(upgrading: Upgrading, planned: PlannedHost, restart: Restart): Step<unknown>[] {
  const { cluster, transaction } = upgrading
  const { host, name, kubelet = '', cordoned, config } = planned
  const beforeDrain = (context: StepContext): Promise<void> => enterState(cluster, transaction, 'changing', context)
  const script = lines(
    installConfig('kubelet', restart.files),
    config?.resetsKubelet && resetKubeletState,
    sh`systemctl reset-failed kubelet; systemctl restart kubelet`,
  )
  const about = { name: 'Reconfigure the kubelet', hosts: [host], detail: detailOf(restart) }
  const step = configStep(upgrading, about, async (node, context) => {
    const { signal } = context
    await beforeDrain(context)
    await node.host.run(script, { signal })
    const wait = awaitKubelet(node.host, name, kubelet, context, { before: () => refuseCrashes(node, signal) })
    await wait.catch(explainFailure(node.host, ['kubelet'], signal))
  })
  return new Maintenance(cluster, controlPlanesIn(transaction.plan)).steps({
    ...{ hosts: [host], beforeDrain, change: [step] },
    nodeOf: () => ({ name, drain: config?.drains ?? false, wasCordoned: cordoned }),
  })
}

async function refuseCrashes({ host }: Node, signal: AbortSignal): Promise<undefined> {
  // Its error may be followed by pages of help.
  const script = sh`
[ "$(systemctl show -p NRestarts --value kubelet)" -ge 2 ] || exit 0
echo crashes
journalctl -q -u kubelet --since -1min -o cat --no-pager | grep -E 'command failed|Failed to start|^(Error|panic):' | tail -n 1 | cut -c 1-1000`
  const [crashes, output] = (await host.run(script, { signal })).stdout.split('\n')
  if (crashes) throw new Failure('The kubelet exits as soon as it starts.', { output })
  return undefined
}

import { NODE, type Cluster } from '../../cluster/cluster.js'
import type { ConfigChange, NodeChange, Restart } from '../../cluster/config/compare-config.js'
import { KUBELET_FLAGS_FILE, KUBELET_PATCH_FILE, renderFiles } from '../../cluster/config/render.js'
import { storeConfig } from '../../cluster/config/stored-config.js'
import { Kube } from '../../cluster/kube/kube.js'
import { awaitApiServer, awaitKubelet } from '../../cluster/kube/waits.js'
import { Maintenance } from '../../cluster/maintenance.js'
import { enterState, recordStep, stateStep } from '../../cluster/transaction/record-steps.js'
import { restartStaticPod } from '../../cluster/static-pods.js'
import { Failure } from '../../core/failure.js'
import type { Step, StepContext } from '../../engine/step.js'
import { writeFile } from '../../host/files.js'
import type { Node } from '../../host/node.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import { awaitControllers } from './await-controllers.js'
import { nodeStep } from './change-steps.js'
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
  const restartsOn = (host: string): Restart[] => change.nodes.get(host)?.restarts ?? []
  const withFix = (thrown: unknown): never => {
    if (!(thrown instanceof Failure) || thrown.constructor !== Failure) throw thrown
    const later = plan.from === plan.to ? '' : ` What only ${plan.to} knows must wait for a second \`upgrade\`.`
    throw new Failure(thrown.message, { ...thrown.detail, fix: `Correct \`kubernetes.config\`.${later}` })
  }

  const staticPods = plan.hosts.flatMap(({ host, apiServer = '' }) =>
    restartsOn(host).flatMap(({ program, ...restart }) => {
      if (program === 'kubelet') return []
      const about = { name: `Reconfigure ${program}`, hosts: [host], detail: detailOf({ program, ...restart }) }
      const step = nodeStep(about, (node) => async (context) => {
        await restartStaticPod(node, program, context, { change: installConfig(program, restart.files) }).catch(withFix)
        await awaitApiServer(node.host, apiServer, context)
      })
      return [[step]]
    }),
  )
  const managers = [...change.nodes.values()].filter(({ restarts }) =>
    restarts.some(({ program }) => program === 'kube-controller-manager'),
  )
  const controllers = nodeStep(
    {
      name: 'Wait for the controllers',
      hosts: managers.length > 0 ? participants.slice(0, 1) : [],
      kind: 'action',
      detail: 'a controller manager leads',
    },
    () => (context) => awaitControllers(managers, context).catch(withFix),
  )
  const kubelets = plan.hosts.flatMap((planned) =>
    restartsOn(planned.host)
      .filter(({ program }) => program === 'kubelet')
      .map((restart) => reconfigureKubelet(upgrading, planned, restart, withFix)),
  )
  const objects = nodeStep(
    {
      name: 'Store the configuration',
      hosts: change.patches.size > 0 ? participants.slice(0, 1) : [],
      detail: `update ${[...change.patches.keys()].join(', ')}`,
    },
    (node) => (context) => storeConfig(new Kube(node.host), change.patches, context).catch(withFix),
  )
  const marks: Step = {
    name: 'Update the mark',
    hosts: participants,
    check: () => ({
      kind: 'change',
      detail: 'note the new kubernetes.config',
      async apply(context) {
        await enterState(cluster, transaction, 'changing', context)
        const hasPatch = change.nodes.has(context.host) && change.kinds.includes('KubeletConfiguration')
        const script = lines(hasPatch && installConfig('patch', [KUBELET_PATCH_FILE]), installStaged(id, ['mark']))
        await context.resultOf(NODE).host.run(script, { signal: context.signal })
      },
    }),
  }
  const about = { name: 'Record: reconfigured', hosts: participants, detail: 'the versions come next' }
  const versions = recordStep(about, cluster, () =>
    lines(stampControlPlane, sh`: >${VERSIONS_BEGUN_FILE}; sync -f ${VERSIONS_BEGUN_FILE}`),
  )
  const begin = stateStep(cluster, transaction, 'changing', controlPlanesIn(plan))
  return [
    [begin],
    ...staticPods,
    [controllers],
    ...kubelets,
    [objects],
    [marks],
    ...(plan.config?.isAll ? [] : [[versions]]),
  ]
}

function reconfigureKubelet(
  { cluster, transaction }: Upgrading,
  { host, name, kubelet = '', cordoned, config }: PlannedHost,
  restart: Restart,
  withFix: (thrown: unknown) => never,
): Step<unknown>[] {
  const beforeDrain = (context: StepContext): Promise<void> => enterState(cluster, transaction, 'changing', context)
  const script = lines(
    installConfig('kubelet', restart.files),
    config?.resetsKubelet && resetKubeletState,
    sh`systemctl reset-failed kubelet; systemctl restart kubelet`,
  )
  const about = { name: 'Reconfigure the kubelet', hosts: [host], detail: detailOf(restart) }
  const step = nodeStep(about, (node) => async (context) => {
    await beforeDrain(context)
    await node.host.run(script, { signal: context.signal })
    await awaitKubelet(node.host, name, kubelet, context, { before: () => refuseCrashes(node, context.signal) }).catch(
      withFix,
    )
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

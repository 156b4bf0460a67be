import { BadInput, type Problem } from '../core/bad-input.js'
import type { Step } from '../engine/step.js'
import { listNames } from '../inventory/host-pattern.js'
import { fitsVersion } from '../inventory/kubernetes-version.js'
import type { Inventory } from '../inventory/model.js'
import { awaitReady } from '../cluster/await-ready.js'
import { clusterSpecOf, isControlPlane, type ClusterSpec } from '../cluster/spec.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { installNodes } from '../features/install/install-nodes.js'
import { joinWithData, takeClusterFrom } from '../features/join/join-with-data.js'
import { decodeJoinData, type JoinData } from '../features/join/join-data.js'
import { asKubelet } from '../cluster/kube/kubectl.js'
import { kubeletMaySet } from '../cluster/kube/node-patch.js'
import { labelNode } from '../cluster/label-node.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { preflight } from '../cluster/preflight/preflight.js'
import { checkUserFiles } from './check-user-files.js'
import { limitedTo, type Job } from './job.js'
import { openFleet } from './open-fleet.js'
import { performWithTasks } from '../tasks/phases.js'

export async function join(job: Job): Promise<void> {
  const { request, front } = job
  const data = decodeJoinData(request.joinData, request.encryptionKey, Date.now())
  for (const secret of [data.token, data.token.slice(7)]) front.log.mask(secret)
  const inventory = adopt(data, job.inventory)
  const fleet = await openFleet({ ...job, inventory })
  checkUserFiles(inventory, fleet.members)
  const limit = limitedTo(job, fleet.members)
  const workers = fleet.members.filter(
    (member) => member.roles.includes('worker') && !isControlPlane(member) && (limit?.includes(member.name) ?? true),
  )
  const blueprint = clusterSpecOf(
    inventory,
    fleet,
    workers.map(({ name }) => name),
  )
  refuseWhatNeedsAnAdmin(blueprint)
  job.report({ hosts: blueprint.targets })

  const onFailure: Step['onFailure'] = () => (request.onFailure === 'keep' ? 'stop-host' : 'stop-run')
  const access = fleet.access(blueprint.targets, { launch: false, onFailure })
  const lock = lockHosts(blueprint.targets, access.connect, request.runLabel)
  const inspect = inspectHost(access.connect, [lock], front.log)
  const survey = takeClusterFrom(data, inspect)
  const nodes = preflight(blueprint, inspect, survey, survey)
  const installation = installNodes(blueprint, nodes, survey)
  const joined = joinWithData(blueprint, nodes, data)
  const view = { afterAll: [], from: asKubelet(nodes), registered: () => undefined }
  const label = labelNode(blueprint, nodes, view)
  const ready = awaitReady(blueprint, nodes, view)
  // prettier-ignore
  await performWithTasks({ ...job, inventory }, blueprint, { connect: access.connect, inspect, survey, nodes }, [
    ...access.steps, lock, inspect, survey,
    'start', nodes, ...installation.steps,
    'installed', joined, label,
    'joined', ready,
    'ready',
  ], onFailure)
  const registered = blueprint.targets.filter((name) =>
    job.run.rows.some((row) => row.host === name && row.step === joined.name && row.status === 'changed'),
  )
  if (job.run.result === 'ok' || request.onFailure === 'keep' || registered.length === 0) return
  const names = listNames(registered.map((name) => job.run.results.get(nodes, name).name))
  job.report({ details: { 'Not undone': `the Nodes ${names}, which only an admin can delete.` } })
}

/** The cluster's settings are the join data's. An inventory that names another cluster or version is a mistake. */
function adopt(data: JoinData, inventory: Inventory): Inventory {
  const { name, kubernetes, source } = inventory
  const { version } = data.kubernetes
  const problems: Problem[] = []
  if (source.kind === 'ec2') {
    problems.push({
      key: 'ec2',
      message: 'join takes hosts that exist.',
      fix: 'Raise the count of workers, and run `up`.',
    })
  }
  if (name !== undefined && name !== data.cluster) {
    problems.push({
      key: 'name',
      message: `The join data is for "${data.cluster}", not "${name}".`,
      fix: 'Leave it out.',
    })
  }
  if (kubernetes.version && !fitsVersion(version, kubernetes.version)) {
    problems.push({ key: 'kubernetes.version', message: `The cluster runs ${version}.`, fix: 'Leave it out.' })
  }
  if (problems.length > 0) throw new BadInput(problems)
  const pinned = Object.entries(inventory.versions).filter(([, pin]) => pin !== undefined)
  const versions = { ...data.versions, ...Object.fromEntries(pinned) }
  const ClusterConfiguration = data.dnsDomain ? { networking: { dnsDomain: data.dnsDomain } } : undefined
  const { JoinConfiguration } = kubernetes.config.documents
  const documents = {
    ...(ClusterConfiguration && { ClusterConfiguration }),
    ...(JoinConfiguration && { JoinConfiguration }),
  }
  return {
    ...inventory,
    name: data.cluster,
    kubernetes: {
      ...kubernetes,
      endpoint: undefined,
      ...data.kubernetes,
      config: { ...kubernetes.config, documents },
      manifests: [],
    },
    versions,
  }
}

function refuseWhatNeedsAnAdmin({ members, targets }: ClusterSpec): void {
  if (targets.length === 0)
    throw new BadInput({ message: 'There is no worker to join.', fix: 'List one under `workers`.' })
  const problems = targets.flatMap((name) =>
    Object.keys(members.get(name)?.labels ?? {})
      .filter((label) => !kubeletMaySet(label))
      .map((label) => ({
        key: 'labels',
        message: `Kubernetes does not let ${name} give itself the label ${label}.`,
        fix: 'Leave it out here, and set it with `up` or kubectl.',
      })),
  )
  if (problems.length > 0) throw new BadInput(problems)
}

import { randomBytes } from 'node:crypto'
import { ROLLBACK_TIMEOUT_MS, type Request } from '../../cluster/execution.js'
import { BadInput, type Problem } from '../../core/bad-input.js'
import type { Ec2Settings } from '../../inventory/model.js'
import { createConnector, type Credentials } from '../../remote/connector.js'
import type { SshLogin } from '../../remote/host.js'
import { readCredentials } from '../credentials.js'
import type { Fleet } from '../fleet.js'
import type { RunId } from './cluster.js'
import { keyForTheJob, publicHalfOf } from './login-key.js'
import { openEc2Fleet, type Ec2FleetOptions } from './open-fleet.js'
import { findAddressTowards, findPublicAddress } from './runner-address.js'

const DEFAULT_TTL_MS = 4 * 3_600_000
/** For a command with no time limit: as long as a job on GitHub's own runners may take. */
const LONGEST_HOLD_MS = 6 * 3_600_000
/** These work on the instances, and do not renew the expiry. */
const HOLDING: readonly CommandName[] = ['patch', 'upgrade', 'rollback', 'run', 'backup', 'restore', 'remove']

export const NO_REPOSITORY: Problem = {
  key: '--repository',
  message: 'An EC2 cluster belongs to a repository, and none is known.',
  fix: 'Give it as OWNER/NAME, or set GITHUB_REPOSITORY.',
}

export function runIdOf({ request, front, replaces }: Job): RunId {
  return {
    id: front.job?.id ?? randomBytes(8).toString('hex'),
    label: request.runLabel,
    pullRequest: request.pullRequest,
    replaces,
  }
}

export async function openEc2(job: Job, settings: Ec2Settings): Promise<Fleet> {
  const { request, inventory, front } = job
  const purpose = purposeOf(job)
  const name = inventory.name ?? `k8s-${randomBytes(6).toString('hex')}`
  const removes = purpose === 'remove' || purpose === 'cleanup'
  const builds = purpose === 'build'
  // The post step must not fail on a key or file that it has no use for.
  const { bastion } = settings.ssh
  const logins = bastion ? [bastion] : []
  const given = removes ? credentialsForRemoval(job, logins) : readCredentials(request, logins, front)
  const logsIn = !removes || inventory.tasks.teardown.length > 0
  const onCommandLine = request.cleanup === undefined
  const endsWithJob = request.cleanup === 'always' || (request.cleanup === 'auto' && inventory.name === undefined)
  const jobKey =
    request.sshPrivateKey || onCommandLine || !logsIn ? undefined : keyForTheJob(job, name, builds && endsWithJob)
  const ownKey = request.sshPrivateKey || onCommandLine ? given.privateKeys[0] : jobKey?.privateKey
  const loginKey = builds ? await publicHalfOf(ownKey, onCommandLine ? given.agentSocket : undefined) : undefined
  const noKey: Problem = {
    key: onCommandLine ? '--ssh-key' : 'ssh-private-key',
    message: 'A cluster that outlives its job needs a key of your own, as later jobs must log in with it.',
    fix: 'Make one with ssh-keygen -t ed25519, keep it as a secret, and give it here.',
  }
  const problems = [...checkIdentity(job, settings, purpose), ...(builds && !loginKey ? [noKey] : [])]
  if (problems.length > 0) throw new BadInput(problems)

  const connector = createConnector(
    { ...given, privateKeys: [...(jobKey ? [jobKey.privateKey] : []), ...given.privateKeys] },
    front.log,
  )
  front.job?.beforeUsingEc2?.()
  job.report({ clusterName: name })
  const { ttl = { ms: DEFAULT_TTL_MS } } = settings
  const fleet = await openEc2Fleet({
    // GitHub's names ignore case, and EC2's tags do not.
    cluster: { repository: request.repository!.toLowerCase(), name },
    settings,
    ranges: inventory.kubernetes,
    run: runIdOf(job),
    purpose,
    nameIsGenerated: front.job?.cleansUp?.nameIsGenerated ?? inventory.name === undefined,
    ttlMs: ttl === 'never' ? Infinity : ttl.ms,
    loginKey: loginKey ?? '',
    holdMs: holdOf(request),
    connector,
    checkBastion: bastion && (() => connector.checkBastion(bastion)),
    onLostLock: (reason) => job.abort(reason),
    admission: {
      jobId: front.job?.id ?? 'command-line',
      announce: (region) => front.job?.beforeAdmitting(region),
      findPublicAddress,
      findAddressTowards,
    },
    log: front.log,
    signal: front.signal,
  })
  job.closeAtEnd({ close: () => fleet.close().finally(() => connector.close()) })
  if (jobKey?.isNew && fleet.members.some((member) => !fleet.isMissing(member.name))) {
    // `cleanup` leaves a cluster that was there before the step, also one that `rebuild` has replaced.
    if (request.command === 'rebuild') throw new BadInput(noKey)
    throw new BadInput({
      ...noKey,
      message: `Cluster ${name} exists already.`,
      fix: 'Give the key that it was launched with.',
    })
  }
  return fleet
}

/** Only teardown tasks log in, and a key that cannot be read must not keep instances alive. */
function credentialsForRemoval({ request, inventory, front }: Job, logins: readonly SshLogin[]): Credentials {
  try {
    if (inventory.tasks.teardown.length > 0) return readCredentials(request, logins, front)
  } catch (thrown) {
    if (!(thrown instanceof BadInput)) throw thrown
    front.log.warn(`The teardown tasks cannot log in. ${thrown.message}`)
  }
  return readCredentials({ ...request, sshPrivateKey: undefined, knownHosts: undefined }, [], front)
}

function holdOf(request: Request): number | undefined {
  if (!HOLDING.includes(request.command)) return undefined
  const limit = timeLimitOf(request)
  return limit === Infinity ? LONGEST_HOLD_MS : limit + ROLLBACK_TIMEOUT_MS
}

function purposeOf({ request: { command }, front }: Job): Ec2FleetOptions['purpose'] {
  if (command === 'up' || command === 'rebuild') return 'build'
  if (command === 'down') return front.job?.cleansUp ? 'cleanup' : 'remove'
  return command === 'plan' ? 'plan' : 'use'
}

function checkIdentity(
  { request, inventory }: Job,
  { ttl }: Ec2Settings,
  purpose: Ec2FleetOptions['purpose'],
): Problem[] {
  const { command, repository } = request
  const problems = repository ? [] : [NO_REPOSITORY]
  if (inventory.name === undefined && command !== 'up' && command !== 'plan') {
    problems.push({
      key: 'cluster-name',
      message: `${command} needs the name of the EC2 cluster.`,
      fix: 'Set it, or `name` in the spec. `up` gives a generated name as its output cluster-name.',
    })
  }
  // `restore` ends with `up`, which sets the expiry anew.
  const setsExpiry = purpose === 'build' || purpose === 'plan' || command === 'restore'
  if (inventory.name !== undefined && ttl === undefined && setsExpiry) {
    problems.push({
      key: 'ec2.ttl',
      message: 'A named cluster must state how long it may live.',
      fix: 'Set it, or the input ttl, to a duration such as 3d, or to never. Each `up` starts that time anew.',
    })
  }
  return problems
}

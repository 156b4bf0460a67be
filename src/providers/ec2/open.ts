import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import ssh2, { type ParsedKey } from 'ssh2'
import { BadInput, type Problem } from '../../core/bad-input.js'
import type { Credentials } from '../../remote/connector.js'
import { generateKeyPair } from '../../remote/private-key.js'
import { readCredentials } from '../credentials.js'
import type { Fleet } from '../fleet.js'
import type { FleetRequest, WorkflowStep } from '../provider.js'
import { Ec2, type Ec2Options } from './api.js'
import { Ec2Resources, runIdOf, type Ec2Cluster } from './cluster.js'
import { findAccount } from './find-resources.js'
import { ec2Fleet, isMissing } from './fleet.js'
import { findInstanceTypes } from './instance-types.js'
import { saveAwsLogin } from './post-step.js'
import type { RunnerAddressLookup } from './runner-address.js'
import { ec2SettingsOf, lacksTtl } from './spec.js'

const DEFAULT_TTL_MS = 4 * 3_600_000

export const NO_REPOSITORY: Problem = {
  key: '--repository',
  message: 'An EC2 cluster belongs to a repository, and none is known.',
  fix: 'Give it as OWNER/NAME, or set GITHUB_REPOSITORY.',
}

/** Finds a cluster's instances by their tags. It only reads. */
export async function openEc2(request: FleetRequest, options: Ec2Options & RunnerAddressLookup): Promise<Fleet> {
  const { inventory, intent, workflowStep, log, signal } = request
  const settings = ec2SettingsOf(inventory)
  const name = inventory.name ?? `k8s-${randomBytes(6).toString('hex')}`
  const launches = intent === 'create' || intent === 'replace'
  const { credentials, ownKey, isNewKey } = chooseKeys(request, name, launches)
  const loginKey = launches ? await publicKeyOf(ownKey, workflowStep ? undefined : credentials.agentSocket) : undefined
  const noKey: Problem = {
    key: 'ssh-private-key',
    message: 'This cluster needs a key of your own, as later runs must log in with it.',
    fix: 'Make one with ssh-keygen -t ed25519, and give it here. In a workflow, keep it as a secret: only a cluster that ends with its job needs none. On the command line, a key in the SSH agent also does.',
  }
  const problems = [...checkIdentity(request), ...(launches && !loginKey ? [noKey] : [])]
  if (problems.length > 0) throw new BadInput(problems)

  saveAwsLogin(request)
  const ec2 = await Ec2.open(settings.region, request, options)
  // GitHub's names ignore case, and EC2's tags do not.
  const id = { repository: request.repository!.toLowerCase(), name }
  const resources = new Ec2Resources(request.side === 'old' ? request.replaces?.generation : request.side)
  // Only the command line keeps files from run to run.
  const [account] = await Promise.all([
    workflowStep || intent === 'remove' ? undefined : findAccount(ec2, signal),
    resources.refresh(ec2, id, signal),
  ])
  const typeNames = [
    ...settings.pools.flatMap(({ types, freePlanTypes }) => [...types, ...freePlanTypes]),
    ...[...resources.instances.values()].map(({ type }) => type),
  ]
  const types = await findInstanceTypes(ec2, intent === 'remove' ? [] : typeNames, signal)
  const expiresAt = settings.ttl === 'never' ? Infinity : Date.now() + (settings.ttl?.ms ?? DEFAULT_TTL_MS)
  const run = runIdOf(request, request.replaces)
  const found = { ec2, id, account, run, settings, types, resources, expiresAt }
  const cluster: Ec2Cluster = { ...found, request, log, loginKey, addressLookup: options, background: [] }

  if (isNewKey && settings.members.some((member) => !isMissing(cluster, member.name))) {
    // `cleanup` leaves a cluster that was there before the step, also one that `rebuild` has replaced.
    const exists = { message: `Cluster ${name} exists already.`, fix: 'Give the key that it was launched with.' }
    throw new BadInput(intent === 'replace' ? noKey : { ...noKey, ...exists })
  }
  return ec2Fleet(cluster, request.createConnector(credentials, log))
}

/** `ownKey` is the key for new instances: the user's, or in a workflow that gives none, one made for the job. */
function chooseKeys(
  request: FleetRequest,
  clusterName: string,
  launches: boolean,
): { credentials: Credentials; ownKey?: string; isNewKey?: boolean } {
  const { inventory, workflowStep } = request
  const logsIn = request.intent !== 'remove' || inventory.tasks.teardown.length > 0
  const given = givenCredentials(request, logsIn)
  if (request.login.sshPrivateKey || !workflowStep) return { credentials: given, ownKey: given.privateKeys[0] }
  const { cleanup } = workflowStep
  const endsWithJob = cleanup === 'always' || (cleanup === 'auto' && inventory.name === undefined)
  const jobKey = logsIn && keyForTheJob(workflowStep, clusterName, launches && endsWithJob)
  if (!jobKey) return { credentials: given }
  const { privateKey: ownKey, isNew: isNewKey } = jobKey
  request.log.mask(ownKey)
  return { credentials: { ...given, privateKeys: [ownKey, ...given.privateKeys] }, ownKey, isNewKey }
}

/** In a removal only teardown tasks log in, and a key that cannot be read must not keep instances alive. */
function givenCredentials(request: FleetRequest, logsIn: boolean): Credentials {
  const { bastion } = ec2SettingsOf(request.inventory).ssh
  try {
    if (logsIn) return readCredentials(request.login, bastion ? [bastion] : [], request)
  } catch (thrown) {
    if (!(thrown instanceof BadInput) || request.intent !== 'remove') throw thrown
    request.log.warn(`The teardown tasks cannot log in. ${thrown.message}`)
  }
  return readCredentials({ ...request.login, sshPrivateKey: undefined, knownHosts: undefined }, [], request)
}

function checkIdentity(request: FleetRequest): Problem[] {
  const { command, repository, inventory, intent, workflowStep } = request
  const problems = repository ? [] : [NO_REPOSITORY]
  if (inventory.name === undefined && intent !== 'create' && intent !== 'plan') {
    problems.push({
      key: 'cluster-name',
      message: `${command} needs the name of the EC2 cluster.`,
      fix: 'Set it, or `name` in the spec. `up` reports the name that it generated.',
    })
  }
  const setsExpiry = intent !== 'use' && intent !== 'remove'
  if (setsExpiry && lacksTtl(inventory) && !workflowStep?.nameIsGenerated) {
    problems.push({
      key: 'ec2.ttl',
      message: 'A named cluster must state how long it may live.',
      fix: 'Set it, or `ttl`, to a duration such as 3d, or to never. Each `up` starts that time anew.',
    })
  }
  return problems
}

/**
 * The key of a cluster that ends with its job. It lies in the folder of the step that made it, where the
 * job's later steps find it and the post step deletes it.
 */
export function keyForTheJob(
  step: WorkflowStep,
  clusterName: string,
  mayMake: boolean,
): { privateKey: string; isNew: boolean } | undefined {
  const fileName = `${clusterName}.key`
  const earlier = step
    .jobFolders()
    .map((each) => join(each, fileName))
    .find((path) => existsSync(path))
  if (!earlier && !mayMake) return undefined
  const privateKey = earlier ? readFileSync(earlier, 'utf8') : generateKeyPair().privateKey
  if (!earlier) writeFileSync(join(step.folder, fileName), privateKey, { mode: 0o600 })
  return { privateKey, isNew: !earlier }
}

/** The public key as an authorized_keys line: of the private key, or else of the agent's first key. */
export async function publicKeyOf(
  privateKey: string | undefined,
  agentSocket: string | undefined,
): Promise<string | undefined> {
  const key = await new Promise<ParsedKey | undefined>((resolve) => {
    if (privateKey) resolve(ssh2.utils.parseKey(privateKey) as ParsedKey)
    else if (!agentSocket) resolve(undefined)
    else ssh2.createAgent(agentSocket).getIdentities((_, keys) => resolve(keys?.[0] as ParsedKey | undefined))
  })
  return key && `${key.type} ${key.getPublicSSH().toString('base64')}`
}

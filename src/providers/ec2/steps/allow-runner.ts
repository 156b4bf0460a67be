import { asFailure, Failure } from '../../../core/failure.js'
import { done, RUNNER, skipped, type Step } from '../../../engine/step.js'
import type { Ec2Cluster } from '../cluster.js'
import { Ec2Error } from '../ec2-error.js'
import type { FindLaunchPlan } from '../launch-plan.js'
import { groupApiPort, recordedPorts, sshAndApi, type Port } from '../ports.js'
import { allows, findRules, revokeRule, type Ingress } from '../rules.js'
import { addRunnerRule, guardRunnerRule, isStale } from '../runner-rules.js'
import { RunnerWatch } from '../runner-watch.js'
import { saveForPostStep } from '../saved-state.js'
import { contains, firstAddressOf } from '../subnets.js'

/** Undefined if the address cannot be learnt, and another rule may allow the runner. */
export async function findRunnerAddress(
  cluster: Ec2Cluster,
  plan: FindLaunchPlan,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { resources, settings, addressLookup, log } = cluster
  const known = [...resources.instances.values()].find((instance) => instance.privateAddress)?.privateAddress
  try {
    if (settings.connect === 'public') return await addressLookup.findPublicAddress(signal)
    const planned = (await plan(signal))?.subnets[0]
    return await addressLookup.findAddressTowards(planned ? firstAddressOf(planned) : known!)
  } catch (error) {
    if (!(error instanceof Failure) || signal.aborted) throw error
    if (settings.allow.length + settings.securityGroups.length === 0) throw error
    log.warn(`${error.message} Relying on ec2.allow and ec2.security-groups.`)
    return undefined
  }
}

/** Opens SSH, the API and the application's ports to this runner's address, until the job's post step. */
export function allowRunner(cluster: Ec2Cluster, plan: FindLaunchPlan): Step {
  const { ec2, resources, settings, request, log } = cluster
  const { workflowStep } = request
  const planOnly = request.intent === 'plan'
  return {
    name: 'Allow access from this runner',
    hosts: [RUNNER],
    async check({ signal }) {
      const groupId = resources.group?.id
      if (settings.ssh.bastion) return done(undefined, 'it comes through the bastion')
      if (!groupId || (resources.instances.size === 0 && !(await plan(signal)))) return skipped('nothing to reach yet')
      if (cluster.isRunnerAllowed) return done(undefined, 'it is allowed already')
      const address = await findRunnerAddress(cluster, plan, signal)
      if (!address) return done(undefined, 'its address is unknown')

      const needed = sshAndApi(settings.ssh.port, groupApiPort(resources, settings))
      const [own, ports] = [`${address}/32`, recordedPorts(resources.group)]
      const rules = await findRules(ec2, { 'group-id': groupId }, signal)
      const isOpen = (cidr: string, port: Port): boolean => rules.some((rule) => allows(rule, { cidr, port }))
      const allowed = settings.allow.find(
        (cidr) => contains(cidr, own) && [...needed, ...ports].every((port) => isOpen(cidr, port)),
      )
      if (allowed) return done(undefined, `${address} is in ${allowed}`)
      if (planOnly && isOpen(own, needed[0]!)) return done(undefined, `${address} is allowed`)
      if (planOnly) {
        log.warn(
          `The cluster does not allow this runner (${address}) and \`plan\` changes nothing, so it cannot look inside the hosts. Run \`status\` first, which allows it.`,
        )
      }
      return {
        kind: 'action',
        detail: `open ${new Intl.ListFormat('en-GB').format(['SSH', 'the API', ...ports])} to ${address}`,
        async apply({ signal }) {
          // Saved before the rule is added, so that the post step removes it even if this run is killed.
          saveForPostStep(workflowStep, { openedIn: ec2.region })
          const open = async (some: readonly Port[]): Promise<void> => {
            // None may still be under way when a failure is rolled back.
            const adding = some.map((port) => addRule(cluster, groupId, { cidr: own, port }, signal))
            await Promise.allSettled(adding)
            await Promise.all(adding)
          }
          const stale = rules.filter((rule) => isStale(rule) && rule.cidr !== own)
          const openWithRoom = (some: readonly Port[]): Promise<void> =>
            open(some).catch(async (error: unknown) => {
              if (!isGroupFull(error) || stale.length === 0) throw error
              for (const rule of stale.splice(0)) await revokeRule(ec2, rule, signal)
              await open(some)
            })
          // In a group that is nearly full, the way in comes first.
          await openWithRoom(needed)
          await openWithRoom(ports).catch((error: unknown) => {
            if (!isGroupFull(error) || request.intent === 'create') throw error
            const { message, detail } = asFailure(error)
            log.warn(`This runner may not reach the ports ${ports.join(', ')}. ${message} ${detail.fix}`)
          })
          cluster.isRunnerAllowed = true
          if (settings.connect !== 'public') return
          cluster.runnerWatch = new RunnerWatch(address, {
            intervalMs: 4 * ec2.pace.pollMs,
            findAddress: (signal) => cluster.addressLookup.findPublicAddress(signal),
            async allow(other) {
              for (const port of [...needed, ...ports]) {
                await addRule(cluster, groupId, { cidr: `${other}/32`, port }, request.signal)
              }
            },
            warn: (text) => log.warn(text),
          })
        },
      }
    },
  }
}

const isGroupFull = (error: unknown): boolean =>
  error instanceof Ec2Error && error.code === 'RulesPerSecurityGroupLimitExceeded'

async function addRule(cluster: Ec2Cluster, groupId: string, ingress: Ingress, signal: AbortSignal): Promise<void> {
  const { ec2, request, log } = cluster
  const { id: jobId = 'command-line', jobStepIds } = request.workflowStep ?? {}
  const rule = { cluster: cluster.id, groupId, ingress, jobId, earlierIds: jobStepIds?.() }
  const isShared = await addRunnerRule(ec2, rule, signal)
  // In a removal the rule is about to go with its group.
  if (!isShared || request.intent === 'remove') return
  const warn = (error: unknown): void => {
    if (request.signal.aborted) return
    log.warn(`Another run may close the cluster to this runner. ${asFailure(error).message}`)
  }
  cluster.background.push(guardRunnerRule(ec2, rule, request.signal).catch(warn))
}

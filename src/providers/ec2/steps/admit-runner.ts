import { Failure } from '../../../core/failure.js'
import { done, RUNNER, skipped, type Step } from '../../../engine/step.js'
import type { Ec2Cluster } from '../cluster.js'
import type { LaunchPlan } from '../launch-plan.js'
import { findRules, opens, type Opening } from '../rules.js'
import { admitRunner, guardAdmission } from '../runner-rules.js'
import { contains, firstAddressOf } from '../subnets.js'
import { openingsFor } from './open-ports.js'

export interface Admission {
  /** Names the job whose post step ends the admission. */
  jobId: string
  /** Called before a rule is added, so that its removal outlives a kill. */
  announce(region: string): void
  findPublicAddress(signal: AbortSignal): Promise<string>
  findAddressTowards(target: string): Promise<string>
}

export interface AdmitOptions {
  cluster: Ec2Cluster
  admission: Admission
  planOnly: boolean
  /** Starts work that the run need not wait for until it ends. */
  inBackground: (work: (signal: AbortSignal) => Promise<void>) => void
  plan: (signal: AbortSignal) => Promise<LaunchPlan | undefined>
}

/** Undefined if it cannot be learnt, and something else may admit the runner. */
export async function findRunnerAddress(
  { cluster, admission, plan }: Pick<AdmitOptions, 'cluster' | 'admission' | 'plan'>,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { census, settings, log } = cluster
  const known = [...census.instances.values()].find((instance) => instance.privateAddress)?.privateAddress
  try {
    if (settings.connect === 'public') return await admission.findPublicAddress(signal)
    const planned = (await plan(signal))?.subnets[0]
    return await admission.findAddressTowards(planned ? firstAddressOf(planned) : known!)
  } catch (error) {
    if (!(error instanceof Failure) || signal.aborted) throw error
    if (settings.allow.length + settings.securityGroups.length === 0) throw error
    log.warn(`${error.message} Relying on ec2.allow and ec2.security-groups.`)
    return undefined
  }
}

export function admitThisRunner(options: AdmitOptions): Step {
  const { cluster, admission, planOnly, plan, inBackground } = options
  const { ec2, id, census, settings, log } = cluster
  return {
    name: 'Admit this runner',
    hosts: [RUNNER],
    async check({ signal }) {
      const groupId = census.group?.id
      if (settings.ssh.bastion) return done(undefined, 'it comes through the bastion')
      if (!groupId || (census.instances.size === 0 && !(await plan(signal)))) return skipped('nothing to reach yet')
      const address = await findRunnerAddress(options, signal)
      if (!address) return done(undefined, 'its address is unknown')

      const openings = openingsFor(`${address}/32`, cluster)
      const rules = await findRules(ec2, { 'group-id': groupId }, signal)
      const allowed = settings.allow.find(
        (cidr) =>
          contains(cidr, `${address}/32`) &&
          openingsFor(cidr, cluster).every((opening) => rules.some((rule) => opens(rule, opening))),
      )
      if (allowed) return done(undefined, `${address} is in ${allowed}`)
      if (planOnly && rules.some((rule) => opens(rule, openings[0]!))) return done(undefined, `${address} is admitted`)
      if (planOnly) {
        log.warn(
          `The cluster does not admit this runner (${address}) and \`plan\` changes nothing, so it cannot look inside the hosts. Run \`status\` earlier in the job, which admits it.`,
        )
      }
      return {
        kind: 'action',
        detail: `admit ${address} to SSH and the API`,
        async apply({ signal }) {
          admission.announce(ec2.region)
          const admit = async (opening: Opening): Promise<void> => {
            const request = { cluster: id, groupId, opening }
            if (!(await admitRunner(ec2, request, admission.jobId, signal))) return
            inBackground((signal) => guardAdmission(ec2, request, admission.jobId, signal))
          }
          await Promise.all(openings.map(admit))
        },
      }
    },
  }
}

import type { Log } from '../core/log.js'
import { done, type Step, type StepRef } from '../engine/step.js'
import { gatherFacts, parseFacts } from '../host/facts.js'
import type { InspectedHost } from '../host/node.js'
import type { Machine } from '../providers/fleet.js'
import { INSPECTED } from './cluster.js'

export function inspectHosts(connect: Step<Machine>, afterAll: readonly StepRef[], log: Log): Step<InspectedHost> {
  return {
    name: 'Gather facts',
    readOnly: true,
    hosts: connect.hosts,
    afterAll,
    gives: INSPECTED,
    onFailure: connect.onFailure,
    async check(context) {
      const inspected = await inspectMachine(context.resultOf(connect), context.signal)
      const { host, facts } = inspected
      const ignored = host.ignoredProxyVariables
      if (ignored.length > 0) log.warn(`${context.host}: ignored the login's proxy variables: ${ignored.join(', ')}`)
      if (facts.rebooter && !facts.joined) {
        log.warn(`${context.host}: ${facts.rebooter} reboots the host after an update, without draining it first.`)
      }
      return done(inspected, `${facts.system}, ${facts.machine}`)
    },
  }
}

export async function inspectMachine(machine: Machine, signal: AbortSignal): Promise<InspectedHost> {
  const asked = Date.now()
  const { stdout } = await machine.host.run(gatherFacts, { signal, timeoutMs: 60_000 })
  return { ...machine, facts: parseFacts(stdout, asked, Date.now()) }
}

import type { Log } from '../core/log.js'
import { done, type Step } from '../engine/step.js'
import type { Machine } from '../providers/fleet.js'
import { gatherFacts, parseFacts } from '../host/facts.js'
import type { InspectedHost } from '../host/node.js'

export function inspectHost(connect: Step<Machine>, afterAll: readonly Step<unknown>[], log: Log): Step<InspectedHost> {
  return {
    name: 'Inspect',
    readOnly: true,
    hosts: connect.hosts,
    afterAll,
    onFailure: connect.onFailure,
    async check(context) {
      const machine = context.resultOf(connect)
      const ignored = machine.host.ignoredProxyVariables
      if (ignored.length > 0) log.warn(`${context.host}: ignored the login's proxy variables: ${ignored.join(', ')}`)
      const asked = Date.now()
      const { stdout } = await machine.host.run(gatherFacts, { signal: context.signal, timeoutMs: 60_000 })
      const facts = parseFacts(stdout, asked, Date.now())
      if (facts.rebooter && !facts.joined) {
        log.warn(`${context.host}: ${facts.rebooter} reboots the host after an update, without draining it first.`)
      }
      return done({ ...machine, facts }, `${facts.system}, ${facts.machine}`)
    },
  }
}

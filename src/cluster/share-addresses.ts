import { done, goesWithEarlierWork, type Step, type StepContext, type StepRef } from '../engine/step.js'
import { pointApiNameAt } from '../host/api-name.js'
import { CONTROL_PLANES_FILE } from '../host/paths.js'
import { sh } from '../remote/sh.js'
import { INSPECTED } from './cluster.js'
import { nodeAddressOf } from './node-identity.js'

/** Tells each node where the control planes are. Nothing restarts: Go reads /etc/hosts anew when it dials. */
export function addressesStep(
  hosts: readonly string[],
  afterAll: readonly StepRef[],
  addressesOf: (context: StepContext) => readonly string[],
): Step {
  return {
    name: "Share the control planes' addresses",
    hosts,
    afterAll,
    async check(context) {
      const inspected = context.resultOf(INSPECTED)
      const { host, facts } = inspected
      const all = addressesOf(context).toSorted()
      // A control plane turns to itself first.
      const wanted = [...new Set([...all.filter((address) => address === nodeAddressOf(inspected)), ...all])]
      const { stdout } = await host.run(sh`cat ${CONTROL_PLANES_FILE} 2>/dev/null || :`, { signal: context.signal })
      const before = stdout.split('\n').filter(Boolean)
      if (String(before) === String(wanted)) return done()
      const point = async (addresses: readonly string[], { signal }: StepContext): Promise<void> =>
        void (await host.run(pointApiNameAt(addresses), { signal }))
      return {
        kind: 'change',
        detail: `reach the API at ${wanted.join(', ')}`,
        apply: (context) => point(wanted, context),
        undo: facts.joined ? (context) => point(before, context) : goesWithEarlierWork,
      }
    },
  }
}

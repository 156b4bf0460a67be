import { setTimeout as sleep } from 'node:timers/promises'
import type { fleetDriver } from './drive-fleet.js'
import type { Ec2Lab } from './ec2-lab.js'

export interface Driving {
  /** Default: `up`. `status` opens the fleet as `remove` does. */
  as?: 'up' | 'plan' | 'status'
  /** Control planes whose API server does not answer. */
  down?: string[]
  leaving?: string[]
  /** A later step fails, so that all is rolled back. */
  thenFails?: boolean
}

/** Runs a job of `fleetDriver`, and then the step that points the stable address. */
export async function withAddress(
  { front }: Ec2Lab,
  job: ReturnType<ReturnType<typeof fleetDriver>>,
  { as = 'up', down = [], leaving = [], thenFails }: Driving = {},
) {
  const { engine, fleet, machine, warnings } = await job[as]()
  const { stableAddress } = fleet.lifecycle!
  const reached = engine.rows.filter(({ step, status }) => step === 'Connect' && status === 'ok').map((row) => row.host)
  const reconnected: string[] = []
  const machines = new Map(
    reached.map((name) => {
      const { host, login } = machine(name)
      return [name, { login, host: { ...host, reconnect: async () => void reconnected.push(name) } }]
    }),
  )
  const findHealthy = async () => reached.filter((name) => name.startsWith('control-plane') && !down.includes(name))
  const step = stableAddress?.point({ machines, findHealthy, leaving })
  if (step && engine.result === 'ok' && (!(await engine.perform([step])) || thenFails)) {
    await engine.rollBack(AbortSignal.timeout(60_000))
  }
  await sleep(front.lagMs)
  const row = engine.rows.find((each) => each.step === step?.name)
  return {
    ...{ warnings, reconnected, result: engine.result, failure: engine.rows.find((each) => each.failure)?.failure },
    /** What the step said. */
    said: row && `${row.status}: ${row.detail}`,
    loginOf: (name: string) => machines.get(name)?.login.address,
    locate: () => stableAddress?.locate(AbortSignal.timeout(60_000)),
  }
}

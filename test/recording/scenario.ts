import type { Recording } from './recording.js'
import { Testbed } from './testbed.js'

/** By name. Each file in the folder `scenarios` exports one such table, as `SCENARIOS`. */
export type Scenarios = Record<string, [result: string, run: () => Promise<Recording>]>

/** Runs the command once the testbed is there and has been changed. */
export const after =
  (testbed: () => Testbed | Promise<Testbed>, command: string, change: (testbed: Testbed) => unknown = () => {}) =>
  async () => {
    const ready = await testbed()
    await change(ready)
    return ready.run(command)
  }

export const fresh = (hosts: string, spec?: Record<string, unknown>) => () => new Testbed(hosts, spec)
export const running = (hosts: string, spec?: Record<string, unknown>) => () => Testbed.running(hosts, spec)

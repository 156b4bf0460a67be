import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Recorded } from './golden-files.js'
import type { Scenarios } from './scenario.js'

async function allScenarios(): Promise<Scenarios> {
  const folder = join(import.meta.dirname, 'scenarios')
  const files = await Promise.all(readdirSync(folder).map((name) => import(join(folder, name))))
  return Object.assign({}, ...files.map(({ SCENARIOS }) => SCENARIOS))
}

/** Runs them all. One that ends otherwise than it should has `surprise` set. */
export async function recordScenarios(): Promise<(Recorded & { surprise?: string })[]> {
  const recorded = []
  for (const [name, [result, run]] of Object.entries(await allScenarios())) {
    const recording = await run().catch((cause) =>
      Promise.reject(new Error(`The scenario ${name} broke off.`, { cause })),
    )
    const surprise =
      recording.result === result ? undefined : `${name} ended as ${recording.result}: ${recording.errors}`
    recorded.push({ name, recording, surprise, unordered: name === 'up-via-runner' })
  }
  return recorded
}

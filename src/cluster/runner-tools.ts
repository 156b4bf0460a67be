import { RunnerTools } from '../downloads/runner-tools.js'
import type { Execution } from './execution.js'

/** For `cluster.shared`. */
export function runnerToolsOf({ inventory, front, atEnd }: Execution): RunnerTools {
  const tools = new RunnerTools(inventory, front.env)
  atEnd(() => tools.close())
  return tools
}

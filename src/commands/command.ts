import type { Execution } from '../cluster/execution.js'
import type { Input } from './input.js'
import { performProcedure, type Procedure } from './procedure.js'

type Inputs = Readonly<Record<string, Input<unknown>>>

export type ValuesOf<Table extends Inputs> = {
  [Name in keyof Table]: Table[Name] extends Input<infer Value> ? Value : never
}

/** The headings of the help's list of commands. */
export const PURPOSES = {
  build: 'Build and remove',
  inspect: 'Inspect',
  change: 'Deploy and maintain',
  access: 'Get and give access',
} as const

/** What the help, action.yml, the reference and the check of inputs know of a command. */
export interface CommandInterface<Table extends Inputs = Inputs> {
  /** One line, for the lists of commands. Its own help adds `more`. */
  about: string
  more?: string
  purpose: keyof typeof PURPOSES
  /** For the help: what follows the command's name. */
  examples: readonly [string, ...string[]]
  /** For the help: the words that follow the inventory on the command line. From the second on, flags are among them. */
  operands?: string
  /** The inputs that it takes beside the common ones. */
  options?: Table
  /** `if-named`: a provider can find the cluster by `cluster-name`. Default: it is required. */
  inventory?: 'optional' | 'optional-if-named'
  /** Its time grows with the number of hosts, and each of its waits has a deadline of its own. */
  hasNoTimeLimit?: boolean
  /** It reads `docker-config`. One that has gone, or whose credential helper fails, must not stop the other commands. */
  pulls?: boolean
  /** Its inventory is not that of a running cluster, which later steps of the job could take up. */
  hasNoCluster?: boolean
  /** A blank name, as from an unset variable, must not turn it on a cluster that was there before the job. */
  destroys?: boolean
  /** Whether only the checks are made. */
  planOnly?(options: ValuesOf<Table>): boolean
}

export interface Command extends CommandInterface {
  run(execution: Execution): Promise<unknown> | void
}

/** A command that is one procedure. */
export function defineCommand<Table extends Inputs = Record<never, never>>(
  command: CommandInterface<Table> & Procedure<NoInfer<ValuesOf<Table>>>,
): Command {
  return defineCustomCommand({ ...command, run: (execution, options) => performProcedure(command, execution, options) })
}

/** A command that needs no cluster, or performs procedures itself. */
export function defineCustomCommand<Table extends Inputs = Record<never, never>>(
  command: CommandInterface<Table> & { run(execution: Execution, options: ValuesOf<Table>): Promise<unknown> | void },
): Command {
  return { ...command, run: (execution) => command.run(execution, execution.request.options as ValuesOf<Table>) }
}

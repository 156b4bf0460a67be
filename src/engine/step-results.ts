import type { Step, StepRef } from './step.js'

/** A step asked for a result that does not exist, because the step that gives it failed or was only planned. */
export class NoResult extends Error {}

/** What each step gave for each host, typed by the step. */
export class StepResults {
  readonly #byStep = new Map<Step<unknown> | undefined, Map<string, unknown>>()

  constructor(private readonly find: (ref: StepRef) => Step<unknown> | undefined) {}

  set<Result>(step: Step<Result>, host: string, result: Result): void {
    const byHost = this.#byStep.get(step) ?? new Map<string, unknown>()
    this.#byStep.set(step, byHost.set(host, result))
  }

  has(step: StepRef, host: string): boolean {
    return this.#byStep.get(this.find(step))?.has(host) ?? false
  }

  get<Result>(step: StepRef<Result>, host: string): Result {
    if (!this.has(step, host)) throw new NoResult(`"${step.name}" did not finish on ${host}.`)
    return this.#byStep.get(this.find(step))?.get(host) as Result
  }

  /** The results that there are, in the order of the step's hosts. */
  byHost<Result>(step: StepRef<Result>): Map<string, Result> {
    const hosts = this.find(step)?.hosts.filter((host) => this.has(step, host)) ?? []
    return new Map(hosts.map((host) => [host, this.get(step, host)]))
  }

  allOf<Result>(step: StepRef<Result>): Result[] {
    return [...this.byHost(step).values()]
  }
}

import type { Step } from './step.js'

/** A step asked for a result that does not exist, because the step that gives it failed or was only planned. */
export class NoResult extends Error {}

/** What each step gave for each host, typed by the step. */
export class StepResults {
  readonly #byStep = new Map<Step<unknown>, Map<string, unknown>>()

  set<Result>(step: Step<Result>, host: string, result: Result): void {
    const byHost = this.#byStep.get(step) ?? new Map<string, unknown>()
    this.#byStep.set(step, byHost.set(host, result))
  }

  has(step: Step<unknown>, host: string): boolean {
    return this.#byStep.get(step)?.has(host) ?? false
  }

  get<Result>(step: Step<Result>, host: string): Result {
    if (!this.has(step, host)) throw new NoResult(`"${step.name}" did not finish on ${host}.`)
    return this.#byStep.get(step)?.get(host) as Result
  }

  /** The results that there are, in the order of the step's hosts. */
  allOf<Result>(step: Step<Result>): Result[] {
    return step.hosts.filter((host) => this.has(step, host)).map((host) => this.get(step, host))
  }
}

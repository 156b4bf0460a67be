import type { Step, StepRef } from './step.js'

/** A mistake in the product's own list of steps. */
export class DependencyError extends Error {}

/** A step with its dependencies resolved. */
export interface ScheduledStep {
  step: Step<unknown>
  hosts: ReadonlySet<string>
  /** Only those of its own sequence: an earlier sequence has ended. */
  after: readonly ScheduledStep[]
  afterAll: readonly ScheduledStep[]
  sequence: symbol
  /** The steps that it can name. */
  earlier: ReadonlyMap<StepRef, ScheduledStep>
  /** Answers of `waitsFor` that hold for all of its hosts together. */
  known: Map<ScheduledStep, Map<string, boolean>>
}

const namesOfStep = (step: Step<unknown>): StepRef[] => [step, step.factory, step.gives].filter((name) => !!name)

/** Resolves what steps wait for, and refuses a dependency that could not be honoured. */
export class StepGraph {
  #latest: ReadonlyMap<StepRef, ScheduledStep> = new Map()

  find(ref: StepRef): Step<unknown> | undefined {
    return this.#latest.get(ref)?.step
  }

  /** Throws as `add` would, and adds nothing. */
  check(steps: readonly Step<unknown>[]): void {
    const before = this.#latest
    this.add(steps)
    this.#latest = before
  }

  add(steps: readonly Step<unknown>[]): ScheduledStep[] {
    const sequence = Symbol()
    const scheduled: ScheduledStep[] = []
    let earlier = this.#latest
    for (const step of steps) {
      const resolve = (ref: StepRef): ScheduledStep[] => {
        const found = earlier.get(ref)
        if (found) return found.sequence === sequence ? [found] : []
        const where = steps.flatMap(namesOfStep).includes(ref) ? 'is listed after it' : 'is not listed'
        throw new DependencyError(`The step "${step.name}" waits for "${ref.name}", which ${where}.`)
      }
      const after = step.after?.flatMap(resolve)
      for (const other of after ?? []) refuseOtherHosts(step, other)
      const afterAll = step.afterAll?.flatMap(resolve) ?? []
      const hosts = new Set(step.hosts)
      const one = { step, hosts, after: after ?? [...scheduled], afterAll, sequence, earlier, known: new Map() }
      scheduled.push(one)
      earlier = new Map([...earlier, ...namesOfStep(step).map((name) => [name, one] as const)])
    }
    this.#latest = earlier
    return scheduled
  }
}

/** A step with no hosts is switched off, so there is nothing to wait for. */
function refuseOtherHosts(step: Step<unknown>, other: ScheduledStep): void {
  const host = other.hosts.size > 0 ? step.hosts.find((name) => !other.hosts.has(name)) : undefined
  if (host === undefined) return
  throw new DependencyError(
    `The step "${step.name}" waits on ${host} for "${other.step.name}", which does not run there. Use afterAll.`,
  )
}

/** The step whose result on `of` a step wants on `host`. Throws unless the order of steps makes sure that it has ended. */
export function resolveResult(reader: ScheduledStep, host: string, ref: StepRef, of: string): Step<unknown> {
  const giver = reader.earlier.get(ref)
  if (giver && (giver.sequence !== reader.sequence || !giver.hosts.has(of) || waitsFor(reader, host, giver, of))) {
    return giver.step
  }
  throw new DependencyError(`The step "${reader.step.name}" reads "${ref.name}" of ${of}, and does not wait for it.`)
}

function waitsFor(step: ScheduledStep, host: string, giver: ScheduledStep, of: string, seen = new Set()): boolean {
  if (seen.has(step)) return false
  seen.add(step)
  const sameHost = step.after.filter(({ hosts }) => hosts.has(host))
  return (
    (host === of && sameHost.includes(giver)) ||
    step.afterAll.some((other) => endsAfter(other, giver, of)) ||
    sameHost.some((other) => waitsFor(other, host, giver, of, seen))
  )
}

/** Whether `giver` has ended on `of` once `step` has ended on all of its hosts. */
function endsAfter(step: ScheduledStep, giver: ScheduledStep, of: string): boolean {
  const known = step.known.get(giver) ?? new Map<string, boolean>()
  const answer =
    known.get(of) ??
    (step === giver ||
      step.afterAll.some((other) => endsAfter(other, giver, of)) ||
      [...step.hosts].some((host) => waitsFor(step, host, giver, of)))
  step.known.set(giver, known.set(of, answer))
  return answer
}

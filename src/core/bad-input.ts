export interface Problem {
  message: string
  fix?: string
  file?: string
  line?: number
  /** The spec key, variable or input at fault, such as `kubernetes.pod-cidr`. */
  key?: string
}

export function describeProblem({ file, line, key, message, fix }: Problem): string {
  const place = file && (line === undefined ? file : `${file}:${line}`)
  return [place, key, fix ? `${message} ${fix}` : message].filter(Boolean).join(': ')
}

/** Every mistake found in what the user gave us. Thrown before anything changes. */
export class BadInput extends Error {
  readonly problems: readonly Problem[]

  constructor(problems: Problem | readonly Problem[]) {
    const all = [problems].flat()
    super(all.map(describeProblem).join('\n'))
    this.problems = all
  }
}

/** Runs `read`, and gives a place to those of its mistakes that name no file. */
export function withLocation<Value>(place: Pick<Problem, 'file' | 'line' | 'key'>, read: () => Value): Value {
  try {
    return read()
  } catch (thrown) {
    if (!(thrown instanceof BadInput)) throw thrown
    throw new BadInput(thrown.problems.map((problem) => (problem.file ? problem : { ...problem, ...place })))
  }
}

export interface FailureDetail {
  /** What the user should do about it. */
  fix?: string
  /** The end of the failed command's output. */
  output?: string
  /** Service logs that explain it, by title. */
  logs?: Readonly<Record<string, string>>
  cause?: unknown
}

/** Something that went wrong on a host or in a service, described for the user. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly detail: FailureDetail = {},
  ) {
    super(message, { cause: detail.cause })
  }
}

/** The host could not be logged in to, or stopped answering. */
export class Unreachable extends Failure {}

export function asFailure(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown
  return new Failure(thrown instanceof Error ? thrown.message : String(thrown), { cause: thrown })
}

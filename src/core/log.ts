/** The log of a run. The action and the CLI mask secrets and escape control text, so callers may pass anything. */
export interface Log {
  info(text: string): void
  warn(text: string): void
  startGroup(title: string): void
  endGroup(): void
  /** Hides a value in all that is printed or summarised from now on. */
  mask(secret: string): void
}

interface Entry {
  /** Undefined for a value that every host sees. */
  host?: string
  name: string
  value: string
  secret: boolean
}

/** What tasks have registered so far. Of two values with one name, the later counts. */
export class RegisteredValues {
  readonly #entries: Entry[] = []

  add(entry: Entry): void {
    this.#entries.push(entry)
  }

  seenBy(host: string): Record<string, string> {
    return Object.fromEntries(this.#latestOf(host).map(({ name, value }) => [name, value]))
  }

  /** The values that are not secret, of the hosts that have one. */
  facts(hosts: readonly string[]): Record<string, Record<string, string>> {
    return Object.fromEntries(
      hosts.flatMap((host) => {
        const shown = this.#latestOf(host).filter(({ secret }) => !secret)
        return shown.length > 0 ? [[host, Object.fromEntries(shown.map(({ name, value }) => [name, value]))]] : []
      }),
    )
  }

  #latestOf(host: string): Entry[] {
    const own = this.#entries.filter((entry) => (entry.host ?? host) === host)
    return [...new Map(own.map((entry) => [entry.name, entry])).values()]
  }
}

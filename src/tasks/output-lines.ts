const LONGEST_LINE = 64 * 1024
const KEPT_LINES = 40

/** Turns text that arrives in pieces into lines of bounded length, and remembers the last ones. */
export class OutputLines {
  readonly #print: (line: string) => void
  readonly #last: string[] = []
  #unfinished = ''

  constructor(print: (line: string) => void) {
    this.#print = print
  }

  get tail(): string {
    return this.#last.join('\n')
  }

  write(text: string): void {
    const lines = (this.#unfinished + text).split('\n')
    const unfinished = lines.pop() ?? ''
    for (const line of lines) this.#emit(this.#emitExcess(line))
    this.#unfinished = this.#emitExcess(unfinished)
  }

  dropUnfinished(): void {
    this.#unfinished = ''
  }

  end(): void {
    if (this.#unfinished) this.write('\n')
  }

  /** Breaks between words where it can, since a secret that is cut in two is not masked. */
  #emitExcess(line: string): string {
    while (line.length > LONGEST_LINE) {
      const gap = Math.max(...[...' \t\r,"'].map((separator) => line.lastIndexOf(separator, LONGEST_LINE - 1)))
      const splitsPair = (line.codePointAt(LONGEST_LINE - 1) ?? 0) > 0xffff
      const cut = gap >= 0 ? gap + 1 : LONGEST_LINE - Number(splitsPair)
      this.#emit(line.slice(0, cut))
      line = line.slice(cut)
    }
    return line
  }

  /** A progress bar redraws itself after a carriage return, and each drawing needs the host's label. */
  #emit(line: string): void {
    const drawings = line.includes('\r') ? line.split('\r').filter(Boolean) : []
    for (const drawing of drawings.length > 0 ? drawings : [line.replaceAll('\r', '')]) {
      this.#print(drawing)
      if (this.#last.push(drawing) > KEPT_LINES) this.#last.shift()
    }
  }
}

import type { Findings, Place } from '../findings.js'
import { readSource, type Reading, resolvePath, type SourceText } from '../source-text.js'
import type { YamlData } from '../yaml-data.js'

export type KeyPath = readonly (string | number)[]

/** What the keys of one spec share. */
export interface SpecFile {
  source: Omit<SourceText, 'text'>
  data: YamlData
  reading: Reading
  /** The names of keys whose values were refused. A section's reader sees those as absent. */
  refused: Set<string>
}

/** A position in the spec, such as `hosts.workers[2].port`, through which a section reports and reads files. */
export class SpecKey {
  constructor(
    private readonly spec: SpecFile,
    private readonly path: KeyPath = [],
  ) {}

  /** Takes indexes into the value that the section was given, from which refused items are gone. */
  child(...steps: KeyPath): SpecKey {
    let key = new SpecKey(this.spec, this.path)
    for (const step of steps) {
      // A list of one may be written as its item alone.
      if (typeof step === 'number' && !Array.isArray(key.locate().value)) continue
      const isShifted = typeof step === 'number' && this.spec.refused.size > 0
      key = new SpecKey(this.spec, [...key.path, isShifted ? key.indexAsTyped(step) : step])
    }
    return key
  }

  get root(): SpecKey {
    return new SpecKey(this.spec)
  }

  /** The line is that of the nearest key that the spec has. */
  get place(): Place {
    return { file: this.spec.source.file, line: this.locate().line, key: keyName(this.path) || undefined }
  }

  get isSet(): boolean {
    return this.locate().value !== undefined
  }

  /** Whether its value was refused, so that a check on the default in its place would mislead. */
  get isRefused(): boolean {
    return this.path.some((_, index) => this.spec.refused.has(keyName(this.path.slice(0, index + 1))))
  }

  /** Whether a key below it was refused, and so may only seem to be missing. */
  get hasRefusedKeys(): boolean {
    return [...this.spec.refused].some((name) => name.startsWith(`${keyName(this.path)}.`))
  }

  get reading(): Reading {
    return this.spec.reading
  }

  get findings(): Findings {
    return this.spec.reading.findings
  }

  report(message: string, fix?: string): undefined {
    return this.findings.report(this.place, message, fix)
  }

  warn(message: string): void {
    this.findings.warn(this.place, message)
  }

  /** Runs `read`. A BadInput from it is reported at this key, and gives undefined. */
  attempt<T>(read: () => T): T | undefined {
    return this.findings.attempt(this.place, read)
  }

  /** The absolute form of a path that is relative to the spec. */
  resolvePath(typed: string): string {
    return resolvePath(typed, this.spec.source.directory, this.reading.env)
  }

  /** The text of a file relative to the spec, or undefined after reporting why not. */
  readFile(typed: string): string | undefined {
    return this.attempt(() => readSource(this.resolvePath(typed), this.reading.workspace).text)
  }

  private locate(): { value: unknown; line?: number } {
    let line: number | undefined
    let value = this.spec.data.value
    for (const step of this.path) {
      line = this.spec.data.lineOf(value, step) ?? line
      value = (value as Record<string, unknown> | undefined)?.[step]
    }
    return { value, line }
  }

  private indexAsTyped(index: number): number {
    const prefix = `${keyName(this.path)}[`
    const gone = [...this.spec.refused]
      .filter((name) => name.startsWith(prefix))
      .map((name) => Number(name.slice(prefix.length, -1)))
      .filter(Number.isInteger)
      .sort((a, b) => a - b)
    return gone.reduce((typed, removed) => (removed <= typed ? typed + 1 : typed), index)
  }
}

export function keyName(path: KeyPath): string {
  return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('')
}

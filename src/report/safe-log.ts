import type { Log, LogLevel, Span } from '../core/log.js'
import { fingerprintOf, Redactor, type Fingerprint } from './redactor.js'

// eslint-disable-next-line no-control-regex -- colours, cursor moves and window titles
const TERMINAL_SEQUENCE = /\x1b\[[0-?]{0,64}[ -/]{0,8}[@-~]|\x1b\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)/g
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu

export interface Annotation {
  level: 'error' | 'warning'
  message: string
  title?: string
  file?: string
  line?: number
}

/** Where the action or the CLI writes text. All that it is given, secrets to mask aside, is already safe to print. */
export interface Sink extends Omit<Log, 'level' | 'warn' | 'findMasked'> {
  annotate(annotation: Annotation): void
}

/** All output goes through this log: it hides secrets, and lets nothing command a terminal or a workflow runner. */
export class SafeLog implements Log {
  private readonly redactor = new Redactor()
  private readonly masked: string[] = []
  private onMask?: (forms: string[]) => void
  private groupIsOpen = false
  private fit = (advice: string): string => advice

  constructor(
    private readonly sink: Sink,
    readonly level: LogLevel = 'normal',
  ) {}

  readonly clean = (text: string): string => cleanText(text, (part) => this.redactor.redact(part))

  /** For data, which has its own escaping. */
  redact(text: string): string {
    return this.redactor.redact(text)
  }

  holdsSecret(text: string): boolean {
    return this.redactor.isIn(text)
  }

  info(text: string, kind?: 'result'): void {
    if (this.level !== 'quiet' || kind === 'result') this.sink.info(this.clean(text))
  }

  warn(text: string): void {
    this.annotate({ level: 'warning', message: this.word(text) })
  }

  /** Puts advice in the terms of the front. It redacts first, as a secret that was reworded would not be found. */
  readonly word = (advice: string): string => this.fit(this.redact(advice))

  wordAdviceWith(fit: (advice: string) => string): this {
    this.fit = fit
    return this
  }

  annotate({ level, message, title, file, line }: Annotation): void {
    const clean = this.clean
    this.sink.annotate({
      level,
      message: clean(message),
      title: title && clean(title),
      file: file && clean(file),
      line,
    })
  }

  startGroup(title: string): void {
    if (this.level === 'quiet') return
    this.endGroup()
    this.groupIsOpen = true
    this.sink.startGroup(this.clean(title).replaceAll('\n', ' '))
  }

  endGroup(): void {
    if (this.groupIsOpen) this.sink.endGroup()
    this.groupIsOpen = false
  }

  mask(secret: string): void {
    const forms = this.redactor.add(secret)
    for (const form of forms) {
      this.sink.mask(form)
      this.masked.push(form)
    }
    this.onMask?.(forms)
  }

  findMasked(text: string): Span[] {
    return this.redactor.find(text)
  }

  /** Also hides what other processes masked. */
  maskByFingerprints(fingerprints: readonly Fingerprint[]): void {
    for (const fingerprint of fingerprints) this.redactor.addFingerprint(fingerprint)
  }

  /** Hands over the fingerprints of all that is masked, now and later. */
  shareFingerprints(take: (fingerprints: Fingerprint[]) => void): void {
    this.onMask = (forms) => take(forms.flatMap((form) => fingerprintOf(form) ?? []))
    this.onMask(this.masked)
  }
}

/** Redacts twice, as a secret may hold control characters, or be split by them. */
export function cleanText(text: string, redact: (text: string) => string): string {
  const redacted = redact(text)
  const plain = redacted
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(TERMINAL_SEQUENCE, '')
    .replace(INVISIBLE, '')
  return defuse(plain === redacted ? plain : redact(plain))
}

/**
 * A runner obeys `##[` anywhere and `::` at the start of a line. A word that starts with `::name` is broken too, in
 * case something strips what is before it. IPv6 addresses stay as they are.
 */
function defuse(text: string): string {
  return text
    .replaceAll('##[', '## [')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replace(/(\s):(?=:[a-z-]{4})/gi, '$1: ')
}

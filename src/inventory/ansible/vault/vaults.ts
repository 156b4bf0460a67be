import { isUtf8 } from 'node:buffer'
import type { Findings, Place } from '../../findings.js'
import { textOf, type SourceText } from '../../source-text.js'
import { isMapping } from '../../yaml-data.js'
import type { AnsibleConfig } from '../config/config.js'
import { openEnvelope, parseEnvelope } from './decrypt.js'
import { passwordSources, type PasswordSource } from './passwords.js'

/** Masking these, or anything shorter, would blank out much of a log, and the gaps would give the value away. */
const SHORTEST_MASKED = 4
const COMMONPLACE = /^(true|false|none|null|root|sudo|local)$/i

/** A vault that stays shut. */
export class Locked {
  constructor(
    /** It goes after "it is" or "which is". */
    readonly state: string,
    readonly fix: string,
  ) {}
}

const ENCRYPTED = 'encrypted with Ansible Vault'
const UNREADABLE = {
  damaged: new Locked(`${ENCRYPTED}, and damaged or cut short`, 'Copy it again, whole.'),
  'unknown-format': new Locked(`${ENCRYPTED} in a format other than AES256 1.1 and 1.2`, 'Encrypt it again.'),
}

/** Opens an inventory's vaults, and sees that what they hold is masked. */
export class Vaults {
  private readonly sources: PasswordSource[]
  private readonly results = new Map<string, Buffer | Locked>()
  private firstRefusal?: { place: Place; locked: Locked }
  private readonly masked = new WeakSet<object>()

  constructor(
    private readonly typed: string | undefined,
    config: AnsibleConfig,
    private readonly findings: Findings,
  ) {
    this.sources = passwordSources(typed, config)
  }

  /** Its values are for the reader to `mask`, which knows them from its names. */
  openFile(source: SourceText): SourceText | Locked {
    const { file } = source
    const bytes = this.open(source.text, { file })
    if (bytes instanceof Locked) return bytes
    this.findings.secretFiles.add(file)
    return { ...source, text: textOf(bytes, file) }
  }

  openValue(text: string, place: Place): string | Locked {
    const bytes = this.open(text, place)
    if (bytes instanceof Locked) return bytes
    if (!isUtf8(bytes)) return new Locked(`${ENCRYPTED}, and holds bytes that are not UTF-8 text`, 'Encrypt text.')
    this.mask(bytes.toString())
    return bytes.toString()
  }

  mask(value: unknown): void {
    if (Array.isArray(value) || isMapping(value)) {
      if (this.masked.has(value)) return
      this.masked.add(value)
      for (const item of Object.values(value)) this.mask(item)
    } else if (typeof value === 'string' || typeof value === 'number') {
      const text = String(value).trim()
      if (text.length >= SHORTEST_MASKED && !COMMONPLACE.test(text)) this.findings.secrets.add(text)
    } else if (typeof value === 'object' && value && 'text' in value) this.mask(value.text)
  }

  /** One that opens some vaults may be all that these hosts need. One that opens none is a mistake. */
  checkPassword(): void {
    const { firstRefusal: refusal } = this
    if (!this.typed || !refusal || [...this.results.values()].some((result) => !(result instanceof Locked))) return
    this.findings.report(refusal.place, `It is ${refusal.locked.state}.`, refusal.locked.fix)
  }

  private open(text: string, place: Place): Buffer | Locked {
    const result = this.results.get(text) ?? this.tryPasswords(text)
    this.results.set(text, result)
    if (result instanceof Locked) this.firstRefusal ??= { place, locked: result }
    return result
  }

  private tryPasswords(text: string): Buffer | Locked {
    const envelope = parseEnvelope(text)
    const troubles: string[] = []
    for (const source of this.sources) {
      const found = source()
      if ('trouble' in found) {
        troubles.push(found.trouble.replace(/\.$/, ''))
        continue
      }
      this.findings.secrets.add(found.password)
      const result = typeof envelope === 'string' ? UNREADABLE[envelope] : openEnvelope(envelope, found.password)
      if (result) return result
    }
    const aside = troubles.length > 0 ? ` (${troubles.join('; ')})` : ''
    if (troubles.length === this.sources.length)
      return new Locked(`${ENCRYPTED}, and no password is given${aside}`, 'Set `vault-password`.')
    const tried = this.typed ? '`vault-password`' : "the password from Ansible's settings"
    return new Locked(`${ENCRYPTED}, and ${tried} does not open it${aside}`, 'Set `vault-password` to its password.')
  }
}

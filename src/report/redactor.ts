import { createHash, randomBytes } from 'node:crypto'
import type { Span } from '../core/log.js'

const HIDDEN = '***'
/** A shorter piece of a secret gives nothing away, and hiding it would blank ordinary words. */
export const SHORTEST_PIECE = 6
/** Forms are looked up by a hash of so many first characters, so one pass over a text finds thousands. */
const HEAD = 4
const HEAD_BITS = 20

/** Enough to find one form of a secret in a text, but not to print it. */
export interface Fingerprint {
  head: number
  /** A few bits of its last character, which spare most hashing. */
  last: number
  length: number
  salt: string
  hash: string
}

/** Hides secrets, line by line and in the encodings that tools print them in. */
export class Redactor {
  private readonly forms = new Set<string>()
  private readonly short: string[] = []
  private readonly byHead = new Map<number, (string | Fingerprint)[]>()
  private readonly isHead = new Uint8Array(2 ** HEAD_BITS)

  /** Returns the forms that are new, each a single line, for the action to pass to the runner's own masking. */
  add(secret: string): string[] {
    const fresh = [...new Set(formsOf(secret))].filter((form) => !this.forms.has(form))
    for (const form of fresh) {
      this.forms.add(form)
      if (form.length < HEAD) this.short.push(form)
      else this.index(headOf(form), form)
    }
    return fresh
  }

  addFingerprint(fingerprint: Fingerprint): void {
    this.index(fingerprint.head, fingerprint)
  }

  /** A secret of a few characters turns up in other values by chance, and does not count. */
  isIn(text: string): boolean {
    return [...this.forms].some((form) => (form.length > 3 ? text.includes(form) : text.trim() === form))
  }

  find(text: string): Span[] {
    const spans: Span[] = []
    for (const form of this.short) {
      for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) spans.push([at, at + form.length])
    }
    for (let end = 0, head = 0; end < text.length;) {
      head = roll(head, text.charCodeAt(end++))
      if (!this.isHead[head] || end < HEAD) continue
      const at = end - HEAD
      for (const form of this.byHead.get(head)!) if (isAt(form, text, at)) spans.push([at, at + form.length])
    }
    return spans
  }

  redact(text: string): string {
    return hide(text, this.find(text))
  }

  private index(head: number, form: string | Fingerprint): void {
    if (!this.isHead[head]) this.byHead.set(head, [])
    this.isHead[head] = 1
    this.byHead.get(head)!.push(form)
  }
}

/** Takes every match before it replaces any, so that secrets that overlap leave no stump. */
export function hide(text: string, spans: Span[]): string {
  let result = ''
  let done = 0
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= done) result += text.slice(done, start) + HIDDEN
    done = Math.max(done, end)
  }
  return result + text.slice(done)
}

/** Undefined for a form of a few characters, which trying would give away. */
export function fingerprintOf(form: string): Fingerprint | undefined {
  if (form.length < HEAD) return undefined
  const { length } = form
  const salt = randomBytes(9).toString('base64')
  return { head: headOf(form), last: bitsAt(form, length - 1), length, salt, hash: hashOf(salt, form) }
}

const roll = (head: number, code: number): number => ((head << (HEAD_BITS / HEAD)) ^ code) & (2 ** HEAD_BITS - 1)
const headOf = (form: string): number =>
  [...Array(HEAD).keys()].reduce((head, at) => roll(head, form.charCodeAt(at)), 0)
const bitsAt = (text: string, at: number): number => text.charCodeAt(at) % 16
const hashOf = (salt: string, form: string): string => createHash('sha256').update(salt).update(form).digest('base64')

function isAt(form: string | Fingerprint, text: string, at: number): boolean {
  if (typeof form === 'string') return text.startsWith(form, at)
  const end = at + form.length
  return bitsAt(text, end - 1) === form.last && hashOf(form.salt, text.slice(at, end)) === form.hash
}

function formsOf(secret: string): string[] {
  const whole = Buffer.from(secret.trim()).toString()
  if (!whole) return []
  const lines = whole.split(/[\r\n]+/).map((line) => line.trim())
  const pieces = lines.filter((line) => line.length >= SHORTEST_PIECE && !/^-+(BEGIN|END) [A-Z ]+-+$/.test(line))
  return [
    ...(lines.length === 1 ? lines : pieces),
    JSON.stringify(whole).slice(1, -1),
    encodeURIComponent(whole),
    new URLSearchParams({ '': whole }).toString().slice(1),
    ...base64Forms(Buffer.from(whole)).filter((form) => form.length >= SHORTEST_PIECE),
  ]
}

/** Inside longer data, such as `user:password`, a secret encodes in one of three ways, by its offset. */
function base64Forms(bytes: Buffer): string[] {
  const embedded = [0, 1, 2].map((offset) => {
    const shifted = Buffer.concat([Buffer.alloc(offset), bytes])
    return shifted.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3))
  })
  return [bytes.toString('base64'), bytes.toString('base64url'), ...embedded]
}

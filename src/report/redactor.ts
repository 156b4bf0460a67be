const HIDDEN = '***'
/** A shorter piece of a secret gives nothing away, and hiding it would blank ordinary words. */
const SHORTEST_PIECE = 6

/** Hides secrets, line by line and in the encodings that tools print them in. */
export class Redactor {
  private readonly forms = new Set<string>()

  /** Returns the forms that are new, each a single line, for the action to pass to the runner's own masking. */
  add(secret: string): string[] {
    const fresh = [...new Set(formsOf(secret))].filter((form) => !this.forms.has(form))
    for (const form of fresh) this.forms.add(form)
    return fresh
  }

  /** A secret of a few characters turns up in other values by chance, and does not count. */
  isIn(text: string): boolean {
    return [...this.forms].some((form) => (form.length > 3 ? text.includes(form) : text.trim() === form))
  }

  /** Finds every match before it replaces any, so that secrets that overlap leave no stump. */
  redact(text: string): string {
    const spans: [start: number, end: number][] = []
    for (const form of this.forms) {
      for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) spans.push([at, at + form.length])
    }
    let result = ''
    let done = 0
    for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
      if (start >= done) result += text.slice(done, start) + HIDDEN
      done = Math.max(done, end)
    }
    return result + text.slice(done)
  }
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
